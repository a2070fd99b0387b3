import { USUAL_SWITCHES } from "../../../protocol/messages/constants/options.ts";
import { type ContextOf, feature } from "../../feature.ts";
import { spellbook } from "../spellbook/feature.ts";
import {
  addToSpellBar,
  clearShortcut,
  removeFromSpellBar,
  save,
  set,
  setShortcut,
  setSpellbookFilters,
  wantComponents,
} from "./commands.ts";
import { slash } from "./slash.ts";
import { ALL_SPELLS, CharacterOptions } from "./state.ts";

const needs = [spellbook];
export type Context = ContextOf<typeof needs, { options: CharacterOptions }>;

/** The settings that the server keeps for a character. It takes changes without answering. */
export const options = feature({
  name: "options",
  needs,
  state: () => new CharacterOptions(),
  hears: {
    PlayerDescription({ options }, { options: saved }) {
      options.described = saved;
      options.switches = [saved.switches, saved.moreSwitches ?? USUAL_SWITCHES.moreSwitches];
      options.shortcuts = new Map(saved.shortcuts?.map(({ index, objectId }) => [index, objectId]));
      options.spellBars = options.spellBars.map((_, bar) => saved.spellBars[bar] ?? []);
      options.wantedComponents = new Map(saved.wantedComponents);
      options.spellbookFilters = saved.spellbookFilters ?? ALL_SPELLS;
    },
    SpellForgotten(game, { spellId }) {
      for (const bar of game.options.spellBars.keys()) removeFromSpellBar(game, bar, spellId);
    },
  },
  commands: {
    set,
    setShortcut,
    clearShortcut,
    addToSpellBar,
    removeFromSpellBar,
    wantComponents,
    setSpellbookFilters,
    save,
  },
  slash,
});

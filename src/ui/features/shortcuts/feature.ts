import type { Feature } from "../../feature.ts";
import { type ActionDefinition, gameKey } from "../../keys/actions.ts";
import { SPELLS_WITH_KEYS, SpellBarChoice, spellAction } from "../casting/spell-bar-choice.ts";
import { ShortcutRefiller } from "./refiller.ts";
import { ShortcutBar } from "./shortcut-bar.tsx";
import {
  keyCasts,
  makeShortcut,
  operateShortcut,
  SHORTCUT_PLACES,
  SHORTCUTS_IN_A_ROW,
  shortcutAction,
} from "./shortcuts.ts";
import "./shortcuts.css";

function spellKey(index: number): ActionDefinition {
  return gameKey(`Spell, or else shortcut ${index + 1}`, [`Digit${index + 1}`], (game, page) =>
    keyCasts(game, page, index)
      ? page.stateOf(SpellBarChoice).castAt(game, index)
      : operateShortcut(game, page, index),
  );
}

function shortcutKey(index: number): ActionDefinition {
  const modifier = index < SHORTCUTS_IN_A_ROW ? "Ctrl" : "Alt";
  const chord = `${modifier}+Digit${(index % SHORTCUTS_IN_A_ROW) + 1}`;
  return gameKey(`Shortcut ${index + 1}`, [chord], (game, page) =>
    operateShortcut(game, page, index),
  );
}

const SPELL_KEYS: Record<`spell${number}`, ActionDefinition> = Object.fromEntries(
  SHORTCUT_PLACES.slice(0, SPELLS_WITH_KEYS).map((index) => [spellAction(index), spellKey(index)]),
);

const SHORTCUT_KEYS: Record<`shortcut${number}`, ActionDefinition> = Object.fromEntries(
  SHORTCUT_PLACES.map((index) => [shortcutAction(index), shortcutKey(index)]),
);

export const shortcuts = {
  state: ShortcutRefiller,
  hud: { bars: [ShortcutBar] },
  keys: {
    Objects: { makeShortcut: gameKey("Make a shortcut", ["Digit0"], makeShortcut) },
    "Spell bar": SPELL_KEYS,
    Shortcuts: SHORTCUT_KEYS,
  },
  help: { Fighting: { "Shortcuts and spells": ["spell1", "spell2", "spell3"] } },
  items: {
    key({ game, object: { id } }, code) {
      const digit = /^Digit([1-9])$/.exec(code)?.[1];
      if (!digit || !game.inventory.has(id)) return undefined;
      return () => game.options.setShortcut(Number(digit) - 1, id);
    },
  },
} satisfies Feature;

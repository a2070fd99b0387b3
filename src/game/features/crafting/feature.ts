import { QuestionKind } from "../../../protocol/messages/constants/items.ts";
import { type ContextOf, feature } from "../../feature.ts";
import { appraisal } from "../appraisal/feature.ts";
import { character } from "../character/feature.ts";
import { enchantments } from "../enchantments/feature.ts";
import { inventory } from "../inventory/feature.ts";
import { options } from "../options/feature.ts";
import { questions } from "../questions/feature.ts";
import { estimate } from "./estimate.ts";
import { drain, manaLeftIn, recharge } from "./mana.ts";
import { accept, craft, decline, isStale, propose } from "./recipes.ts";
import type { Crafting } from "./state.ts";

const needs = [appraisal, character, enchantments, inventory, options, questions];
export type Context = ContextOf<typeof needs, { crafting: Crafting }>;

/** Using one carried thing on another: tinkering, dyeing, cooking and the like, and mana stones. */
export const crafting = feature({
  name: "crafting",
  needs,
  state: (): Crafting => ({ offer: undefined }),
  hears: {
    // ACE asks about no other craft until its expired question has been answered.
    ConfirmationClosed(game, { kind, context }) {
      if (kind === QuestionKind.craft && context === game.crafting.offer?.question.id)
        decline(game);
    },
  },
  advance(game) {
    const { offer } = game.crafting;
    if (offer && isStale(game, offer)) decline(game);
  },
  commands: { craft, propose, accept, decline, estimate, drain, recharge, manaLeftIn },
});

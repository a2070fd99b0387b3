import { type ContextOf, feature } from "../../feature.ts";
import { character } from "../character/feature.ts";
import { combat } from "../combat/feature.ts";
import { enchantments } from "../enchantments/feature.ts";
import { inventory } from "../inventory/feature.ts";
import { selection } from "../selection/feature.ts";
import { spellbook } from "../spellbook/feature.ts";
import { cast, castFrom } from "./cast.ts";

export interface Casting {
  /** The spell that is being cast. */
  spellId: number | undefined;
}

const needs = [character, combat, enchantments, inventory, selection, spellbook];
export type Context = ContextOf<typeof needs, { casting: Casting }>;

export const casting = feature({
  name: "casting",
  needs,
  state: (): Casting => ({ spellId: undefined }),
  commands: { cast, castFrom },
});

// What retail composes an item's or a spell's icon of. The layers are rows of four maps in the files.
import type { Spell } from "../../dat/records/tables/spells.ts";
import { SpellFlag } from "../../protocol/messages/constants/magic.ts";

/** The keys of those maps in the master map. */
const MAPS = {
  itemBackgrounds: 0x10000004,
  itemEffects: 0x10000005,
  spellBackgrounds: 0x10000006,
  spellMarks: 0x10000007,
};

/** A picture's id, or the first of these rows that a map has. */
export type Layer = number | { readonly map: number; readonly rows: readonly number[] };

/** Each list runs from bottom to top. */
export interface IconRecipe {
  readonly under: readonly Layer[];
  readonly figure: readonly Layer[];
  /** Gives its pixels to the figure's opaque pure white, which is an outline. */
  readonly outline?: Layer;
  readonly over: readonly Layer[];
}

/** An object's `weenie` has this shape. */
export interface ItemIcon {
  readonly icon: number;
  readonly itemType: number;
  readonly iconUnderlay?: number | undefined;
  readonly iconOverlay?: number | undefined;
  readonly iconEffects?: number | undefined;
}

const PLAIN_ROW = 0x21;
/** In the order of their rows, from 1. */
const SCARABS = [1, 2, 3, 4, 5, 6, 110, 112, 192, 193];
const MARKS = { reversed: 1, usual: 2, self: 3, fellowship: 4 };

function byLowestBit(map: number, bits = 0): Layer {
  return { map, rows: [32 - Math.clz32(bits & -bits) || PLAIN_ROW, PLAIN_ROW] };
}

function itemRecipe(item: ItemIcon): IconRecipe {
  const { icon, itemType, iconUnderlay = 0, iconOverlay = 0, iconEffects } = item;
  return {
    under: [byLowestBit(MAPS.itemBackgrounds, itemType), iconUnderlay],
    figure: [icon, iconOverlay],
    outline: byLowestBit(MAPS.itemEffects, iconEffects),
    over: [],
  };
}

function spellRecipe({ icon, formula, flags }: Spell): IconRecipe {
  const mark = (...rows: number[]): Layer => ({ map: MAPS.spellMarks, rows });
  const badges = [
    ...(flags & SpellFlag.fellowship ? [MARKS.fellowship] : []),
    ...(flags & SpellFlag.selfTargeted ? [MARKS.self] : []),
  ];
  return {
    under: [{ map: MAPS.spellBackgrounds, rows: [SCARABS.indexOf(formula[0]) + 1] }],
    figure: [icon],
    outline: mark(flags & SpellFlag.reversed ? MARKS.reversed : MARKS.usual),
    over: [mark(...badges)],
  };
}

/** A number is one picture as it is, such as a skill's. */
export function recipeFor(subject: ItemIcon | Spell | number): IconRecipe {
  if (typeof subject === "number") return { under: [], figure: [subject], over: [] };
  return "formula" in subject ? spellRecipe(subject) : itemRecipe(subject);
}

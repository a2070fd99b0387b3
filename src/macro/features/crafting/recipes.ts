// What the macro can make besides ammunition. The names and figures are those of ACE's world database.
import type { Item } from "../../../bot/index.ts";

export interface Recipe {
  readonly tool: string;
  readonly target: string;
  readonly product: string;
  readonly skill: number;
  readonly difficulty: number;
}

const [HEALING, ALCHEMY, COOKING] = [21, 38, 39];

// biome-ignore format: a table reads best as one
const ROWS: readonly (readonly [tool: string, target: string, product: string, skill: number, difficulty: number])[] = [
  ["Soft Bandages", "Combined Hyssop and Mandrake", "Plentiful Healing Kit", HEALING, 200],
  ["Treated Mandrake", "Treated Hyssop", "Combined Hyssop and Mandrake", HEALING, 100],
  ["Health Infusion", "Neutral Balm", "Health Draught", ALCHEMY, 100],
  ["Victual Infusion", "Health Draught", "Potion of Healing", ALCHEMY, 180],
  ["Health Infusion", "Potion of Healing", "Trade Health Elixir", ALCHEMY, 230],
  ["Mana Infusion", "Neutral Balm", "Mana Draught", ALCHEMY, 100],
  ["Victual Infusion", "Mana Draught", "Mana Potion", ALCHEMY, 180],
  ["Mana Infusion", "Mana Potion", "Trade Mana Elixir", ALCHEMY, 230],
  ["Cooking Pot", "Infinite Simple Dried Rations", "Simple Field Rations", COOKING, 150],
  ["Cooking Pot", "Simple Dried Rations", "Simple Field Rations", COOKING, 100],
  ["Cooking Pot", "Simple Dried Health Rations", "Simple Field Health Rations", COOKING, 100],
  ["Cooking Pot", "Simple Dried Mana Rations", "Simple Field Mana Rations", COOKING, 100],
  ["Cooking Pot", "Infinite Elaborate Dried Rations", "Elaborate Field Rations", COOKING, 200],
  ["Cooking Pot", "Elaborate Dried Rations", "Elaborate Field Rations", COOKING, 200],
  ["Cooking Pot", "Elaborate Dried Health Rations", "Elaborate Field Health Rations", COOKING, 200],
  ["Cooking Pot", "Elaborate Dried Mana Rations", "Elaborate Field Mana Rations", COOKING, 200],
];

export const RECIPES: readonly Recipe[] = ROWS.map(
  ([tool, target, product, skill, difficulty]) => ({
    tool,
    target,
    product,
    skill,
    difficulty,
  }),
);

export const SPLITTING_TOOL = "Splitting Tool";

/** The word that a pea and its component share: "Gold" for a Gold Pea and a Gold Scarab. */
export function sortOfComponent(name: string): string {
  return name.replace(/ (Pea|Scarab|Talisman|Taper)$/, "");
}

export function isPea({ name }: Item): boolean {
  return name.endsWith(" Pea");
}

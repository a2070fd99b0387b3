// An item beside what it would replace.
import { Slot } from "../../../protocol/messages/constants/items.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { MAIN_HAND } from "../inventory/equipping.ts";
import type { Context } from "./feature.ts";
import { type Fact, readRow, SECTIONS, sourcesOf } from "./report.ts";
import { type Row, type Subject, signed } from "./rows.ts";

export interface Cell {
  /** Several, where rows share a label. */
  readonly facts: readonly Fact[];
  /** In a worn item's column: what changing to the other item would add, as in "+12". */
  readonly difference?: string;
  /** Left out if a spell has changed either figure, since a server does not say by how much. */
  readonly verdict?: "better" | "worse";
}

export interface ComparedLine {
  readonly label: string;
  /** The item's, and then one for each that is worn. */
  readonly cells: readonly Cell[];
}

/** What is worn where this would go. Nothing, if it is worn itself. */
export function rivalsOf(
  { inventory }: Context,
  id: number,
  item?: WeenieDescription,
): GameObject[] {
  const { validSlots = 0, coverage } = item ?? {};
  if (inventory.slotsOf(id)) return [];
  return inventory.worn.filter(({ id: wornId, weenie }) => {
    // A shirt and a breastplate share a place, but not what they cover.
    if (coverage && weenie.coverage) return coverage & weenie.coverage;
    const slots = inventory.slotsOf(wornId);
    const isSecondWeapon = slots === Slot.shield && weenie.validSlots === validSlots;
    return isSecondWeapon || slots & (validSlots & MAIN_HAND ? MAIN_HAND : validSlots);
  });
}

type Read = ReturnType<typeof readRow>;

function differenceOf({ prefers }: Row, own: Read, worn: Read): Omit<Cell, "facts"> {
  // To lack a bonus is to have none of it. To lack a speed is not to be fast.
  if (!prefers || (prefers === "less" && !(own && worn))) return {};
  const gain = Math.round(((own?.figure ?? 0) - (worn?.figure ?? 0)) * 100) / 100;
  if (gain === 0) return {};
  if (own?.fact.change || worn?.fact.change) return { difference: signed(gain) };
  const verdict = gain > 0 === (prefers === "more") ? "better" : "worse";
  return { difference: signed(gain), verdict };
}

/** The first is the item in question. */
export function compare(subjects: readonly Subject[]): ComparedLine[] {
  const all = subjects.map(sourcesOf);
  const lines = new Map<string, Cell[]>();
  for (const row of Object.values(SECTIONS).flat()) {
    const reads = row.isMinor ? [] : all.map((sources) => readRow(row, sources));
    if (!reads.some(Boolean)) continue;
    const earlier = lines.get(row.label);
    const cells = reads.map((read, column) => ({
      facts: (earlier?.[column].facts ?? []).concat(read?.fact ?? []),
      ...(column > 0 && differenceOf(row, reads[0], read)),
    }));
    lines.set(row.label, cells);
  }
  return [...lines].map(([label, cells]) => ({ label, cells }));
}

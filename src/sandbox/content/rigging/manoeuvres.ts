import type { CombatTable } from "../../../dat/records/tables/combat-table.ts";
import type { Command } from "../../../motion/commands.ts";
import type { Take } from "./take.ts";

/** One way of attacking, at each height from the top down. */
export interface Attack<Handle extends string> {
  readonly attackType: number;
  readonly motions: readonly Command[];
  readonly takes: readonly Take<Handle>[];
}

/** Heights count from 1, at the top. */
export function manoeuvresOf<Handle extends string>(
  stance: Command,
  attacks: readonly Attack<Handle>[],
): CombatTable["manoeuvres"] {
  return attacks.flatMap(({ attackType, motions }) =>
    motions.map((motion, at) => ({ stance, height: at + 1, attackType, minSkill: 0, motion })),
  );
}

import type { CombatTable } from "../../../../dat/records/tables/combat-table.ts";
import type { Command } from "../../../../motion/commands.ts";
import type { Attack } from "../human/fighting.ts";

/** Heights count from 1, at the top. */
export function manoeuvresOf(
  stance: Command,
  attacks: readonly Attack<unknown>[],
): CombatTable["manoeuvres"] {
  return attacks.flatMap(({ attackType, motions }) =>
    motions.map((motion, at) => ({ stance, height: at + 1, attackType, minSkill: 0, motion })),
  );
}

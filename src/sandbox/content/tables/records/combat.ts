import { type Command, STANCE } from "../../../../motion/commands.ts";
import type { RecordSet } from "../../record-set.ts";
import { HUMAN_COMBAT_TABLE } from "../ids.ts";

const AttackType = { punch: 0x1, thrust: 0x2, slash: 0x4, kick: 0x8 } as const;

interface Attack {
  readonly stances: readonly Command[];
  readonly attackType: number;
  readonly motions: readonly [high: Command, middle: Command, low: Command];
}

const UNARMED = [STANCE.unarmed];
const ARMED = [STANCE.sword, STANCE.swordAndShield];

/** Each motion must be one that the figure can make from the stance's ready pose. */
const ATTACKS: readonly Attack[] = [
  { stances: UNARMED, attackType: AttackType.punch, motions: [0x10000062, 0x10000063, 0x10000064] },
  { stances: UNARMED, attackType: AttackType.kick, motions: [0x10000068, 0x10000069, 0x1000006a] },
  { stances: ARMED, attackType: AttackType.thrust, motions: [0x1000005a, 0x10000058, 0x10000059] },
  { stances: ARMED, attackType: AttackType.slash, motions: [0x1000005b, 0x1000005c, 0x1000005d] },
];

export function addCombatTable(records: RecordSet): void {
  const manoeuvres = ATTACKS.flatMap(({ stances, attackType, motions }) =>
    stances.flatMap((stance) =>
      motions.map((motion, index) => ({
        stance,
        height: index + 1,
        attackType,
        minSkill: 0,
        motion,
      })),
    ),
  );
  records.add("CombatTable", { manoeuvres }, HUMAN_COMBAT_TABLE);
}

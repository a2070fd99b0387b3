import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";

/** Which motion each attack plays. */
export const CombatTable = struct({
  manoeuvres: list(
    u32,
    struct({ stance: u32, height: u32, attackType: u32, minSkill: u32, motion: u32 }),
  ),
});
export type CombatTable = Infer<typeof CombatTable>;

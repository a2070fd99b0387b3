import type { Infer } from "../../../codec/codec.ts";
import { when } from "../../../codec/fields.ts";
import { f32, f64, u16, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { listOf } from "../wire/collections.ts";
import { masked, optional } from "../wire/masked.ts";

/** Each casting of one spell on one target has its own layer. */
export const LayeredSpell = struct({ spellId: u16, layer: u16 });

export const Enchantment = struct({
  ...LayeredSpell.fields,
  category: u16,
  hasSpellSet: u16,
  power: u32,
  /** Seconds from now, so never positive. */
  startTime: f64,
  duration: f64,
  casterId: u32,
  degradeModifier: f32,
  degradeLimit: f32,
  lastDegraded: f64,
  modifier: struct({ flags: u32, key: u32, value: f32 }),
  spellSet: when(({ hasSpellSet }: { hasSpellSet: number }) => hasSpellSet !== 0, u32),
});
export type Enchantment = Infer<typeof Enchantment>;

export const Enchantments = masked({
  multiplying: optional(0x1, listOf(Enchantment)),
  adding: optional(0x2, listOf(Enchantment)),
  cooldowns: optional(0x8, listOf(Enchantment)),
  vitae: optional(0x4, Enchantment),
});

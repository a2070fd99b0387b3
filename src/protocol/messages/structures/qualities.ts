import type { Infer } from "../../../codec/codec.ts";
import { when } from "../../../codec/fields.ts";
import { bool32, f32, f64, i32, i64, u16, u32 } from "../../../codec/numbers.ts";
import { positionLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import { tableOf } from "../wire/collections.ts";
import { ignored } from "../wire/fields.ts";
import { masked, optional } from "../wire/masked.ts";
import { wireText } from "../wire/text.ts";
import { Enchantments } from "./enchantments.ts";

/** Its level is `innate` plus `ranks`. `experience` is what the ranks have cost. */
export const Attribute = struct({ ranks: u32, innate: u32, experience: u32 });
export type Attribute = Infer<typeof Attribute>;

export const Vital = struct({ ...Attribute.fields, current: u32 });
export type Vital = Infer<typeof Vital>;

export const Skill = struct({
  ranks: u16,
  version: ignored(u16, 1),
  /** A Training value. */
  training: u32,
  experience: u32,
  innate: u32,
  lastDifficulty: u32,
  lastUsed: f64,
});
export type Skill = Infer<typeof Skill>;

/** A character's numbered properties, in a table for each type of value. */
export const Properties = masked({
  weenieType: u32,
  integers: optional(0x1, tableOf(i32, 64)),
  longIntegers: optional(0x80, tableOf(i64, 64)),
  booleans: optional(0x2, tableOf(bool32, 32)),
  floats: optional(0x4, tableOf(f64, 32)),
  strings: optional(0x10, tableOf(wireText, 16)),
  recordIds: optional(0x8, tableOf(u32, 32)),
  objectIds: optional(0x40, tableOf(u32, 32)),
  positions: optional(0x20, tableOf(positionLayout, 16)),
});
export type Properties = Infer<typeof Properties>;

const attributes = masked({
  strength: optional(0x1, Attribute),
  endurance: optional(0x2, Attribute),
  quickness: optional(0x4, Attribute),
  coordination: optional(0x8, Attribute),
  focus: optional(0x10, Attribute),
  self: optional(0x20, Attribute),
  health: optional(0x40, Vital),
  stamina: optional(0x80, Vital),
  mana: optional(0x100, Vital),
});

/** Servers add 2 to a spell's chance of being cast, to mark that the older fields are left out. */
const spellbookPage = struct({
  likelihood: f32,
  older: when(
    ({ likelihood }: { likelihood: number }) => likelihood < 2,
    struct({ unused: i32, likelihood: f32 }),
  ),
});

export const Abilities = masked({
  hasHealth: bool32,
  attributes: optional(0x1, attributes),
  skills: optional(0x2, tableOf(Skill, 32)),
  spellbook: optional(0x100, tableOf(spellbookPage, 64)),
  enchantments: optional(0x200, Enchantments),
});
export type Abilities = Infer<typeof Abilities>;

import type { Infer } from "../../../codec/codec.ts";
import { flagged } from "../../../codec/fields.ts";
import { bool32, f32, f64, i32, i64, u16, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { listOf, tableOf } from "../wire/collections.ts";
import { masked, optional } from "../wire/masked.ts";
import { wireText } from "../wire/text.ts";
import { LayeredSpell } from "./enchantments.ts";

/** A bit for each figure that a spell has changed, and whether it was for the better. */
const highlights = struct({ changed: u16, improved: u16 });

const protections = struct({
  slashing: f32,
  piercing: f32,
  bludgeoning: f32,
  cold: f32,
  fire: f32,
  acid: f32,
  nether: f32,
  lightning: f32,
});

const attributes = struct({
  strength: u32,
  endurance: u32,
  quickness: u32,
  coordination: u32,
  focus: u32,
  self: u32,
  stamina: u32,
  mana: u32,
  maximumStamina: u32,
  maximumMana: u32,
});

const creature = struct({
  flags: u32,
  health: u32,
  maximumHealth: u32,
  attributes: flagged("flags", 0x8, attributes),
  highlights: flagged("flags", 0x1, highlights),
});

const weapon = struct({
  damageType: u32,
  speed: i32,
  skill: u32,
  damage: i32,
  variance: f64,
  damageModifier: f64,
  length: f64,
  launchSpeed: f64,
  attackModifier: f64,
  launchSpeedIsEstimate: u32,
});

const armourLevels = struct({
  head: i32,
  chest: i32,
  abdomen: i32,
  upperArm: i32,
  lowerArm: i32,
  hand: i32,
  upperLeg: i32,
  lowerLeg: i32,
  foot: i32,
});

/** What examining an object shows. Its tables have other bits than a character's Properties. */
export const Appraisal = masked({
  succeeded: bool32,
  integers: optional(0x1, tableOf(i32, 16)),
  longIntegers: optional(0x2000, tableOf(i64, 8)),
  booleans: optional(0x2, tableOf(bool32, 8)),
  floats: optional(0x4, tableOf(f64, 8)),
  strings: optional(0x8, tableOf(wireText, 8)),
  recordIds: optional(0x1000, tableOf(u32, 8)),
  spells: optional(0x10, listOf(LayeredSpell)),
  protections: optional(0x80, protections),
  creature: optional(0x100, creature),
  weapon: optional(0x20, weapon),
  hookedItem: optional(0x40, struct({ flags: u32, validSlots: u32, ammunitionType: u32 })),
  armourHighlights: optional(0x200, highlights),
  weaponHighlights: optional(0x800, highlights),
  resistanceHighlights: optional(0x400, highlights),
  armourLevels: optional(0x4000, armourLevels),
});
export type Appraisal = Infer<typeof Appraisal>;

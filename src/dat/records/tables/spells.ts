import { type Codec, convert, type Infer } from "../../../codec/codec.ts";
import { array, list, map } from "../../../codec/collections.ts";
import { dependent, lengthOf, when } from "../../../codec/fields.ts";
import { f32, f64, u8, u16, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { keyed } from "../parts/keyed.ts";
import { CODE_PAGE, scrambledText } from "../parts/text.ts";

export const SPELL_TABLE_ID = 0x0e00000e;
export const SPELL_COMPONENT_TABLE_ID = 0x0e00000f;

export const SpellKind = {
  Enchantment: 1,
  Projectile: 2,
  Boost: 3,
  Transfer: 4,
  PortalLink: 5,
  PortalRecall: 6,
  PortalSummon: 7,
  PortalSending: 8,
  Dispel: 9,
  LifeProjectile: 10,
  FellowshipBoost: 11,
  FellowshipEnchantment: 12,
  FellowshipPortalSending: 13,
  FellowshipDispel: 14,
  EnchantmentProjectile: 15,
} as const;

const FORMULA_SLOTS = 8;

/** The game's string hash: ELF's, over signed bytes. */
export function hashText(text: string): number {
  let hash = 0;
  for (const character of text) {
    const signed = (CODE_PAGE.indexOf(character) << 24) >> 24;
    hash = (hash << 4) + signed;
    hash = (hash ^ ((hash & 0xf0000000) >>> 24)) & 0x0fffffff;
  }
  return hash;
}

/** Component ids are stored with a hash of the spell's text added. An empty slot stays zero. */
function formula({ name, description }: { name: string; description: string }): Codec<number[]> {
  const key = (hashText(name) % 0x12107680) + (hashText(description) % 0xbeadcf45);
  const shift = (slots: number[], by: number): number[] => slots.map((id) => id && (id + by) >>> 0);
  return convert(
    array(u32, FORMULA_SLOTS),
    (stored) => shift(stored, -key),
    (components) => shift(components, key),
  );
}

type WithKind = { kind: number };

export const Spell = struct({
  name: scrambledText,
  description: scrambledText,
  school: u32,
  icon: u32,
  /** Spells of one category do not stack; the greatest `power` wins. */
  category: u32,
  flags: u32,
  mana: u32,
  baseRange: f32,
  rangePerSkill: f32,
  power: u32,
  /** Retail never reads this. */
  economyModifier: f32,
  /** 1 to 3 choose how each account's tapers differ from `formula`. */
  formulaVersion: u32,
  componentLoss: f32,
  kind: u32,
  id: u32,
  enchantment: when(
    ({ kind }: WithKind) =>
      kind === SpellKind.Enchantment || kind === SpellKind.FellowshipEnchantment,
    struct({ duration: f64, degradeModifier: f32, degradeLimit: f32 }),
  ),
  portalLifetime: when(({ kind }: WithKind) => kind === SpellKind.PortalSummon, f64),
  /** Eight component ids, with zero for an empty slot. */
  formula: dependent(formula),
  casterEffect: u32,
  targetEffect: u32,
  fizzleEffect: u32,
  recoveryInterval: f64,
  recoveryAmount: f32,
  displayOrder: u32,
  targetTypes: u32,
  manaPerTarget: u32,
});
export type Spell = Infer<typeof Spell>;

const u24: Codec<number> = {
  read: (reader) => reader.u16() | (reader.u8() << 16),
  write(writer, value) {
    writer.u16(value & 0xffff);
    writer.u8(value >>> 16);
  },
};

export const SpellTable = struct({
  spellCount: lengthOf("spells", u16),
  spellBuckets: u16,
  spells: keyed(u32, Spell),
  setCount: lengthOf("sets", u24),
  setBuckets: u8,
  /** By equipment set, then by the pieces worn: the spells granted. */
  sets: keyed(u32, map(u32, u32, list(u32, u32))),
});
export type SpellTable = Infer<typeof SpellTable>;

export const SpellComponent = struct({
  name: scrambledText,
  category: u32,
  icon: u32,
  /** Its place in a formula: 1 power, 2 action, 3 prefix, 4 suffix, 5 target, 6 accent, 7 pea. */
  role: u32,
  /** A motion command. */
  gesture: u32,
  gestureSeconds: f32,
  syllable: scrambledText,
  /** Scales a spell's `componentLoss`. */
  lossModifier: f32,
});
export type SpellComponent = Infer<typeof SpellComponent>;

export const SpellComponentTable = struct({
  count: lengthOf("components", u16),
  buckets: u16,
  components: keyed(u32, SpellComponent),
});
export type SpellComponentTable = Infer<typeof SpellComponentTable>;

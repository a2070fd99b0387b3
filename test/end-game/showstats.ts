// ACE's @showstats gives its own figures for a creature. These two put its and a bot's in one form.
import { ATTRIBUTE_NAMES, VITAL_NAMES } from "../../src/game/trait-formulas.ts";

// biome-ignore format: a table reads best as one
const SKILLS = {
  MeleeDefense: 6, MissileDefense: 7, ArcaneLore: 14, MagicDefense: 15, ManaConversion: 16,
  ItemTinkering: 18, AssessPerson: 19, Deception: 20, Healing: 21, Jump: 22, Lockpick: 23, Run: 24,
  AssessCreature: 27, WeaponTinkering: 28, ArmorTinkering: 29, MagicItemTinkering: 30,
  CreatureEnchantment: 31, ItemEnchantment: 32, LifeMagic: 33, WarMagic: 34, Leadership: 35,
  Loyalty: 36, Fletching: 37, Alchemy: 38, Cooking: 39, Salvaging: 40, TwoHandedCombat: 41,
  VoidMagic: 43, HeavyWeapons: 44, LightWeapons: 45, FinesseWeapons: 46, MissileWeapons: 47,
  Shield: 48, DualWield: 49, Recklessness: 50, SneakAttack: 51, DirtyFighting: 52, Summoning: 54,
};

export function figuresIn(text) {
  const lines = [...text.matchAll(/^(\w+): (?:\d+\/)?(\d+)$/gm)];
  return Object.fromEntries(
    lines.map(([, name, level]) => [SKILLS[name] ?? name.toLowerCase(), Number(level)]),
  );
}

export function figuresOf(bot) {
  return Object.fromEntries([
    ...ATTRIBUTE_NAMES.map((name) => [name, bot.attribute(name).level]),
    ...VITAL_NAMES.map((name) => [name, bot[name].maximum]),
    ...bot.skills().map(({ id, level }) => [id, level]),
  ]);
}

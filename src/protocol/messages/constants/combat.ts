export const CombatMode = { peace: 1, melee: 2, missile: 4, magic: 8 } as const;

export const AttackHeight = { high: 1, medium: 2, low: 3 } as const;

export const DamageType = {
  slashing: 0x1,
  piercing: 0x2,
  bludgeoning: 0x4,
  cold: 0x8,
  fire: 0x10,
  acid: 0x20,
  lightning: 0x40,
  health: 0x80,
  stamina: 0x100,
  mana: 0x200,
  nether: 0x400,
} as const;

/** Bits of a blow's `conditions`. */
export const BlowCondition = {
  criticalAverted: 0x1,
  reckless: 0x2,
  sneak: 0x4,
  overpower: 0x8,
} as const;

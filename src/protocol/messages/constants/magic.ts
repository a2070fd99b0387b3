export const School = { war: 1, life: 2, item: 3, creature: 4, void: 5 } as const;

/** Bits of a spell's `flags` in the spell table. */
export const SpellFlag = {
  resistible: 0x1,
  beneficial: 0x4,
  selfTargeted: 0x8,
  reversed: 0x10,
  notIndoors: 0x20,
  notOutdoors: 0x40,
  projectile: 0x100,
  fellowship: 0x2000,
} as const;

/** Bits of an enchantment's `modifier.flags`: what its key names, and how its value applies. */
export const ModifierFlag = {
  attribute: 0x1,
  vital: 0x2,
  integer: 0x4,
  float: 0x8,
  skill: 0x10,
  singleStat: 0x1000,
  multipleStats: 0x2000,
  multiplying: 0x4000,
  adding: 0x8000,
  attackSkills: 0x1_0000,
  defenceSkills: 0x2_0000,
  vitae: 0x80_0000,
  cooldown: 0x100_0000,
  beneficial: 0x200_0000,
} as const;

export const VITAE_SPELL = 666;

/** An item's cooldown is an enchantment whose spell id is this plus the item's `cooldownId`. */
export const FIRST_COOLDOWN_SPELL = 0x8000;

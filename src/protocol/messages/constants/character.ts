export const AttributeId = {
  strength: 1,
  endurance: 2,
  quickness: 3,
  coordination: 4,
  focus: 5,
  self: 6,
} as const;

export const VitalId = {
  maximumHealth: 1,
  health: 2,
  maximumStamina: 3,
  stamina: 4,
  maximumMana: 5,
  mana: 6,
} as const;

/** The skills that movement depends on. The portal archive's skill table names them all. */
export const SkillId = { jump: 22, run: 24 } as const;

export const Training = { inactive: 0, untrained: 1, trained: 2, specialised: 3 } as const;

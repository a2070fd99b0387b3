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

/** The skills that rules depend on. The portal archive's skill table names them all. */
export const SkillId = {
  meleeDefence: 6,
  missileDefence: 7,
  arcaneLore: 14,
  magicDefence: 15,
  manaConversion: 16,
  healing: 21,
  jump: 22,
  lockpick: 23,
  run: 24,
  creatureMagic: 31,
  itemMagic: 32,
  lifeMagic: 33,
  warMagic: 34,
  salvaging: 40,
  twoHanded: 41,
  voidMagic: 43,
  heavyWeapons: 44,
  lightWeapons: 45,
  finesseWeapons: 46,
  missileWeapons: 47,
  shield: 48,
  dualWield: 49,
} as const;

export const Training = { inactive: 0, untrained: 1, trained: 2, specialised: 3 } as const;

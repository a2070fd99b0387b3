// The numbers of the properties that the client reads. Each type of value has its own numbering.

export const IntegerId = {
  itemType: 1,
  creatureType: 2,
  coverage: 4,
  burden: 5,
  itemCapacity: 6,
  containerCapacity: 7,
  validSlots: 9,
  slot: 10,
  maximumStackSize: 11,
  stackSize: 12,
  usability: 16,
  iconEffects: 18,
  value: 19,
  coins: 20,
  skillCredits: 24,
  level: 25,
  armourLevel: 28,
  allegianceRank: 30,
  bonded: 33,
  lockDifficulty: 38,
  combatMode: 40,
  deaths: 43,
  leastLevel: 86,
  greatestLevel: 87,
  boostedVital: 89,
  boost: 90,
  maximumUses: 91,
  usesLeft: 92,
  radarColour: 95,
  createdAt: 98,
  workmanship: 105,
  spellcraft: 106,
  mana: 107,
  maximumMana: 108,
  arcaneLoreNeeded: 109,
  rankNeeded: 110,
  gender: 113,
  attuned: 114,
  manaCost: 117,
  age: 125,
  vitaeExperience: 129,
  material: 131,
  radarBehaviour: 133,
  killerStatus: 134,
  deathLevel: 139,
  timesTinkered: 171,
  lockpickChance: 173,
  pages: 174,
  pageLimit: 175,
  heritage: 188,
  carryingAugmentations: 230,
  skilledInMelee: 300,
  skilledInMissiles: 301,
  skilledInMagic: 302,
  jackOfAllTrades: 326,
  specialisedSkillAuras: 344,
  allSkillAuras: 365,
  gearHealth: 379,
  enlightenment: 390,
} as const;

export const LongIntegerId = {
  totalExperience: 1,
  unspentExperience: 2,
  luminance: 6,
  maximumLuminance: 7,
} as const;

export const BooleanId = {
  stuck: 1,
  open: 2,
  locked: 3,
  attackable: 19,
  inscribable: 22,
  hiddenFromInterface: 24,
  needsComponents: 68,
  sellable: 69,
  retained: 91,
  away: 110,
} as const;

export const FloatId = {
  manaRate: 5,
  meleeDefence: 29,
  healingKitBonus: 100,
  manaConversion: 144,
  lastPlayerFight: 145,
} as const;

export const StringId = {
  name: 1,
  title: 2,
  template: 5,
  inscription: 7,
  scribe: 8,
  fellowship: 10,
  use: 14,
  shortDescription: 15,
  longDescription: 16,
  monarch: 21,
  patron: 35,
  destination: 38,
  allegiance: 47,
} as const;

export const RecordId = { icon: 8, iconOverlay: 50, iconUnderlay: 52 } as const;

export const ObjectId = { container: 2, wielder: 3, attacker: 11, monarch: 26 } as const;

export const PositionId = { lifestone: 4, lastOutdoorDeath: 14 } as const;

/** Values of the `killerStatus` property. */
export const KillerStatus = { killer: 0x4, free: 0x20, lite: 0x40 } as const;

/** Bits for the places on a body where an item is worn or held. One garment may fill several. */
export const Slot = {
  head: 0x1,
  chest: 0x2,
  abdomen: 0x4,
  upperArms: 0x8,
  lowerArms: 0x10,
  hands: 0x20,
  upperLegs: 0x40,
  lowerLegs: 0x80,
  feet: 0x100,
  chestArmour: 0x200,
  abdomenArmour: 0x400,
  upperArmArmour: 0x800,
  lowerArmArmour: 0x1000,
  upperLegArmour: 0x2000,
  lowerLegArmour: 0x4000,
  neck: 0x8000,
  leftWrist: 0x1_0000,
  rightWrist: 0x2_0000,
  leftFinger: 0x4_0000,
  rightFinger: 0x8_0000,
  meleeWeapon: 0x10_0000,
  shield: 0x20_0000,
  missileWeapon: 0x40_0000,
  ammunition: 0x80_0000,
  caster: 0x100_0000,
  twoHanded: 0x200_0000,
  trinket: 0x400_0000,
  cloak: 0x800_0000,
  blueSigil: 0x1000_0000,
  yellowSigil: 0x2000_0000,
  redSigil: 0x4000_0000,
} as const;

/** The `kind` of an entry in a container's contents. Packs and foci share the pack slots. */
export const ContentKind = { item: 0, pack: 1, focus: 2 } as const;

export const CombatUse = { melee: 1, missile: 2, ammunition: 3, shield: 4, twoHanded: 5 } as const;

export const TradeEnding = { normal: 1, combat: 2 } as const;
export const TradeSide = { own: 1, partner: 2 } as const;

/** The `kind` of a question that the server asks. */
export const QuestionKind = {
  allegiance: 1,
  skillChange: 2,
  attributeChange: 3,
  fellowship: 4,
  craft: 5,
  augmentation: 6,
  other: 7,
} as const;

/** The class of the game's ordinary money. */
export const COIN_CLASS = 273;

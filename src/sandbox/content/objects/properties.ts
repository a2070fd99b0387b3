import {
  BooleanId,
  FloatId,
  IntegerId,
  RecordId,
  StringId,
} from "../../../protocol/messages/constants/properties.ts";

/**
 * The game's number for each property, by the kind of value that it holds: those that clients
 * read, and those that only servers do. No name is in two kinds.
 */
export const PROPERTY_IDS = {
  integer: {
    ...IntegerId,
    dye: 3,
    burdenEach: 13,
    valueEach: 15,
    damage: 44,
    combatStyle: 46,
    weaponSkill: 48,
    weaponDelay: 49,
    ammunitionType: 50,
    combatUse: 51,
    tolerance: 67,
    buysItemTypes: 74,
    buysFromValue: 75,
    buysUpToValue: 76,
    mostGenerated: 81,
    firstGenerated: 82,
    activationResponse: 83,
    physicsState: 93,
    targetType: 94,
    experience: 146,
  },
  flag: {
    ...BooleanId,
    acceptsGifts: 8,
    serverOnly: 18,
    buysMagic: 39,
    hot: 55,
    anyoneMayWrite: 92,
    recallsDisabled: 107,
  },
  real: {
    ...FloatId,
    heartbeatInterval: 1,
    healthRate: 3,
    staminaRate: 4,
    resetInterval: 11,
    shade: 12,
    againstSlashing: 13,
    againstPiercing: 14,
    againstBludgeoning: 15,
    againstCold: 16,
    againstFire: 17,
    againstAcid: 18,
    againstLightning: 19,
    damageVariance: 22,
    launchSpeed: 26,
    awareness: 31,
    buyRate: 37,
    sellRate: 38,
    scale: 39,
    regenerationInterval: 41,
    useRadius: 54,
    homeRadius: 55,
    attackModifier: 62,
    damageModifier: 63,
  },
  text: { ...StringId, lockCode: 12, keyCode: 13, useMessage: 18, pluralName: 20 },
  record: {
    ...RecordId,
    setup: 1,
    motionTable: 2,
    soundTable: 3,
    combatTable: 4,
    paletteBase: 6,
    clothingTable: 7,
    scriptTable: 22,
    useSound: 23,
    spell: 28,
    spellComponent: 29,
  },
} as const;

export type PropertyKind = keyof typeof PROPERTY_IDS;
export type PropertyName<Kind extends PropertyKind> = keyof (typeof PROPERTY_IDS)[Kind];

export type Properties = Readonly<
  Partial<
    Record<PropertyName<"integer"> | PropertyName<"real"> | PropertyName<"record">, number> &
      Record<PropertyName<"flag">, boolean> &
      Record<PropertyName<"text">, string>
  >
>;

/** The values that `ids` has a number for, by that number. */
export function numbered<Value>(
  ids: Readonly<Record<string, number>>,
  values: Readonly<Record<string, unknown>>,
): Map<number, Value> {
  const given = Object.entries(ids).filter(([name]) => values[name] !== undefined);
  return new Map(given.map(([name, id]) => [id, values[name] as Value]));
}

export const RadarColour = { blue: 1, gold: 2, purple: 4, yellow: 8 } as const;
export const ALWAYS_ON_RADAR = 4;
/** A creature with this `tolerance` fights only those who attack it. */
export const RETALIATES = 0x40;
export const AttackType = {
  punch: 0x1,
  thrust: 0x2,
  slash: 0x4,
  kick: 0x8,
  offhandThrust: 0x200,
  offhandSlash: 0x400,
} as const;
export const MaterialType = {
  linen: 0x4,
  iron: 0x3d,
  silver: 0x3f,
  leather: 0x34,
  oak: 0x4b,
} as const;

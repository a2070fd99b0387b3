/** The game's number for each property that the sandbox uses, by the kind of value that it holds. */
export const PROPERTY_IDS = {
  integer: {
    itemType: 1,
    creatureType: 2,
    dye: 3,
    clothingLayers: 4,
    burden: 5,
    itemCapacity: 6,
    packCapacity: 7,
    wornOn: 9,
    maximumStackSize: 11,
    stackSize: 12,
    burdenEach: 13,
    valueEach: 15,
    usable: 16,
    value: 19,
    level: 25,
    damage: 44,
    damageType: 45,
    activationResponse: 83,
    physicsState: 93,
    radarColour: 95,
    radarBehaviour: 133,
    playerKillerStatus: 134,
  },
  flag: {
    stuck: 1,
    serverOnly: 18,
    attackable: 19,
    hot: 55,
    recallsDisabled: 107,
  },
  real: {
    healthRate: 3,
    staminaRate: 4,
    manaRate: 5,
    resetInterval: 11,
    scale: 39,
    useRadius: 54,
  },
  text: {
    name: 1,
    description: 16,
    useMessage: 18,
  },
  record: {
    setup: 1,
    motionTable: 2,
    combatTable: 4,
    paletteBase: 6,
    clothingTable: 7,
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

export const RadarColour = { blue: 1, purple: 4, yellow: 8 } as const;
export const ALWAYS_ON_RADAR = 4;

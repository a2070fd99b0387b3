import { ItemType, PhysicsState, Usability } from "../../../protocol/messages/constants/objects.ts";
import { FIGURE } from "../figure/ids.ts";
import { SETUPS } from "../model-ids.ts";
import { DYES } from "../tables/colours.ts";
import type { SpellComponent } from "../tables/spells.ts";
import type { Weenie } from "./weenie.ts";

const WornOn = {
  chest: 0x2,
  abdomen: 0x4,
  upperArms: 0x8,
  lowerArms: 0x10,
  upperLegs: 0x40,
  lowerLegs: 0x80,
  feet: 0x100,
} as const;

/** Garments that share a layer cannot be worn together. */
const Layer = {
  upperLegs: 0x2,
  lowerLegs: 0x4,
  chest: 0x8,
  abdomen: 0x10,
  upperArms: 0x20,
  lowerArms: 0x40,
  feet: 0x1_0000,
} as const;

const FIRST_COMPONENT_CLASS = 101_000;

/** On the ground, every item is a sack. */
const ITEM = {
  setup: SETUPS.sack,
  physicsState: PhysicsState.gravity | PhysicsState.ignoreCollisions | PhysicsState.ethereal,
  usable: Usability.no,
};

export type Garment = Weenie & { readonly properties: { readonly clothingTable: number } };

interface Cut {
  readonly name: string;
  readonly clothingTable: number;
  readonly covers: readonly (keyof typeof WornOn)[];
}

function garment(classId: number, className: string, { covers, ...cut }: Cut): Garment {
  return {
    classId,
    className,
    type: "clothing",
    properties: {
      ...ITEM,
      ...cut,
      itemType: ItemType.clothing,
      wornOn: covers.reduce((bits, part) => bits | WornOn[part], 0),
      clothingLayers: covers.reduce((bits, part) => bits | Layer[part], 0),
      paletteBase: FIGURE.palette,
      dye: DYES.brown.id,
      burden: 40,
      value: 10,
    },
  };
}

export const GARMENTS = {
  shirt: garment(100_200, "sandbox-shirt", {
    name: "Linen Shirt",
    clothingTable: 0x10000001,
    covers: ["chest", "upperArms", "lowerArms"],
  }),
  trousers: garment(100_201, "sandbox-trousers", {
    name: "Woollen Trousers",
    clothingTable: 0x10000002,
    covers: ["abdomen", "upperLegs", "lowerLegs"],
  }),
  boots: garment(100_202, "sandbox-boots", {
    name: "Walking Boots",
    clothingTable: 0x10000003,
    covers: ["feet"],
  }),
} as const;

export function componentItem({ id, name }: SpellComponent): Weenie {
  return {
    classId: FIRST_COMPONENT_CLASS + id,
    className: `sandbox-component-${id}`,
    type: "spellComponent",
    properties: {
      ...ITEM,
      name,
      itemType: ItemType.spellComponent,
      spellComponent: id,
      stackSize: 1,
      maximumStackSize: 100,
      burden: 2,
      burdenEach: 2,
      value: 5,
      valueEach: 5,
    },
  };
}

import { Slot } from "../../../../protocol/messages/constants/items.ts";
import { ItemType } from "../../../../protocol/messages/constants/objects.ts";
import { CLOTHING, type GarmentName } from "../../catalogue.ts";
import { DYES } from "../../tables/colours.ts";
import { MaterialType, type Properties } from "../properties.ts";
import type { Weenie } from "../weenie.ts";
import { armouring, item } from "./item.ts";

/** The layer that each slot fills. Garments that share a layer cannot be worn together. */
const LAYERS = {
  upperLegs: 0x2,
  lowerLegs: 0x4,
  chest: 0x8,
  abdomen: 0x10,
  upperArms: 0x20,
  lowerArms: 0x40,
  upperLegArmour: 0x100,
  lowerLegArmour: 0x200,
  chestArmour: 0x400,
  abdomenArmour: 0x800,
  upperArmArmour: 0x1000,
  lowerArmArmour: 0x2000,
  head: 0x4000,
  hands: 0x8000,
  feet: 0x1_0000,
} as const;
type Cover = keyof typeof LAYERS;

const FIRST_CLASS = 100_200;
const LEAST_ARMOUR = 20;

function garment(
  look: GarmentName,
  name: string,
  covers: readonly Cover[],
  { armourLevel = 0, ...particulars }: Properties = {},
): Weenie {
  return item(FIRST_CLASS + Object.keys(CLOTHING).indexOf(look), look, "clothing", {
    ...CLOTHING[look],
    ...armouring(armourLevel),
    name,
    itemType: armourLevel >= LEAST_ARMOUR ? ItemType.armour : ItemType.clothing,
    validSlots: covers.reduce((bits, part) => bits | Slot[part], 0),
    coverage: covers.reduce((bits, part) => bits | LAYERS[part], 0),
    dye: DYES.brown.id,
    burden: 40,
    value: 10,
    ...particulars,
  });
}

const TOP: Cover[] = ["chest", "upperArms", "lowerArms"];
const BOTTOM: Cover[] = ["abdomen", "upperLegs", "lowerLegs"];
const SLEEVES: Cover[] = ["upperArmArmour", "lowerArmArmour"];
const LEGS: Cover[] = ["upperLegArmour", "lowerLegArmour"];
const TRUNK: Cover[] = ["chestArmour", "abdomenArmour"];

function armour(armourLevel: number, burden: number, material: number): Properties {
  const dye = material === MaterialType.iron ? DYES.silver.id : DYES.brown.id;
  return { armourLevel, burden, value: 2 * armourLevel, material, workmanship: 3, dye };
}

export const GARMENTS: Readonly<Record<GarmentName, Weenie>> = {
  shirt: garment("shirt", "Linen Shirt", TOP),
  trousers: garment("trousers", "Woollen Trousers", BOTTOM),
  boots: garment("boots", "Walking Boots", ["feet"], { armourLevel: 10 }),
  doublet: garment("doublet", "Doublet", TOP),
  skirt: garment("skirt", "Long Skirt", BOTTOM),
  shoes: garment("shoes", "Soft Shoes", ["feet"], { armourLevel: 5 }),
  cap: garment("cap", "Cap", ["head"], { armourLevel: 5 }),
  pointedHat: garment("pointedHat", "Pointed Hat", ["head"], { armourLevel: 5 }),
  robe: garment("robe", "Robe", [...TRUNK, ...SLEEVES, ...LEGS], {
    armourLevel: 15,
    burden: 150,
    value: 40,
    dye: DYES.blue.id,
  }),
  helm: garment("helm", "Helm", ["head"], armour(50, 250, MaterialType.iron)),
  jerkin: garment("jerkin", "Jerkin", TRUNK, armour(25, 200, MaterialType.leather)),
  mailShirt: garment(
    "mailShirt",
    "Mail Shirt",
    [...TRUNK, ...SLEEVES],
    armour(55, 700, MaterialType.iron),
  ),
  breastplate: garment(
    "breastplate",
    "Breastplate",
    ["chestArmour"],
    armour(80, 600, MaterialType.iron),
  ),
  greaves: garment("greaves", "Greaves", LEGS, armour(50, 450, MaterialType.iron)),
  gauntlets: garment("gauntlets", "Gauntlets", ["hands"], armour(40, 150, MaterialType.iron)),
};

import { Slot } from "../../../../protocol/messages/constants/items.ts";
import { ItemType, Usability } from "../../../../protocol/messages/constants/objects.ts";
import { GEAR, type GearName } from "../../catalogue.ts";
import { MaterialType } from "../properties.ts";
import type { Weenie } from "../weenie.ts";
import { item, stacking, usedOn } from "./item.ts";

export const TOMB_LOCK = "sandbox-tomb";

function remnant(classId: number, look: GearName, name: string, value: number): Weenie {
  return item(classId, name, "stackable", {
    ...GEAR[look],
    ...stacking(20, 20, value),
    name,
    longDescription: "The shopkeeper pays for these.",
    itemType: ItemType.miscellaneous,
  });
}

const JEWEL = { itemType: ItemType.jewellery, material: MaterialType.silver, burden: 15 };

/** What is won rather than bought. */
export const SPOILS = {
  key: item(100_800, "tomb-key", "key", {
    ...GEAR.key,
    ...usedOn(ItemType.miscellaneous | ItemType.container, Usability.remote),
    name: "Tomb Key",
    use: "Use it on the door of the tomb.",
    itemType: ItemType.key,
    keyCode: TOMB_LOCK,
    usesLeft: 3,
    maximumUses: 3,
    burden: 20,
    value: 0,
  }),
  crown: item(100_801, "crown", "generic", {
    ...GEAR.crown,
    name: "Barrow Crown",
    longDescription: "Cold to the touch. The Town Greeter will want to see it.",
    itemType: ItemType.miscellaneous,
    // So that it cannot be sold or dropped by mistake.
    attuned: 1,
    bonded: 1,
    burden: 100,
    value: 0,
  }),
  gem: item(100_802, "gem", "generic", {
    ...GEAR.gem,
    name: "Garnet",
    itemType: ItemType.gem,
    burden: 5,
    value: 120,
  }),
  ring: item(100_803, "ring", "generic", {
    ...GEAR.ring,
    ...JEWEL,
    name: "Ring",
    validSlots: Slot.leftFinger | Slot.rightFinger,
    workmanship: 5,
    value: 90,
  }),
  amulet: item(100_804, "amulet", "generic", {
    ...GEAR.amulet,
    ...JEWEL,
    name: "Amulet",
    validSlots: Slot.neck,
    workmanship: 6,
    value: 150,
  }),
  ratTail: remnant(100_810, "ratTail", "Rat Tail", 8),
  pelt: remnant(100_811, "pelt", "Wolf Pelt", 30),
  fang: remnant(100_812, "fang", "Boar Tusk", 20),
  silk: remnant(100_813, "silk", "Spider Silk", 25),
  skull: remnant(100_814, "skull", "Old Skull", 15),
} as const;

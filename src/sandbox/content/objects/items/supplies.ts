import { VitalId } from "../../../../protocol/messages/constants/character.ts";
import { SoundType } from "../../../../protocol/messages/constants/effects.ts";
import { COIN_CLASS } from "../../../../protocol/messages/constants/items.ts";
import { ItemType, Usability } from "../../../../protocol/messages/constants/objects.ts";
import { GEAR, type GearName } from "../../catalogue.ts";
import { SPELLS_BY_NAME, type Spell, type SpellComponent } from "../../tables/spells.ts";
import { MaterialType } from "../properties.ts";
import type { Weenie } from "../weenie.ts";
import { item, stacking, usedOn } from "./item.ts";

const FIRST_COMPONENT_CLASS = 101_000;

type Vital = "health" | "stamina" | "mana";

function food(classId: number, look: GearName, name: string, vital: Vital, boost: number): Weenie {
  const isDrink = look.endsWith("Potion");
  return item(classId, name, "food", {
    ...GEAR[look],
    ...stacking(50, 15, isDrink ? 15 : 3),
    name,
    use: `Restores ${boost} ${vital}.`,
    itemType: ItemType.food,
    usability: Usability.contained,
    useSound: isDrink ? SoundType.drink : SoundType.eat,
    boostedVital: VitalId[vital],
    boost,
  });
}

function scroll(classId: number, { id, name, description }: Spell): Weenie {
  return item(classId, `scroll-${id}`, "scroll", {
    ...GEAR.scroll,
    name: `Scroll of ${name}`,
    use: "Read it to learn its spell.",
    longDescription: description,
    itemType: ItemType.writable,
    usability: Usability.contained,
    spell: id,
    burden: 20,
    value: 30,
  });
}

function book(classId: number, name: string, title: string, pages: readonly string[]): Weenie {
  const cover = item(classId, name, "book", {
    ...GEAR.book,
    name: title,
    itemType: ItemType.writable,
    usability: Usability.contained,
    burden: 60,
    value: 10,
  });
  return { ...cover, pages };
}

/** ACE demands this id and class name. */
export const coins: Weenie = {
  ...item(COIN_CLASS, "", "coin", {
    ...GEAR.coins,
    ...stacking(25_000, 0, 1),
    name: "Coin",
    itemType: ItemType.money,
  }),
  className: "coinstack",
};

export const SUPPLIES = {
  healthPotion: food(100_700, "healthPotion", "Health Potion", "health", 25),
  staminaPotion: food(100_701, "staminaPotion", "Stamina Potion", "stamina", 40),
  manaPotion: food(100_702, "manaPotion", "Mana Potion", "mana", 40),
  bread: food(100_703, "bread", "Bread Roll", "stamina", 15),
  apple: food(100_704, "apple", "Apple", "stamina", 8),
  cheese: food(100_705, "cheese", "Cheese", "health", 8),
  meat: food(100_706, "meat", "Boar Steak", "health", 15),
  pack: item(100_710, "pack", "container", {
    ...GEAR.pack,
    name: "Pack",
    itemType: ItemType.container,
    usability: Usability.contained | Usability.viewed | Usability.remote,
    useRadius: 0.5,
    itemCapacity: 24,
    burden: 15,
    value: 20,
  }),
  healingKit: item(100_711, "healing-kit", "healer", {
    ...GEAR.healingKit,
    ...usedOn(ItemType.creature, Usability.self | Usability.remote),
    name: "Healing Kit",
    use: "Use it on yourself or a friend. It needs the Healing skill.",
    itemType: ItemType.miscellaneous,
    boostedVital: VitalId.health,
    boost: 50,
    healingKitBonus: 1,
    usesLeft: 10,
    maximumUses: 10,
    burden: 50,
    value: 30,
  }),
  /** ACE salvages with this class id and no other. */
  salvageTool: item(20_646, "salvage-tool", "generic", {
    ...GEAR.salvageTool,
    name: "Salvager's Hammer",
    use: "Breaks weapons and armour down into their materials.",
    itemType: ItemType.tinkeringTool,
    usability: Usability.contained,
    burden: 30,
    value: 10,
  }),
  guide: book(100_720, "guide", "A Traveller's Guide", [
    "Getting about\n\nW and S walk, A and D turn, Z and C sidestep, and Space jumps. Click a thing to select it. R uses it, E examines it, and F picks it up.",
    "Staying alive\n\nTouch the blue lifestone by the inn, and you will wake there if you die. Wield your weapon before you need it, and keep a potion to hand.",
    "Growing\n\nVictories bring experience. Spend it on your character sheet. Sell what you find at the shop on the square, or break it down with a salvager's hammer.",
    "Magic\n\nWield a wand, open your spellbook with F5, and drag a spell to a bar. Draw the wand with the ` key, and the number keys cast. The shop sells the components that spells use up.",
  ]),
  chronicle: book(100_721, "chronicle", "The Barrow Chronicle", [
    "We laid the king under the hill with his crown on, as he asked. That was our first mistake.",
    "The second was to leave the only key with the gaoler. He is in the lock-ups still, west of the pillared hall, and he has not aged well.",
  ]),
  notebook: book(100_722, "notebook", "Notebook", []),
  vigourScroll: scroll(100_730, SPELLS_BY_NAME.greaterVigour),
  lightningScroll: scroll(100_731, SPELLS_BY_NAME.lightningBolt),
} as const;

/** ACE knows each material's bag by its class id. */
const SALVAGE_CLASSES = {
  linen: 20_987,
  iron: 20_986,
  silver: 21_077,
  leather: 21_059,
  oak: 20_989,
} as const satisfies Record<keyof typeof MaterialType, number>;

/** By material. */
export const SALVAGE_BAGS: ReadonlyMap<number, Weenie> = new Map(
  Object.entries(SALVAGE_CLASSES).map(([name, classId]) => {
    const material = MaterialType[name as keyof typeof MaterialType];
    const bag = item(classId, `salvage-${name}`, "craftTool", {
      ...GEAR.salvageBag,
      ...stacking(1, 100, 0),
      name: "Salvage",
      itemType: ItemType.tinkeringMaterial,
      material,
      maximumUses: 100,
    });
    return [material, bag];
  }),
);

export function componentItem({ id, name, pluralName, kind }: SpellComponent): Weenie {
  return item(FIRST_COMPONENT_CLASS + id, `component-${id}`, "spellComponent", {
    ...GEAR[kind],
    ...stacking(100, 2, 2),
    name,
    pluralName,
    itemType: ItemType.spellComponent,
    spellComponent: id,
  });
}

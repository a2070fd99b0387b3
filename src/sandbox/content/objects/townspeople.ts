import { ItemType, PhysicsState, Usability } from "../../../protocol/messages/constants/objects.ts";
import { type GarmentName, PEOPLE, type Sex } from "../catalogue.ts";
import { DYES, EYES, HAIR, SKIN } from "../tables/colours.ts";
import { TITLES } from "../tables/professions.ts";
import { SPELL_COMPONENTS } from "../tables/spells.ts";
import { ringOfHaunts } from "./creatures.ts";
import { ARMS } from "./items/arms.ts";
import { GARMENTS } from "./items/garments.ts";
import { SPOILS } from "./items/spoils.ts";
import { coins, componentItem, SUPPLIES } from "./items/supplies.ts";
import { human, PERSON } from "./people.ts";
import { type Properties, RadarColour } from "./properties.ts";
import { classNameOf, type EmoteAction, lot, type Weenie } from "./weenie.ts";

export const BARROW_QUEST = "SandboxBarrowCrown";

const PROTECTED = 1;
const CHEER = 0x1300_004c;
const FACE: EmoteAction = { type: "face" };

interface Likeness {
  readonly sex: Sex;
  readonly skin: number;
  readonly hair: keyof typeof HAIR;
  readonly eyes: keyof typeof EYES;
  readonly clothes: Partial<Record<GarmentName, keyof typeof DYES>>;
}

function says(...lines: string[]): EmoteAction[] {
  return lines.map((text) => ({ type: "tell", text }));
}

export function townsperson(
  classId: number,
  name: string,
  looks: Likeness,
  ...lines: string[]
): Weenie {
  const { edgeSlide, gravity, ignoreCollisions, reportCollisions } = PhysicsState;
  const solid = ignoreCollisions | reportCollisions | PhysicsState.reportCollisionsAsEnvironment;
  return {
    classId,
    className: classNameOf(name),
    type: "creature",
    attributes: human.attributes,
    properties: {
      ...PEOPLE[looks.sex],
      ...PERSON,
      name,
      skinPalette: SKIN.shades[looks.skin].palette,
      hairPalette: HAIR[looks.hair].shades[0].palette,
      eyesPalette: EYES[looks.eyes].shades[0].palette,
      physicsState: edgeSlide | gravity | solid,
      usability: Usability.remote,
      useRadius: 3,
      attackable: false,
      killerStatus: PROTECTED,
      radarColour: RadarColour.yellow,
      level: 5,
    },
    wears: Object.entries(looks.clothes).map(([garment, dye]) => ({
      ...lot(GARMENTS[garment as GarmentName]),
      dye: DYES[dye].id,
    })),
    emotes: { use: [FACE, ...says(...lines)] },
  };
}

function altered(person: Weenie, changes: Partial<Weenie>, properties: Properties = {}): Weenie {
  return { ...person, ...changes, properties: { ...person.properties, ...properties } };
}

function vendor(person: Weenie, stock: readonly Weenie[]): Weenie {
  const goods = stock.map((weenie) => lot(weenie));
  return altered(
    person,
    { type: "vendor", emotes: undefined, goods },
    {
      buysItemTypes: ~(ItemType.money | ItemType.key | ItemType.gameBoard) & 0x7fff_ffff,
      buysFromValue: 0,
      buysUpToValue: 100_000,
      buysMagic: true,
      buyRate: 0.75,
      sellRate: 1.25,
    },
  );
}

const BRIEFING = says(
  "Welcome, traveller! W and S walk, A and D turn, and Space jumps. Click a thing to select it: R uses it, E examines it, and F picks it up. F1 lists every key.",
  "Press I for your pack, and double-click your weapon to wield it. The ` key draws it; then Delete, End and Page Down strike low, middle and high. For magic, wield a wand and press F5.",
  "We need your help. The Barrow King walks again. Touch the blue lifestone by the inn, buy a potion at the shop, and step through the portal.",
  "His gaoler keeps the Tomb Key, in the lock-ups west of the pillared hall. The tomb is down the east stairs, beyond the pit. Bring me the crown!",
);

const REWARD: EmoteAction[] = [
  FACE,
  ...says("The Barrow Crown! We can all sleep again. Take this, with the thanks of the town."),
  { type: "finishQuest", quest: BARROW_QUEST },
  { type: "give", lot: lot(ARMS.flamingSword) },
  { type: "give", lot: lot(coins, 500) },
  { type: "experience", amount: 16_000 },
  { type: "title", title: TITLES.barrowBreaker.title },
  { type: "gesture", motion: CHEER },
];

const FAREWELL = says(
  "You have done us a great service. There are wolves north-west of town, if you want more sport.",
);

export const greeter = altered(
  townsperson(100_100, "Town Greeter", {
    sex: "female",
    skin: 3,
    hair: "black",
    eyes: "brown",
    clothes: { doublet: "yellow", skirt: "green", shoes: "brown" },
  }),
  {
    emotes: {
      use: [
        FACE,
        { type: "ifFinished", quest: BARROW_QUEST, actions: FAREWELL, otherwise: BRIEFING },
      ],
    },
    thanks: [{ wanted: SPOILS.crown, actions: REWARD }],
  },
  { acceptsGifts: true },
);

export const warden = townsperson(
  100_101,
  "Portal Warden",
  {
    sex: "male",
    skin: 0,
    hair: "grey",
    eyes: "blue",
    clothes: { robe: "purple", pointedHat: "purple", shoes: "grey" },
  },
  "Walk straight in; it doesn't hurt. There are portals below that bring you back.",
);

const { healthPotion, staminaPotion, manaPotion, healingKit, pack, salvageTool } = SUPPLIES;

export const shopkeeper = vendor(
  townsperson(100_102, "Shopkeeper", {
    sex: "male",
    skin: 2,
    hair: "brown",
    eyes: "green",
    clothes: { shirt: "red", trousers: "grey", boots: "brown", cap: "red" },
  }),
  [
    ...[healthPotion, staminaPotion, manaPotion, healingKit, pack, salvageTool, SUPPLIES.notebook],
    ...[ARMS.dagger, ARMS.sword, ARMS.axe, ARMS.bow, ARMS.arrow, ARMS.wand, ARMS.shield],
    ...[GARMENTS.cap, GARMENTS.robe, GARMENTS.jerkin, GARMENTS.gauntlets, GARMENTS.greaves],
    ...SPELL_COMPONENTS.map(componentItem),
  ],
);

export const innkeeper = vendor(
  townsperson(100_103, "Innkeeper", {
    sex: "female",
    skin: 1,
    hair: "red",
    eyes: "green",
    clothes: { shirt: "grey", skirt: "red", shoes: "brown" },
  }),
  [SUPPLIES.bread, SUPPLIES.apple, SUPPLIES.cheese, SUPPLIES.guide],
);

function strolling(person: Weenie): Weenie {
  return { ...person, haunts: ringOfHaunts(1.5) };
}

export const townsfolk: readonly Weenie[] = [
  townsperson(
    100_110,
    "Town Guard",
    {
      sex: "male",
      skin: 1,
      hair: "fair",
      eyes: "blue",
      clothes: { trousers: "blue", boots: "brown", mailShirt: "silver", helm: "silver" },
    },
    "A slow blow hits harder than a quick one. And drink before you are dying, not after.",
  ),
  townsperson(
    100_111,
    "Weaver",
    {
      sex: "female",
      skin: 4,
      hair: "black",
      eyes: "brown",
      clothes: { doublet: "purple", skirt: "blue", shoes: "brown" },
    },
    "Armour only helps where it covers. Examine a piece to see how good it is.",
  ),
  strolling(
    townsperson(
      100_112,
      "Miller",
      {
        sex: "male",
        skin: 0,
        hair: "red",
        eyes: "green",
        clothes: { shirt: "grey", trousers: "brown", boots: "brown", cap: "grey" },
      },
      "You can see the whole vale from my hill. Follow the north road.",
    ),
  ),
  townsperson(
    100_113,
    "Huntress",
    {
      sex: "female",
      skin: 2,
      hair: "brown",
      eyes: "green",
      clothes: { shirt: "green", trousers: "brown", boots: "brown", jerkin: "brown" },
    },
    "Boars leave you be until you start it. Wolves don't. Wield arrows as well as the bow.",
  ),
  townsperson(
    100_114,
    "Scholar",
    {
      sex: "male",
      skin: 3,
      hair: "grey",
      eyes: "brown",
      clothes: { robe: "blue", shoes: "brown" },
    },
    "Of two spells of one kind, only the stronger counts. Spells of different kinds add up.",
  ),
  strolling(
    townsperson(
      100_115,
      "Gardener",
      {
        sex: "female",
        skin: 0,
        hair: "fair",
        eyes: "blue",
        clothes: { shirt: "blue", trousers: "green", boots: "brown", cap: "yellow" },
      },
      "Dying leaves you weak for a while. A few victories put it right.",
    ),
  ),
];

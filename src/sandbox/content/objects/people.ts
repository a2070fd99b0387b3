import { ItemType, PhysicsState, Usability } from "../../../protocol/messages/constants/objects.ts";
import { FIGURE } from "../figure/ids.ts";
import { DYES, EYES, HAIR, recolour, SKIN } from "../tables/colours.ts";
import { HUMAN_COMBAT_TABLE } from "../tables/ids.ts";
import { PROFESSIONS } from "../tables/professions.ts";
import { ALWAYS_ON_RADAR, RadarColour } from "./properties.ts";
import type { Weenie } from "./weenie.ts";

const { edgeSlide, ethereal, gravity, ignoreCollisions, reportCollisions } = PhysicsState;
const HUMAN_CREATURE = 31;
const NOT_A_KILLER = 2;
const PROTECTED = 1;

const BODY = { setup: FIGURE.setup, motionTable: FIGURE.motionTable, paletteBase: FIGURE.palette };

const PERSON = {
  ...BODY,
  combatTable: HUMAN_COMBAT_TABLE,
  itemType: ItemType.creature,
  creatureType: HUMAN_CREATURE,
  stuck: true,
  radarBehaviour: ALWAYS_ON_RADAR,
};

/** Every player's class. ACE demands this id and class name. */
export const human = {
  classId: 1,
  className: "human",
  type: "creature",
  attributes: PROFESSIONS[0].attributes,
  properties: {
    ...PERSON,
    name: "Human",
    physicsState: edgeSlide | gravity | reportCollisions,
    usable: Usability.no,
    attackable: true,
    playerKillerStatus: NOT_A_KILLER,
    level: 1,
    itemCapacity: 102,
    packCapacity: 7,
    // Points regained at each five-second heartbeat.
    healthRate: 1,
    staminaRate: 5,
    manaRate: 2,
  },
} satisfies Weenie;

/** What any death leaves; it takes its name and looks from the victim. ACE demands the class name. */
export const corpse = {
  classId: 21,
  className: "corpse",
  type: "corpse",
  properties: {
    ...BODY,
    name: "Corpse",
    itemType: ItemType.container,
    physicsState: gravity | ignoreCollisions | ethereal,
    usable: Usability.viewed | Usability.remote,
    useRadius: 2,
    stuck: true,
    itemCapacity: 120,
    packCapacity: 10,
  },
} satisfies Weenie;

interface Townsperson extends Pick<Weenie, "classId" | "className" | "recolourings"> {
  readonly name: string;
  readonly lines: readonly string[];
}

function townsperson({ name, lines, ...identity }: Townsperson): Weenie {
  return {
    ...identity,
    type: "creature",
    attributes: human.attributes,
    properties: {
      ...PERSON,
      name,
      physicsState:
        edgeSlide |
        gravity |
        ignoreCollisions |
        reportCollisions |
        PhysicsState.reportCollisionsAsEnvironment,
      usable: Usability.remote,
      useRadius: 3,
      attackable: false,
      playerKillerStatus: PROTECTED,
      radarColour: RadarColour.yellow,
      level: 5,
    },
    emotes: { use: [{ type: "face" }, ...lines.map((text) => ({ type: "tell" as const, text }))] },
  };
}

export const greeter = townsperson({
  classId: 100_100,
  className: "sandbox-greeter",
  name: "Town Greeter",
  lines: [
    "Welcome, traveller. The doors here aren't locked, so look in where you like.",
    "Touch the blue lifestone before you try a portal. It's where you'll wake if things go badly.",
  ],
  recolourings: [
    recolour("skin", SKIN, 3),
    recolour("hair", HAIR.black),
    recolour("eyes", EYES.brown),
    recolour("shirt", DYES.yellow),
    recolour("trousers", DYES.green, 1),
  ],
});

export const warden = townsperson({
  classId: 100_101,
  className: "sandbox-warden",
  name: "Portal Warden",
  lines: ["Walk straight in; it doesn't hurt. There's another portal below that brings you back."],
  recolourings: [
    recolour("hair", HAIR.grey),
    recolour("eyes", EYES.blue),
    recolour("shirt", DYES.purple),
    recolour("trousers", DYES.grey, 1),
  ],
});

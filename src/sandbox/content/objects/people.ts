import { DamageType } from "../../../protocol/messages/constants/combat.ts";
import { ItemType, PhysicsState, Usability } from "../../../protocol/messages/constants/objects.ts";
import { FIXTURE_ICONS, PEOPLE } from "../catalogue.ts";
import { PROFESSIONS } from "../tables/professions.ts";
import { ALWAYS_ON_RADAR } from "./properties.ts";
import type { Weenie } from "./weenie.ts";

const { edgeSlide, ethereal, gravity, ignoreCollisions, reportCollisions } = PhysicsState;
const HUMAN_CREATURE = 31;
const NOT_A_KILLER = 2;

export const PERSON = {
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
  // A client works out a new character's vitals from the DAT files, which cannot hold these.
  vitals: { health: 0, stamina: 0, mana: 0 },
  anatomy: { armour: 0, damage: 2, variance: 0.75, damageType: DamageType.bludgeoning },
  properties: {
    ...PEOPLE.male,
    ...PERSON,
    name: "Human",
    physicsState: edgeSlide | gravity | reportCollisions,
    usability: Usability.no,
    attackable: true,
    killerStatus: NOT_A_KILLER,
    level: 1,
    itemCapacity: 102,
    containerCapacity: 7,
    // Points regained at each five-second heartbeat.
    healthRate: 2,
    staminaRate: 5,
    manaRate: 4,
  },
} satisfies Weenie;

/** What any death leaves; it takes its name and looks from the victim. ACE demands the class name. */
export const corpse = {
  classId: 21,
  className: "corpse",
  type: "corpse",
  properties: {
    name: "Corpse",
    setup: PEOPLE.male.setup,
    motionTable: PEOPLE.male.motionTable,
    icon: FIXTURE_ICONS.corpse,
    itemType: ItemType.container,
    physicsState: gravity | ignoreCollisions | ethereal,
    usability: Usability.viewed | Usability.remote,
    useRadius: 2,
    stuck: true,
    itemCapacity: 120,
    containerCapacity: 10,
  },
} satisfies Weenie;

import { PhysicsState } from "../../protocol/messages/constants/objects.ts";
import { SETUPS } from "../content/model-ids.ts";
import { isBeast } from "../content/objects/creatures.ts";
import { withIds } from "../content/objects/instances.ts";
import { STARTER_KITS } from "../content/objects/starter-gear.ts";
import { BARROW_QUEST } from "../content/objects/townspeople.ts";
import { lot, type Weenie } from "../content/objects/weenie.ts";
import { POPULATION } from "../content/population.ts";
import { houseInstances } from "./houses.ts";
import { recallPermit, recallPortals } from "./recalls.ts";
import { type WorldContent, worldSql } from "./world-sql.ts";

const LAIR_CLASS_OFFSET = 2000;

/** ACE keeps each allegiance in an object of this class, which never enters the world. */
const allegiance: Weenie = {
  classId: 1149,
  className: "allegiance",
  type: "allegiance",
  properties: { name: "Allegiance", setup: SETUPS.sack },
};

/** On ACE a creature that is placed directly never comes back, so an unseen lair breeds it. */
function lairOf(beast: Weenie): Weenie {
  return {
    classId: beast.classId + LAIR_CLASS_OFFSET,
    className: `${beast.className}-lair`,
    type: "generic",
    properties: {
      name: `Lair of the ${beast.properties.name}`,
      setup: SETUPS.sack,
      physicsState: PhysicsState.ethereal | PhysicsState.ignoreCollisions,
      stuck: true,
      serverOnly: true,
      regenerationInterval: 5,
    },
    goods: [lot(beast)],
  };
}

/** What ACE's world database must hold. */
export function aceWorld({ classes, instances, spells } = POPULATION): WorldContent {
  const lairs = new Map(classes.filter(isBeast).map((beast) => [beast, lairOf(beast)]));
  const placed = withIds([
    ...instances.map(({ weenie, position }) => ({ weenie: lairs.get(weenie) ?? weenie, position })),
    recallPermit,
  ]);
  const weenies = new Set([
    ...classes,
    allegiance,
    ...recallPortals,
    ...placed.map(({ weenie }) => weenie),
  ]);
  return {
    weenies: [...weenies],
    instances: placed,
    borrowed: houseInstances,
    spells,
    quests: [BARROW_QUEST],
  };
}

function starterGear(): object {
  const skills = STARTER_KITS.map(({ skill, gear, spells = [] }) => ({
    id: skill,
    gear: gear.map(({ weenie, count }) => ({ weenieId: weenie.classId, stacksize: count })),
    spells: spells.map(({ id, name }) => ({ spellId: id, name })),
  }));
  return { skills };
}

/** The text files that ACE needs beside the DAT files, by name. */
export function aceTextFiles(population = POPULATION): ReadonlyMap<string, string> {
  return new Map([
    ["world.sql", worldSql(aceWorld(population))],
    ["starterGear.json", `${JSON.stringify(starterGear(), undefined, 2)}\n`],
  ]);
}

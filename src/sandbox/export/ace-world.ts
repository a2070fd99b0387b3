import { SETUPS } from "../content/model-ids.ts";
import { instances, withIds } from "../content/objects/instances.ts";
import { componentItem, GARMENTS } from "../content/objects/items.ts";
import { corpse, human } from "../content/objects/people.ts";
import type { Weenie } from "../content/objects/weenie.ts";
import { SPELL_COMPONENTS, SPELLS } from "../content/tables/spells.ts";
import { recallPermit, recallPortals } from "./recalls.ts";
import { type WorldContent, worldSql } from "./world-sql.ts";

/** ACE keeps each allegiance in an object of this class, which never enters the world. */
const allegiance: Weenie = {
  classId: 1149,
  className: "allegiance",
  type: "allegiance",
  properties: { name: "Allegiance", setup: SETUPS.sack },
};

/** What ACE's world database must hold. */
export function aceWorld(): WorldContent {
  const placed = withIds([...instances, recallPermit]);
  const weenies = new Set([
    human,
    corpse,
    allegiance,
    ...Object.values(GARMENTS),
    ...SPELL_COMPONENTS.map(componentItem),
    ...recallPortals,
    ...placed.map(({ weenie }) => weenie),
  ]);
  return { weenies: [...weenies], instances: placed, spells: SPELLS };
}

/** The text files that ACE needs beside the DAT files, by name. */
export function aceTextFiles(): ReadonlyMap<string, string> {
  return new Map([
    ["world.sql", worldSql(aceWorld())],
    // ACE's own list names retail's items, and it would hand out an IOU for each.
    ["starterGear.json", `${JSON.stringify({ skills: [] })}\n`],
  ]);
}

import { LOOSE_THING, PEOPLE } from "../catalogue.ts";
import type { RecordSet } from "../record-set.ts";
import { addBolts } from "./bolts.ts";
import { addScenery } from "./scenery.ts";
import { addScriptTable } from "./script.ts";
import { ON_PLAYERS, ON_THE_LIVING, ON_THINGS } from "./spells.ts";
import { BLOOD, wounds } from "./wounds.ts";

/** Adds the effects that belong to no one model. */
export function addEffects(records: RecordSet): void {
  const bleeding = wounds({ gore: BLOOD, height: 1.8, radius: 0.12 });
  addScriptTable(records, [...ON_THE_LIVING, ...ON_PLAYERS, ...bleeding], PEOPLE.male.scriptTable);
  addScriptTable(records, ON_THINGS, LOOSE_THING.scriptTable);
  addScenery(records);
  addBolts(records);
}

import { PEOPLE } from "../../catalogue.ts";
import { STANCES } from "../../figure/human/motions.ts";
import { manoeuvresOf } from "../../figure/rigging/manoeuvres.ts";
import type { RecordSet } from "../../record-set.ts";

export function addCombatTable(records: RecordSet): void {
  const manoeuvres = STANCES.flatMap(({ stance, attacks = [] }) => manoeuvresOf(stance, attacks));
  records.add("CombatTable", { manoeuvres }, PEOPLE.male.combatTable);
}

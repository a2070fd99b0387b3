import type { RecordSet } from "../record-set.ts";
import { addAdvancement } from "./records/advancement.ts";
import { addCharacterCreation } from "./records/character-creation.ts";
import { addContracts } from "./records/contracts.ts";
import { addMagic } from "./records/magic.ts";
import { addMaterials } from "./records/materials.ts";
import { addTitles } from "./records/titles.ts";
import { addZone } from "./records/zone.ts";
import { SPELLS } from "./spells.ts";

/** Adds the rules that client and server both look up. */
export function addTables(records: RecordSet, spells = SPELLS): void {
  addAdvancement(records);
  addCharacterCreation(records);
  addContracts(records);
  addMagic(records, spells);
  addMaterials(records);
  addTitles(records);
  addZone(records);
}

import {
  BOLTS,
  CHEST,
  CREATURES,
  eachOf,
  LOOSE_THING,
  PEOPLE,
  SOUND_TABLES,
} from "../catalogue.ts";
import type { RecordSet } from "../record-set.ts";
import { addAmbience } from "./ambience.ts";
import { BOLT_SOUNDS, ENCHANTED, INTERFACE, TIDINGS } from "./magic.ts";
import { HANDLED, HINGED } from "./noises.ts";
import { addSoundTable } from "./sound-table.ts";
import { CREATURE_SOUNDS, PEOPLE_SOUNDS } from "./voices.ts";

/** Adds every sound table of the catalogue, and the waves in them. */
export function addSounds(records: RecordSet): void {
  for (const [sex, { soundTable }] of eachOf(PEOPLE)) {
    addSoundTable(records, PEOPLE_SOUNDS[sex], soundTable);
  }
  for (const [name, { soundTable }] of eachOf(CREATURES)) {
    addSoundTable(records, CREATURE_SOUNDS[name], soundTable);
  }
  for (const [name, { soundTable }] of eachOf(BOLTS)) {
    addSoundTable(records, BOLT_SOUNDS[name], soundTable);
  }
  addSoundTable(records, { ...HANDLED, ...ENCHANTED }, LOOSE_THING.soundTable);
  addSoundTable(records, HINGED, CHEST.soundTable);
  addSoundTable(records, HINGED, SOUND_TABLES.door);
  addSoundTable(records, { lifestoneOn: TIDINGS.lifestoneOn }, SOUND_TABLES.lifestone);
  addSoundTable(records, INTERFACE, SOUND_TABLES.interface);
  addAmbience(records);
}

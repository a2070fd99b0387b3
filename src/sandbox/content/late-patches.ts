import { ARCHIVE_KINDS } from "../../dat/archive/header.ts";
import type { ArchiveName } from "../../dat/record-source.ts";
import { type CellId, landblockOf } from "../../geometry/cell-id.ts";
import { BARROW } from "./dungeons/barrow.ts";
import { TOWN } from "./town/town.ts";

const TABLES = 0x0e;
const PALETTES = 0x04;
const FIRST_OUTDOOR_RECORD = 0xfffe;

/** How many patches before the last it was changed, if it was in one of those. */
function ageOf(archive: ArchiveName, id: number): number | undefined {
  if (archive === "portal") return { [TABLES]: 1, [PALETTES]: 0 }[id >>> 24];
  if (archive !== "cell") return undefined;
  const landblock = landblockOf(id as CellId);
  const isTownGround = landblock === TOWN.landblock && (id & 0xffff) >= FIRST_OUTDOOR_RECORD;
  return isTownGround || landblock === BARROW.landblock ? 0 : undefined;
}

/**
 * Marks a few records as changed by the last patches: the tables, the palettes, the town's ground
 * and the barrow. An ACE that hosts the sandbox then has something to send to older files.
 */
export function latePatches(archive: ArchiveName, ids: Iterable<number>): Map<number, number> {
  const { finalIteration } = ARCHIVE_KINDS[archive];
  const iterations = new Map<number, number>();
  for (const id of ids) {
    const age = ageOf(archive, id);
    if (age !== undefined) iterations.set(id, finalIteration - age);
  }
  return iterations;
}

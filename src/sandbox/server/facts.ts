import { RecordReader } from "../../dat/record-reader.ts";
import { ARCHIVE_NAMES, type ArchiveName, type RecordSource } from "../../dat/record-source.ts";
import { recordTypeOf } from "../../dat/record-types.ts";
import type { Setup } from "../../dat/records/models/setup.ts";
import { SKILL_TABLE_ID, type SkillTable } from "../../dat/records/tables/advancement.ts";
import { CHAR_GEN_ID, type CharGen } from "../../dat/records/tables/char-gen.ts";
import { EnvCellFlag } from "../../dat/records/world/env-cell.ts";
import type { MotionSet } from "../../motion/animation/motion-set.ts";
import { MotionLibrary } from "../../motion/motion-library.ts";
import { corpse, human } from "../content/objects/people.ts";
import type { Instance, Weenie } from "../content/objects/weenie.ts";

/** What can be seen from an indoor cell. */
export interface Room {
  /** Cell numbers in the same landblock. */
  readonly visibleCells: ReadonlySet<number>;
  readonly seenOutside: boolean;
}

/** A class of object, joined to the records that give its size and the length of its motions. */
export interface Kind {
  readonly weenie: Weenie;
  readonly setup: Setup;
  readonly motions: MotionSet;
}

/** All that the server reads from the DAT files. It reads them once, so its rules never wait. */
export interface Facts {
  readonly dataVersions: ReadonlyMap<ArchiveName, number>;
  readonly creation: CharGen;
  readonly skills: SkillTable["skills"];
  /** By cell id. */
  readonly rooms: ReadonlyMap<number, Room>;
  readonly kinds: Readonly<Record<"human" | "corpse", Kind>>;
  /** The objects that stand in the world from the start. */
  readonly fixtures: readonly (Instance & { readonly kind: Kind })[];
}

async function loadRoom(records: RecordReader, id: number): Promise<[number, Room]> {
  const { flags, visibleCells } = await records.get("EnvCell", id);
  const seenOutside = (flags & EnvCellFlag.SeenOutside) !== 0;
  return [id, { visibleCells: new Set(visibleCells), seenOutside }];
}

async function loadVersion(
  records: RecordReader,
  archive: ArchiveName,
): Promise<[ArchiveName, number]> {
  return [archive, (await records.iteration(archive))?.total ?? 0];
}

/** `cellRecordIds` lists the cell archive, which a RecordSource cannot do. */
export async function loadFacts(
  source: RecordSource,
  cellRecordIds: readonly number[],
  instances: readonly Instance[],
): Promise<Facts> {
  const records = new RecordReader(source);
  const motions = new MotionLibrary(records);
  const loadKind = async (weenie: Weenie): Promise<Kind> => ({
    weenie,
    setup: await records.get("Setup", weenie.properties.setup),
    motions: await motions.load(weenie.properties),
  });
  const roomIds = cellRecordIds.filter((id) => recordTypeOf("cell", id) === "EnvCell");
  const shown = instances.filter(({ weenie }) => !weenie.properties.serverOnly);
  return {
    dataVersions: new Map(await Promise.all(ARCHIVE_NAMES.map((a) => loadVersion(records, a)))),
    creation: await records.get("CharGen", CHAR_GEN_ID),
    skills: (await records.get("SkillTable", SKILL_TABLE_ID)).skills,
    rooms: new Map(await Promise.all(roomIds.map((id) => loadRoom(records, id)))),
    kinds: { human: await loadKind(human), corpse: await loadKind(corpse) },
    fixtures: await Promise.all(
      shown.map(async (instance) => ({ ...instance, kind: await loadKind(instance.weenie) })),
    ),
  };
}

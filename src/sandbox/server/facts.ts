import { RecordReader } from "../../dat/record-reader.ts";
import { ARCHIVE_NAMES, type ArchiveName, type RecordSource } from "../../dat/record-source.ts";
import type { RecordOf } from "../../dat/record-types.ts";
import { recordTypeOf } from "../../dat/record-types.ts";
import {
  EXPERIENCE_TABLE_ID,
  type ExperienceTable,
  SKILL_TABLE_ID,
  type SkillTable,
} from "../../dat/records/tables/advancement.ts";
import type { ClothingTable } from "../../dat/records/tables/appearance.ts";
import { CHAR_GEN_ID, type CharGen, type Gender } from "../../dat/records/tables/char-gen.ts";
import { EnvCellFlag } from "../../dat/records/world/env-cell.ts";
import { isIndoors, type LandblockId, landblockOf } from "../../geometry/cell-id.ts";
import { copyPosition, type Position, settleOutdoors } from "../../geometry/position.ts";
import type { MotionSet } from "../../motion/animation/motion-set.ts";
import { MotionLibrary } from "../../motion/motion-library.ts";
import type { Landblock } from "../../world/landblock.ts";
import { Library } from "../../world/library.ts";
import { WorldDecoder } from "../../world/loading/world-decoder.ts";
import type { Model } from "../../world/model.ts";
import { human } from "../content/objects/people.ts";
import type { Instance, Weenie } from "../content/objects/weenie.ts";
import { spots } from "../content/places.ts";
import type { Population } from "../content/population.ts";

/** What can be seen from an indoor cell. */
export interface CellSight {
  /** Cell numbers in the same landblock. */
  readonly visibleCells: ReadonlySet<number>;
  readonly seenOutside: boolean;
}

/** A class of object, joined to the records that give its size and its motions. */
export interface Kind {
  readonly weenie: Weenie;
  readonly model: Model;
  readonly motions: MotionSet;
  readonly manoeuvres: RecordOf<"CombatTable">["manoeuvres"];
}

export interface Wardrobe {
  readonly garments: ReadonlyMap<number, ClothingTable>;
  /** Each set's palettes, from its first shade to its last. */
  readonly paletteSets: ReadonlyMap<number, readonly number[]>;
}

/** All that the server reads from the DAT files. It reads them once, so its rules never wait. */
export interface Facts extends Omit<Population, "instances"> {
  readonly dataVersions: ReadonlyMap<ArchiveName, number>;
  readonly creation: CharGen;
  readonly skills: SkillTable["skills"];
  readonly experience: ExperienceTable;
  readonly wardrobe: Wardrobe;
  /** By cell id. */
  readonly rooms: ReadonlyMap<number, CellSight>;
  /** Those where creatures can walk. */
  readonly landblocks: readonly Landblock[];
  /** By class id. */
  readonly kinds: ReadonlyMap<number, Kind>;
  /** What players are made from, by heritage and then by gender. */
  readonly bodies: ReadonlyMap<number, ReadonlyMap<number, Kind>>;
  /** The objects that stand in the world from the start. */
  readonly fixtures: readonly (Instance & { readonly kind: Kind })[];
}

async function loadEach<Key, Value>(
  keys: Iterable<Key>,
  load: (key: Key) => Promise<Value>,
): Promise<Map<Key, Value>> {
  const loads = [...new Set(keys)].map(async (key) => [key, await load(key)] as const);
  return new Map(await Promise.all(loads));
}

function mapValues<Key, From, To>(
  map: ReadonlyMap<Key, From>,
  load: (value: From) => Promise<To>,
): Promise<Map<Key, To>> {
  return loadEach(map.keys(), (key) => load(map.get(key) as From));
}

async function loadRoom(records: RecordReader, id: number): Promise<CellSight> {
  const { flags, visibleCells } = await records.get("EnvCell", id);
  const seenOutside = (flags & EnvCellFlag.SeenOutside) !== 0;
  return { visibleCells: new Set(visibleCells), seenOutside };
}

async function loadWardrobe(
  records: RecordReader,
  { heritages }: CharGen,
  classes: readonly Weenie[],
): Promise<Wardrobe> {
  const tables = classes.flatMap(({ properties }) => properties.clothingTable ?? []);
  const garments = await loadEach(tables, (id) => records.get("ClothingTable", id));
  const dyes = [...garments.values()].flatMap((table) => [...table.dyes.values()]);
  const genders = [...heritages.values()].flatMap((heritage) => [...heritage.genders.values()]);
  const sets = [
    ...dyes.flatMap(({ subPalettes }) => subPalettes.map(({ paletteSet }) => paletteSet)),
    ...genders.flatMap(({ skinPaletteSet, hairColours }) => [skinPaletteSet, ...hairColours]),
  ];
  const load = async (id: number) => (await records.get("PaletteSet", id)).palettes;
  return { garments, paletteSets: await loadEach(sets, load) };
}

/** Those that an object can reach without leaving its home ground. */
function rangeOf({ weenie, position }: Instance): LandblockId[] {
  const reach = isIndoors(position.cell) ? 0 : (weenie.properties.homeRadius ?? 0);
  if (reach === 0) return [landblockOf(position.cell)];
  return [-reach, reach].flatMap((east) =>
    [-reach, reach].map((north) => {
      const corner = copyPosition(position);
      corner.origin.x += east;
      corner.origin.y += north;
      settleOutdoors(corner);
      return landblockOf(corner.cell);
    }),
  );
}

/** `cellRecordIds` lists the cell archive, which a RecordSource cannot do. */
export async function loadFacts(
  source: RecordSource,
  cellRecordIds: readonly number[],
  { instances, ...population }: Population,
): Promise<Facts> {
  const records = new RecordReader(source);
  const library = new Library(new WorldDecoder(records));
  const motions = new MotionLibrary(records);
  const loadKind = async (weenie: Weenie): Promise<Kind> => {
    const { setup, combatTable } = weenie.properties;
    return {
      weenie,
      model: await library.model(setup),
      motions: await motions.load(weenie.properties),
      manoeuvres: combatTable ? (await records.get("CombatTable", combatTable)).manoeuvres : [],
    };
  };

  const creation = await records.get("CharGen", CHAR_GEN_ID);
  const loadBody = (gender: Gender): Promise<Kind> => {
    const { setup, motionTable, combatTable, soundTable, scriptTable, scale } = gender;
    const own = { setup, motionTable, combatTable, soundTable, scriptTable, scale: scale / 100 };
    return loadKind({ ...human, properties: { ...human.properties, ...own } });
  };
  const kinds = await loadEach(population.classes, loadKind);
  const roomIds = cellRecordIds.filter((id) => recordTypeOf("cell", id) === "EnvCell");
  const inhabited = [
    ...instances.flatMap(rangeOf),
    ...Object.values(spots).map(({ cell }) => landblockOf(cell)),
  ];
  const landblocks = await loadEach(inhabited, (id) => library.landblock(id));
  return {
    ...population,
    creation,
    dataVersions: await loadEach(
      ARCHIVE_NAMES,
      async (archive) => (await records.iteration(archive))?.total ?? 0,
    ),
    skills: (await records.get("SkillTable", SKILL_TABLE_ID)).skills,
    experience: await records.get("ExperienceTable", EXPERIENCE_TABLE_ID),
    wardrobe: await loadWardrobe(records, creation, population.classes),
    rooms: await loadEach(roomIds, (id) => loadRoom(records, id)),
    landblocks: [...landblocks.values()].filter((landblock) => landblock !== undefined),
    kinds: new Map([...kinds.values()].map((kind) => [kind.weenie.classId, kind])),
    bodies: await mapValues(creation.heritages, ({ genders }) => mapValues(genders, loadBody)),
    fixtures: instances.map((each) => ({ ...each, kind: kinds.get(each.weenie) as Kind })),
  };
}

export function kindOf({ kinds }: Facts, { classId, className }: Weenie): Kind {
  const kind = kinds.get(classId);
  if (!kind) throw new Error(`The class ${className} is not in the list of classes`);
  return kind;
}

/** A command can send a character to any cell, and nothing must be stranded there for good. */
export function exists({ rooms }: Facts, { cell }: Position): boolean {
  return !isIndoors(cell) || rooms.has(cell);
}

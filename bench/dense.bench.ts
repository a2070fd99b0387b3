// Counts the whole dense preset against retail's files. The targets are Lifestone's and Dereth's counts.
import { RecordReader } from "../src/dat/record-reader.ts";
import type { ArchiveName } from "../src/dat/record-source.ts";
import type { RenderSurface } from "../src/dat/records/images/render-surface.ts";
import type { EnvCell, Static } from "../src/dat/records/world/env-cell.ts";
import type { LandBlockInfo } from "../src/dat/records/world/land-block.ts";
import { survey } from "../src/dat/survey.ts";
import { Census, END_OF_RETAIL } from "../src/doctor/census.ts";
import { cellId, type LandblockId, landblockOf } from "../src/geometry/cell-id.ts";
import { openDatFolder } from "../src/node/dat-folder.ts";
import { sandboxDatDir } from "../src/node/sandbox/dat-files.ts";
import { CITY, DUNGEONS, MARKET, TOWERS } from "../src/sandbox/content/dense/map.ts";
import { around } from "../src/sandbox/content/dense/plateau.ts";
import { isSetupId } from "../src/world/model.ts";
import { atLeast, type Result, reported } from "./result.ts";

/** A client holds only what is near, so the whole map's totals cost it nothing. */
const OF_THE_WHOLE_MAP = ["LandBlockInfo", "EnvCell", "outdoor statics", "buildings", "doorways"];

type Image = Pick<RenderSurface, "width" | "height"> & { archive: ArchiveName; bytes: number };

interface Contents {
  readonly census: Census;
  readonly images: Image[];
  readonly cells: EnvCell[];
  readonly infos: Map<LandblockId, LandBlockInfo>;
  readonly records: RecordReader;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b));
const passes = (name: string, value: number, retail: number): Result =>
  atLeast(`dense: ${name}`, value, "", retail);

function imageResults(all: Image[]): Result[] {
  const images = all.filter(({ archive }) => archive === "portal");
  const megabytesIn = (name: ArchiveName): number =>
    sum(all.map(({ archive, bytes }) => (archive === name ? bytes : 0))) / 1e6;
  const isOdd = ({ width, height }: Image): boolean => !Number.isInteger(Math.log2(width * height));
  const icons = images.filter(({ width, height }) => width === 32 && height === 32);
  return [
    passes("MB of images", megabytesIn("portal"), 606),
    passes("MB of high-resolution images", megabytesIn("highres"), 130),
    passes("images of 32 by 32", icons.length, 12_824),
    passes("images whose sides are not powers of two", images.filter(isOdd).length, 785),
  ];
}

async function costOf(records: RecordReader, model: number) {
  if (!isSetupId(model)) return { parts: 1, lights: 0, animated: 0, emitters: 0, particles: 0 };
  const { parts, lights, defaultAnimation, defaultScript } = await records.get("Setup", model);
  const { steps = [] } = (await records.find("PhysicsScript", defaultScript)) ?? {};
  const emitters = await Promise.all(
    steps.flatMap(({ hook }) =>
      "emitter" in hook ? records.get("ParticleEmitter", hook.emitter) : [],
    ),
  );
  return {
    parts: parts.length,
    lights: lights.size,
    animated: Number(defaultAnimation !== 0),
    emitters: emitters.length,
    particles: sum(emitters.map(({ maxParticles }) => maxParticles)),
  };
}

async function placeResults({ cells, infos, records }: Contents): Promise<Result[]> {
  const staticsOf = (holders: { statics?: Static[] }[]) =>
    holders.flatMap(({ statics = [] }) => statics);
  const models = new Set(staticsOf([...cells, ...infos.values()]).map(({ model }) => model));
  const costs = new Map<number, Awaited<ReturnType<typeof costOf>>>();
  for (const model of models) costs.set(model, await costOf(records, model));
  const total = (statics: Static[], figure: keyof Awaited<ReturnType<typeof costOf>>): number =>
    sum(statics.map(({ model }) => costs.get(model)?.[figure] ?? 0));
  const cellsIn = (landblock: LandblockId) =>
    cells.filter(({ cell }) => landblockOf(cell) === landblock);
  const infosAround = (middle: LandblockId, reach: number) =>
    around(middle, reach).flatMap(({ landblock }) => infos.get(landblock) ?? []);

  const [labyrinth, academy] = [DUNGEONS.labyrinth, DUNGEONS.academy].map(cellsIn);
  const listed = labyrinth.map(({ visibleCells }) => visibleCells.length);
  const market = staticsOf(infosAround(MARKET.home, 1));
  const [square] = infosAround(MARKET.home, 0);
  const towers = around(TOWERS.home, 1).flatMap(({ landblock }) => cellsIn(landblock));
  return [
    passes("labyrinth, cells", labyrinth.length, 4213),
    passes("labyrinth, static parts", total(staticsOf(labyrinth), "parts"), 5999),
    passes("labyrinth, cells listed as visible, mean", sum(listed) / listed.length, 22),
    passes("labyrinth, cells listed as visible, most", most(listed), 227),
    passes("academy, cells", academy.length, 2163),
    passes("academy, statics", staticsOf(academy).length, 975),
    passes("academy, emitters", total(staticsOf(academy), "emitters"), 250),
    passes("academy, room for particles", total(staticsOf(academy), "particles"), 5100),
    passes("academy, lights", total(staticsOf(academy), "lights"), 323),
    passes("most lights in a cell", most(cells.map((c) => total(staticsOf([c]), "lights"))), 26),
    passes("market, statics in 3 by 3", market.length, 2136),
    passes("market, animated", total(market, "animated"), 101),
    passes("market, emitters", total(market, "emitters"), 113),
    passes("market's middle, statics", square.statics.length, 114),
    passes("market's middle, buildings", square.buildings.length, 12),
    passes("market's middle, cells", cellsIn(MARKET.home).length, 138),
    passes("towers, cells in 3 by 3", towers.length, 3154),
    reported("dense: city, statics", staticsOf(infosAround(CITY.home, 2)).length, ""),
  ];
}

async function generate(): Promise<{ datDir: string; timing: Result[] }> {
  const started = performance.now();
  let wasCached = true;
  const datDir = await sandboxDatDir({ preset: "dense", onProgress: () => (wasCached = false) });
  const seconds = (performance.now() - started) / 1000;
  return { datDir, timing: wasCached ? [] : [reported("dense: generating", seconds, "s")] };
}

export default async function measure(): Promise<Result[]> {
  const { datDir, timing } = await generate();
  const folder = await openDatFolder(datDir);
  const records = new RecordReader(folder);
  const found: Contents = {
    census: new Census(),
    images: [],
    cells: [],
    infos: new Map(),
    records,
  };
  for (const [archive, file] of folder.archives) {
    await survey(file, (record) => {
      if (record.outcome !== "decoded") throw new Error(`Record ${record.id} did not decode`);
      const { type, id, fields } = record;
      found.census.add(record, archive);
      if (type === "EnvCell") found.cells.push(fields);
      if (type === "LandBlockInfo") found.infos.set(landblockOf(cellId(id)), fields);
      if (type !== "RenderSurface") return;
      const { width, height, pixels } = fields;
      found.images.push({ archive, width, height, bytes: pixels.length });
    });
  }
  const counts = Object.entries(END_OF_RETAIL)
    .filter(([name]) => !OF_THE_WHOLE_MAP.includes(name))
    .map(([name, retail]) => passes(name, found.census.count(name), retail));
  const places = await placeResults(found).finally(folder.close);
  return [...timing, ...counts, ...imageResults(found.images), ...places];
}

import { Bench } from "tinybench";
import {
  Archive,
  decodeRecord,
  encodeRecord,
  memorySource,
  writeArchive,
} from "../src/dat/index.ts";
import { type DecodedRecord, survey } from "../src/dat/survey.ts";
import { cellId } from "../src/geometry/cell-id.ts";
import { frame } from "../src/geometry/frame.ts";
import { openDatFolder } from "../src/node/dat-folder.ts";
import { sandboxDatDir } from "../src/node/sandbox/dat-files.ts";
import { atMost, type Result, reported } from "./result.ts";

/** As many as retail's cell archive has. */
const LARGE_ARCHIVE_RECORDS = 800_000;
const CELLS_PER_LANDBLOCK = 200;
const TIMED_TYPES = [
  "GfxObj",
  "Setup",
  "Animation",
  "Environment",
  "EnvCell",
  "LandBlock",
] as const;

/** The median, in seconds. */
async function timed(work: () => unknown): Promise<number> {
  const [{ result }] = await new Bench({
    time: 300,
    iterations: 5,
    warmupIterations: 2,
    throws: true,
  })
    .add("work", work)
    .run();
  if (result.state !== "completed") throw new Error(`The benchmark ended as ${result.state}`);
  return result.latency.p50 / 1000;
}

async function surveyFolder(dir: string, visit: Parameters<typeof survey>[1]): Promise<void> {
  const folder = await openDatFolder(dir);
  for (const archive of folder.archives.values()) await survey(archive, visit);
  await folder.close();
}

async function sandboxRecords(): Promise<Result[]> {
  const dir = await sandboxDatDir();
  const records: DecodedRecord[] = [];
  await surveyFolder(dir, (record) => {
    if (record.outcome === "decoded") records.push(record);
  });

  const whole = await timed(() => surveyFolder(dir, () => {}));
  const results = [
    reported(
      `records: open, read and decode all ${records.length} of the sandbox`,
      whole * 1000,
      "ms",
    ),
  ];
  for (const type of TIMED_TYPES) {
    const chosen = records.filter((record) => record.type === type);
    const megabytes = chosen.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6;
    const seconds = await timed(() => {
      for (const { id, bytes } of chosen) decodeRecord(type, id, bytes);
    });
    results.push(reported(`records: decode ${type}`, megabytes / seconds, "MB/s"));
  }
  return results;
}

function roomId(index: number): number {
  return Math.floor(index / CELLS_PER_LANDBLOCK) * 0x10000 + 0x100 + (index % CELLS_PER_LANDBLOCK);
}

function room(id: number): Uint8Array {
  return encodeRecord("EnvCell", id, {
    flags: 0,
    cell: cellId(id),
    surfaces: [0x08000001, 0x08000002, 0x08000003],
    environment: 0x0d000001,
    structure: 0,
    frame: frame(),
    portals: [0, 1].map((n) => ({ flags: 1, polygon: n, otherCell: 0x100 + n, otherPortal: 0 })),
    visibleCells: Array.from({ length: 20 }, (_, n) => 0x100 + n),
    statics: [{ model: 0x02000001, frame: frame() }],
  });
}

async function largeArchive(): Promise<Result[]> {
  const ids = Array.from({ length: LARGE_ARCHIVE_RECORDS }, (_, index) => roomId(index));
  const file = memorySource(
    "large.dat",
    writeArchive("cell", new Map(ids.map((id) => [id, room(id)]))),
  );

  let touched = 0;
  const archive = await Archive.open({
    ...file,
    read(offset, length) {
      touched += length;
      return file.read(offset, length);
    },
  });
  const [found] = await archive.read([ids[ids.length >> 1]]);
  if (!found) throw new Error("The large archive lacks a record");
  const touchedForOne = touched;

  const start = performance.now();
  await survey(archive, () => {});
  const seconds = (performance.now() - start) / 1000;
  return [
    atMost("records: bytes touched to open 800,000 and read one", touchedForOne / 1000, "KB", 100),
    reported(
      "records: read and decode 800,000 cells from memory",
      ids.length / seconds,
      "records/s",
    ),
  ];
}

export default async function measure(): Promise<Result[]> {
  return [...(await sandboxRecords()), ...(await largeArchive())];
}

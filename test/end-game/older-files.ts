import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeArchive } from "../../src/dat/archive/write-archive.ts";
import { decodeRecord, encodeRecord, recordTypeOf } from "../../src/dat/record-types.ts";
import { ITERATION_ID, iterationsUpTo } from "../../src/dat/records/iteration.ts";
import { openDatFolder } from "../../src/node/dat-folder.ts";
import { RUN } from "../patches/records.ts";

const PATCHES_BACK = { portal: 2, cell: 1 };

/** What the records were before their patch. Any other kind had not been added yet. */
const EARLIER = {
  SkillTable: ({ skills }) => {
    skills.get(RUN).name = "Plod";
  },
  Palette: ({ colours }) => colours.fill(0xffff00ff),
  LandBlock: (ground) => {
    ground.heights = ground.heights.map((height) => height + 5);
  },
  VitalTable() {},
  ExperienceTable() {},
};

/** Writes the server's files as they were some patches ago. Gives the ids that differ, by archive. */
export async function writeOlderFiles(serversDir, target) {
  mkdirSync(target, { recursive: true });
  const folder = await openDatFolder(serversDir);
  const changed = {};
  for (const [name, archive] of folder.archives) {
    const path = join(target, archive.file);
    if (!PATCHES_BACK[name]) {
      symlinkSync(join(serversDir, archive.file), path);
      continue;
    }
    const iterations = await archive.iterations();
    const ids = [...iterations.keys()];
    const records = new Map((await archive.read(ids)).map((bytes, index) => [ids[index], bytes]));
    const { total } = decodeRecord("Iteration", ITERATION_ID, records.get(ITERATION_ID));
    const older = total - PATCHES_BACK[name];
    changed[name] = ids.filter((id) => iterations.get(id) > older);
    if (changed[name].length === 0) {
      throw new Error(`No record of ${archive.file} is from its last patches: see docs/ace.md.`);
    }
    for (const id of changed[name]) {
      const type = recordTypeOf(name, id);
      const fields = EARLIER[type] && decodeRecord(type, id, records.get(id));
      EARLIER[type]?.(fields);
      if (fields) records.set(id, encodeRecord(type, id, fields));
      else records.delete(id);
    }
    records.set(ITERATION_ID, encodeRecord("Iteration", ITERATION_ID, iterationsUpTo(older)));
    writeFileSync(path, writeArchive(name, records));
  }
  await folder.close();
  return changed;
}

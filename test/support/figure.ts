import { RecordReader } from "../../src/dat/record-reader.ts";
import { MotionLibrary } from "../../src/motion/motion-library.ts";
import { addFigure } from "../../src/sandbox/content/figure/add-figure.ts";
import { FIGURE } from "../../src/sandbox/content/figure/ids.ts";
import { RecordSet } from "../../src/sandbox/content/record-set.ts";
import { Library } from "../../src/world/library.ts";
import { WorldDecoder } from "../../src/world/loading/world-decoder.ts";

const { archives } = (() => {
  const records = new RecordSet();
  addFigure(records);
  return records;
})();

/** The sandbox's human, read back from its encoded records. */
export const figureRecords = new RecordReader({
  read: async (archive, ids) => ids.map((id) => archives[archive].get(id)),
});
export const figureModel = await new Library(new WorldDecoder(figureRecords)).model(FIGURE.setup);
export const figureMotions = await new MotionLibrary(figureRecords).load(FIGURE);

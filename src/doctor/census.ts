import type { ArchiveName } from "../dat/record-source.ts";
import { PixelFormat } from "../dat/records/images/render-surface.ts";
import type { DecodedRecord } from "../dat/survey.ts";
import type { Check, Inspection } from "./check.ts";

/**
 * What the files of the game's last day hold, as the Lifestone and Dereth projects have counted
 * them. A name that is a record type's, or a pixel format's, counts those outside the high-resolution file.
 */
export const END_OF_RETAIL = {
  GfxObj: 15_318,
  polygons: 869_312,
  Setup: 5935,
  DegradeInfo: 4131,
  Surface: 6152,
  SurfaceTexture: 7221,
  "two-level textures": 3024,
  Palette: 4521,
  ClothingTable: 1917,
  RenderSurface: 20_684,
  A8R8G8B8: 12_984,
  Index16: 4182,
  Dxt1: 1971,
  R8G8B8: 1190,
  Dxt5: 127,
  "high-resolution images": 2294,
  spells: 6266,
  heritages: 13,
  LandBlock: 65_025,
  LandBlockInfo: 5346,
  EnvCell: 734_976,
  "outdoor statics": 42_942,
  buildings: 6979,
  doorways: 16_937,
} as const;

const FORMAT_NAMES = new Map(Object.entries(PixelFormat).map(([name, id]) => [id as number, name]));

function countsIn({ type, fields }: DecodedRecord): Record<string, number> {
  switch (type) {
    case "GfxObj":
      return { polygons: fields.drawing?.polygons.length ?? 0 };
    case "SurfaceTexture":
      return { "two-level textures": Number(fields.levels.length === 2) };
    case "RenderSurface":
      return { [FORMAT_NAMES.get(fields.format) ?? "unknown"]: 1 };
    case "SpellTable":
      return { spells: fields.spells.size };
    case "CharGen":
      return { heritages: fields.heritages.size };
    case "LandBlockInfo":
      return {
        "outdoor statics": fields.statics.length,
        buildings: fields.buildings.length,
        doorways: fields.buildings.flatMap(({ portals }) => portals).length,
      };
    default:
      return {};
  }
}

/** Says where files differ from retail's last. Servers do change them, so that is no fault. */
export class Census implements Inspection {
  readonly #counts = new Map<string, number>();

  add(record: DecodedRecord, archive: ArchiveName): void {
    if (archive === "highres") {
      if (record.type === "RenderSurface") this.#raise("high-resolution images", 1);
      return;
    }
    this.#raise(record.type, 1);
    for (const [name, count] of Object.entries(countsIn(record))) this.#raise(name, count);
  }

  #raise(name: string, by: number): void {
    this.#counts.set(name, this.count(name) + by);
  }

  count(name: string): number {
    return this.#counts.get(name) ?? 0;
  }

  finish(): Check {
    const facts = Object.entries(END_OF_RETAIL);
    const differences = facts
      .filter(([name, published]) => this.count(name) !== published)
      .map(([name, published]) => `${name}: ${this.count(name)}, where retail has ${published}`);
    const summary = `${facts.length - differences.length} of ${facts.length} counts are those of retail's last files`;
    return { name: "retail", ok: true, detail: [summary, ...differences].join("\n") };
  }
}

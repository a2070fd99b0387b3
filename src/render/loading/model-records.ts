import { DatError } from "../../dat/dat-error.ts";
import type { RecordReader } from "../../dat/record-reader.ts";
import { ARCHIVE_FILES } from "../../dat/record-source.ts";
import type { Surface } from "../../dat/records/images/surface.ts";
import type { DegradeInfo, GfxObj } from "../../dat/records/models/gfx-obj.ts";
import type { Polygon } from "../../dat/records/models/polygon.ts";
import { SharedCache } from "../../world/shared-cache.ts";

/** A GfxObj without its trees, which are most of it. */
export interface Drawing extends Pick<GfxObj, "surfaces" | "vertices" | "degradeInfo"> {
  readonly polygons: readonly Polygon[];
}

/** Enough to last from an arrival's plans to its meshes, so that each is read once. */
const KEPT_DRAWINGS = 512;
const KEPT_SURFACES = 2048;

/** The records that looks are planned and meshed from. */
export class ModelRecords {
  readonly #records: RecordReader;
  readonly #drawings: SharedCache<number, Drawing | undefined>;
  readonly #surfaces: SharedCache<number, Surface>;

  constructor(records: RecordReader) {
    this.#records = records;
    this.#surfaces = new SharedCache(KEPT_SURFACES, (id) => records.get("Surface", id));
    this.#drawings = new SharedCache(KEPT_DRAWINGS, async (id) => {
      const record = await records.find("GfxObj", id);
      if (!record) return undefined;
      const { surfaces, vertices, degradeInfo, drawing } = record;
      return { surfaces, vertices, degradeInfo, polygons: drawing?.polygons ?? [] };
    });
  }

  findDrawing(gfxObj: number): Promise<Drawing | undefined> {
    return this.#drawings.get(gfxObj);
  }

  async drawing(gfxObj: number): Promise<Drawing> {
    const drawing = await this.#drawings.get(gfxObj);
    if (drawing) return drawing;
    throw new DatError(ARCHIVE_FILES.portal, "there is no such GfxObj", gfxObj);
  }

  degrades(id: number): Promise<DegradeInfo | undefined> {
    return this.#records.find("DegradeInfo", id);
  }

  surface(id: number): Promise<Surface> {
    return this.#surfaces.get(id);
  }
}

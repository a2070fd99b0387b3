import type { Bitmap } from "../../dat/pixels/bitmap.ts";
import { dxtFormatOf } from "../../dat/pixels/unpack.ts";
import type { RecordReader } from "../../dat/record-reader.ts";
import type { Environment } from "../../dat/records/world/environment.ts";
import { REGION_ID, type Region } from "../../dat/records/world/region.ts";
import { Faults } from "../../world/loading/faults.ts";
import { blaming } from "../../world/loading/world-decoder.ts";
import { SharedCache } from "../../world/shared-cache.ts";
import { type Colouring, type Dyeing, Images } from "./images.ts";
import { indexedPictureOf, palettePictureOf } from "./indexed-picture.ts";
import { type LookPlan, type LookRequest, type MeshName, planLook } from "./look-plan.ts";
import { buildMesh, type MeshData } from "./mesh-data.ts";
import { ModelRecords } from "./model-records.ts";
import { type Picture, pictureOf, powerOfTwoFrom, resized, SMALLEST_SIZE } from "./picture.ts";

export interface SizeLimits {
  readonly largest: number;
  /** Whether to take the finer of a texture's two levels. */
  readonly finest: boolean;
}

export interface PictureLimits extends SizeLimits {
  /** Whether the GPU takes DXT as it is. */
  readonly compressed: boolean;
}

export interface SurfacePicture extends Picture {
  /** Under this opacity, a texel of a clip map is a hole. */
  readonly cutoff: number;
  readonly faults: readonly string[];
}

/** Retail's two thresholds. */
const CUTOFF = { paletted: 100 / 255, other: 200 / 255 };
const KEPT_ENVIRONMENTS = 32;

/** The slow half of drawing. All that it returns is plain data, so it can run in a worker. */
export class GraphicsDecoder {
  readonly #records: RecordReader;
  readonly #images: Images;
  readonly #models: ModelRecords;
  readonly #environments: SharedCache<number, Environment>;

  constructor(records: RecordReader) {
    this.#records = records;
    this.#images = new Images(records);
    this.#models = new ModelRecords(records);
    this.#environments = new SharedCache(KEPT_ENVIRONMENTS, (id) => records.get("Environment", id));
  }

  region(): Promise<Region> {
    return this.#records.get("Region", REGION_ID);
  }

  plan(request: LookRequest): Promise<LookPlan> {
    return planLook(this.#models, this.#images, request);
  }

  async mesh(name: MeshName): Promise<MeshData> {
    if ("gfxObj" in name) {
      const { vertices, polygons } = await this.#models.drawing(name.gfxObj);
      return blaming("portal", name.gfxObj, () => buildMesh(vertices, polygons));
    }
    const { structures } = await this.#environments.get(name.environment);
    return blaming("portal", name.environment, () => {
      const structure = structures.get(name.structure);
      if (!structure) throw new Error(`it has no structure ${name.structure}`);
      return buildMesh(structure.vertices, structure.polygons);
    });
  }

  /** A surface's picture, or a wearer's palette. */
  async picture(request: Colouring | Dyeing, limits: PictureLimits): Promise<SurfacePicture> {
    if ("dyes" in request) {
      const faults = new Faults();
      const colours = await this.#images.dyed(request, faults);
      return { ...palettePictureOf(colours), cutoff: 0, faults: faults.lines };
    }
    const { largest, finest, compressed } = limits;
    const image = await this.#images.stored(request.texture, finest);
    const rest = { cutoff: image.palette ? CUTOFF.paletted : CUTOFF.other, faults: [] };
    if (request.dyed && image.palette) {
      const own = await this.#images.palette(image.palette);
      const picture = blaming("portal", image.id, () => indexedPictureOf(image, own, largest));
      return { ...picture, ...rest };
    }
    const format = compressed ? dxtFormatOf(image) : undefined;
    const bitmap = await this.#images.bitmap(request, finest);
    return { ...pictureOf(bitmap, largest, format && { format, bytes: image.pixels }), ...rest };
  }

  /** Pictures of one size, which can share a texture array. One that is unreadable is grey. */
  async groundPictures(textures: readonly number[], limits: SizeLimits): Promise<GroundPictures> {
    const faults = new Faults();
    const bitmaps = await Promise.all(
      textures.map(async (texture) => {
        const bitmap = this.#images.bitmap({ texture, clipped: false }, limits.finest);
        return (await faults.survive(bitmap)) ?? GREY;
      }),
    );
    const widest = Math.max(SMALLEST_SIZE, ...bitmaps.map(({ width }) => width));
    const size = Math.min(powerOfTwoFrom(widest), limits.largest);
    const pictures = bitmaps.map((bitmap) => pictureOf(resized(bitmap, size, size), size));
    return { pictures, faults: faults.lines };
  }
}

export interface GroundPictures {
  readonly pictures: readonly Picture[];
  readonly faults: readonly string[];
}

const GREY: Bitmap = { width: 1, height: 1, rgba: Uint8Array.of(0x80, 0x80, 0x80, 0xff) };

/** A GraphicsDecoder, here or in a worker. */
export type GraphicsLoader = Pick<
  GraphicsDecoder,
  "region" | "plan" | "mesh" | "picture" | "groundPictures"
>;

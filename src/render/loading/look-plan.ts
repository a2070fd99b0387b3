import type { RecordReader } from "../../dat/record-reader.ts";
import { type Surface, SurfaceFlag } from "../../dat/records/images/surface.ts";
import type { DegradeInfo } from "../../dat/records/models/gfx-obj.ts";
import type { Cell } from "../../world/cell.ts";
import { Faults } from "../../world/loading/faults.ts";
import type { Colouring, Images } from "./images.ts";

export type MeshName = { gfxObj: number } | { environment: number; structure: number };

/** One part of a model, with whatever an object's appearance changes in it. */
export interface PartRequest {
  readonly kind: "part" | "shell";
  readonly gfxObj: number;
  /** Drawn if the files lack that: retail keeps the old limb when a server names a newer garment. */
  readonly otherwise?: number;
  readonly textures?: readonly (readonly [from: number, to: number])[];
  readonly palette?: Colouring["palette"];
}

export type LookRequest = PartRequest | ({ readonly kind: "room" } & Cell["decor"]);

export interface Material {
  /** Undefined for a solid colour. */
  readonly colouring: Colouring | undefined;
  /** Red, green, blue and opacity, from 0 to 1. */
  readonly colour: readonly number[];
  readonly blending: "opaque" | "alpha" | "additive" | "additiveAlpha";
  readonly luminosity: number;
  readonly diffuse: number;
}

export type Degrade = DegradeInfo["levels"][number];

export interface LevelPlan {
  /** Undefined where nothing is drawn. */
  readonly mesh: MeshName | undefined;
  /** By the mesh's surface indices. Undefined for one that is not drawn. */
  readonly materials: readonly (Material | undefined)[];
  readonly degrade: Degrade | undefined;
}

export interface LookPlan {
  /** Nearest first. */
  readonly levels: readonly LevelPlan[];
  readonly faults: readonly string[];
}

const LEAST_TRANSLUCENCY = 0.0002;
const GREY = 0x808080;
const UNREADABLE: Surface = { flags: 0, colour: GREY, translucency: 0, luminosity: 0, diffuse: 1 };

/** Works out which meshes and images a look needs, without making any of them. */
export async function planLook(
  records: RecordReader,
  images: Images,
  request: LookRequest,
): Promise<LookPlan> {
  const planner = new Planner(records, images, request);
  const levels = await (request.kind === "room" ? planner.room(request) : planner.part(request));
  return { levels, faults: planner.faults.lines };
}

class Planner {
  readonly faults = new Faults();
  readonly #records: RecordReader;
  readonly #images: Images;
  readonly #request: LookRequest;

  constructor(records: RecordReader, images: Images, request: LookRequest) {
    this.#records = records;
    this.#images = images;
    this.#request = request;
  }

  async room({ environment, structure, surfaces }: Cell["decor"]): Promise<LevelPlan[]> {
    const materials = await this.#materials(surfaces);
    return [{ mesh: { environment, structure }, materials, degrade: undefined }];
  }

  async part(request: PartRequest): Promise<LevelPlan[]> {
    const { gfxObj, otherwise, palette } = request;
    const record = await this.#records.find("GfxObj", gfxObj);
    if (!record && otherwise) return this.part({ kind: "part", gfxObj: otherwise, palette });
    const { degradeInfo, surfaces } = record ?? (await this.#records.get("GfxObj", gfxObj));
    const info = degradeInfo ? await this.#records.find("DegradeInfo", degradeInfo) : undefined;
    const levels = info?.levels.length
      ? await Promise.all(info.levels.map((degrade) => this.#degraded(degrade)))
      : [{ mesh: { gfxObj }, materials: await this.#materials(surfaces), degrade: undefined }];
    // A dye reaches only the parts painted against its palette; a costume keeps its own colours.
    const isDyed = palette && (await this.#basePalette(levels[0])) === palette.base;
    return isDyed ? Promise.all(levels.map((level) => this.#dyed(level, palette))) : levels;
  }

  async #degraded(degrade: Degrade): Promise<LevelPlan> {
    const { gfxObj } = degrade;
    const record = gfxObj
      ? await this.faults.survive(this.#records.get("GfxObj", gfxObj))
      : undefined;
    if (!record) return { mesh: undefined, materials: [], degrade };
    return { mesh: { gfxObj }, materials: await this.#materials(record.surfaces), degrade };
  }

  #materials(surfaces: readonly number[]): Promise<(Material | undefined)[]> {
    return Promise.all(
      surfaces.map(async (id) => {
        const surface = await this.faults.survive(this.#records.get("Surface", id));
        return surface ? this.#material(surface) : materialOf(UNREADABLE, undefined);
      }),
    );
  }

  #material(surface: Surface): Material | undefined {
    const request = this.#request;
    const { texture } = surface;
    // Retail leaves solid colours off rooms and shells, which is what keeps their doorways open.
    const isHidden = texture === undefined && request.kind !== "part";
    if (isHidden || surface.translucency >= 1) return undefined;
    const swaps = request.kind === "room" ? undefined : request.textures;
    return materialOf(surface, swaps?.findLast(([from]) => from === texture)?.[1] ?? texture);
  }

  async #paletteOf(material: Material | undefined): Promise<number | undefined> {
    const texture = material?.colouring?.texture;
    if (texture === undefined) return undefined;
    return (await this.faults.survive(this.#images.stored(texture)))?.palette;
  }

  async #basePalette({ materials }: LevelPlan): Promise<number | undefined> {
    const palettes = await Promise.all(materials.map((material) => this.#paletteOf(material)));
    return palettes.find((palette) => palette !== undefined);
  }

  async #dyed(level: LevelPlan, palette: Colouring["palette"]): Promise<LevelPlan> {
    const materials = level.materials.map(async (material) => {
      if (!material?.colouring || !(await this.#paletteOf(material))) return material;
      return { ...material, colouring: { ...material.colouring, palette } };
    });
    return { ...level, materials: await Promise.all(materials) };
  }
}

function materialOf(surface: Surface, texture: number | undefined): Material {
  const { flags, colour = 0xffffff, translucency, luminosity, diffuse } = surface;
  const clipped = (flags & SurfaceFlag.ClipMap) !== 0;
  const channel = (shift: number): number => ((colour >>> shift) & 0xff) / 0xff;
  return {
    colouring: texture === undefined ? undefined : { texture, clipped },
    colour: [channel(16), channel(8), channel(0), 1 - translucency],
    blending: blendingOf(surface),
    luminosity,
    diffuse,
  };
}

function blendingOf({ flags, translucency }: Surface): Material["blending"] {
  const alphaFlags = SurfaceFlag.Alpha | SurfaceFlag.InverseAlpha | SurfaceFlag.Translucent;
  const usesAlpha = (flags & alphaFlags) !== 0 || translucency > LEAST_TRANSLUCENCY;
  if (flags & SurfaceFlag.Additive) return usesAlpha ? "additiveAlpha" : "additive";
  return usesAlpha ? "alpha" : "opaque";
}

import { type Surface, SurfaceFlag } from "../../dat/records/images/surface.ts";
import type { DegradeInfo } from "../../dat/records/models/gfx-obj.ts";
import type { Cell } from "../../world/cell.ts";
import { Faults } from "../../world/loading/faults.ts";
import type { Colouring, Images } from "./images.ts";
import type { Drawing, ModelRecords } from "./model-records.ts";

export type MeshName = { gfxObj: number } | { environment: number; structure: number };

/** One part of a model, with whatever an object's appearance changes in it. */
export interface PartRequest {
  readonly kind: "part" | "shell";
  readonly gfxObj: number;
  /** Drawn if the files lack that: retail keeps the old limb when a server names a newer garment. */
  readonly otherwise?: number;
  readonly textures?: readonly (readonly [from: number, to: number])[];
  /** The palette that its wearer dyes. The dyes are no part of a look, so that wearers share it. */
  readonly basePalette?: number;
}

export type LookRequest = PartRequest | ({ readonly kind: "room" } & Cell["decor"]);

export interface Material {
  /** Undefined for a solid colour. */
  readonly colouring: Colouring | undefined;
  /** Red, green, blue and opacity, from 0 to 1. */
  readonly colour: readonly number[];
  readonly blending: "opaque" | "alpha" | "additive" | "additiveAlpha";
  /** Whether its fainter texels are holes. */
  readonly isCut: boolean;
  /** Which detail picture is laid over it. */
  readonly detail: "shell" | "room" | undefined;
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

interface StoredLevel extends Omit<LevelPlan, "materials"> {
  readonly surfaces: readonly Surface[];
}

const LEAST_TRANSLUCENCY = 0.0002;
const GREY = 0x808080;
const UNREADABLE: Surface = { flags: 0, colour: GREY, translucency: 0, luminosity: 0, diffuse: 1 };

/** Works out which meshes and images a look needs, without making any of them. */
export async function planLook(
  records: ModelRecords,
  images: Images,
  request: LookRequest,
): Promise<LookPlan> {
  const planner = new Planner(records, images, request);
  const levels = await (request.kind === "room" ? planner.room(request) : planner.part(request));
  return { levels, faults: planner.faults.lines };
}

class Planner {
  readonly faults = new Faults();
  readonly #records: ModelRecords;
  readonly #images: Images;
  readonly #request: LookRequest;

  constructor(records: ModelRecords, images: Images, request: LookRequest) {
    this.#records = records;
    this.#images = images;
    this.#request = request;
  }

  async room({ environment, structure, surfaces }: Cell["decor"]): Promise<LevelPlan[]> {
    const materials = await this.#materials(await this.#surfaces(surfaces), false);
    return [{ mesh: { environment, structure }, materials, degrade: undefined }];
  }

  async part(request: PartRequest): Promise<LevelPlan[]> {
    const { gfxObj, otherwise, basePalette } = request;
    const record = otherwise
      ? await this.faults.survive(this.#records.findDrawing(gfxObj))
      : await this.#records.drawing(gfxObj);
    if (!record) return this.part({ kind: "part", gfxObj: otherwise as number, basePalette });
    const levels = await this.#levels(gfxObj, record);
    // A dye reaches only the parts painted against its palette; a costume keeps its own colours.
    const isDyed = !!basePalette && (await this.#basePalette(levels[0].surfaces)) === basePalette;
    return Promise.all(
      levels.map(async ({ surfaces, ...level }) => ({
        ...level,
        materials: await this.#materials(surfaces, isDyed),
      })),
    );
  }

  async #levels(gfxObj: number, { degradeInfo, surfaces }: Drawing): Promise<StoredLevel[]> {
    const info = degradeInfo
      ? await this.faults.survive(this.#records.degrades(degradeInfo))
      : undefined;
    if (info?.levels.length) return Promise.all(info.levels.map((each) => this.#degraded(each)));
    return [{ mesh: { gfxObj }, surfaces: await this.#surfaces(surfaces), degrade: undefined }];
  }

  async #degraded(degrade: Degrade): Promise<StoredLevel> {
    const { gfxObj } = degrade;
    const record = gfxObj ? await this.faults.survive(this.#records.drawing(gfxObj)) : undefined;
    if (!record) return { mesh: undefined, surfaces: [], degrade };
    return { mesh: { gfxObj }, surfaces: await this.#surfaces(record.surfaces), degrade };
  }

  #surfaces(ids: readonly number[]): Promise<Surface[]> {
    const read = (id: number) => this.faults.survive(this.#records.surface(id));
    return Promise.all(ids.map(async (id) => (await read(id)) ?? UNREADABLE));
  }

  #materials(surfaces: readonly Surface[], isDyed: boolean): Promise<(Material | undefined)[]> {
    return Promise.all(surfaces.map((surface) => this.#material(surface, isDyed)));
  }

  async #material(surface: Surface, isDyed: boolean): Promise<Material | undefined> {
    const request = this.#request;
    if (surface.translucency >= 1) return undefined;
    if (surface.texture === undefined) {
      // Retail leaves solid colours off rooms and shells, which is what keeps their doorways open.
      const isShown = request.kind === "part" || surface === UNREADABLE;
      return isShown ? materialOf(surface, undefined) : undefined;
    }
    const swaps = request.kind === "room" ? undefined : request.textures;
    const texture = swaps?.findLast(([from]) => from === surface.texture)?.[1] ?? surface.texture;
    const clipped = (surface.flags & SurfaceFlag.ClipMap) !== 0;
    const dyed = isDyed && (await this.#paletteOf(texture)) ? true : undefined;
    const material = materialOf(surface, { texture, clipped, dyed });
    const isPlainWall = request.kind !== "part" && material.blending === "opaque" && !clipped;
    return isPlainWall ? { ...material, detail: request.kind } : material;
  }

  async #paletteOf(texture: number | undefined): Promise<number | undefined> {
    if (texture === undefined) return undefined;
    return (await this.faults.survive(this.#images.stored(texture)))?.palette;
  }

  /** Retail fixes it from the mesh's own pictures, before any is swapped. */
  async #basePalette(surfaces: readonly Surface[]): Promise<number | undefined> {
    const palettes = await Promise.all(surfaces.map(({ texture }) => this.#paletteOf(texture)));
    return palettes.find((palette) => palette !== undefined);
  }
}

function materialOf(surface: Surface, colouring: Colouring | undefined): Material {
  const { colour = 0xffffff, translucency, luminosity, diffuse } = surface;
  const channel = (shift: number): number => ((colour >>> shift) & 0xff) / 0xff;
  return {
    colouring,
    colour: [channel(16), channel(8), channel(0), 1 - translucency],
    blending: blendingOf(surface),
    isCut: colouring?.clipped === true && !isTranslucent(surface),
    detail: undefined,
    luminosity,
    diffuse,
  };
}

function isTranslucent({ flags, translucency }: Surface): boolean {
  return (flags & SurfaceFlag.Translucent) !== 0 || translucency > LEAST_TRANSLUCENCY;
}

function blendingOf(surface: Surface): Material["blending"] {
  const { flags } = surface;
  // Translucency replaces a clip map's test, and whatever blending went with it.
  if (flags & SurfaceFlag.ClipMap && isTranslucent(surface)) return "alpha";
  const usesAlpha =
    flags & (SurfaceFlag.Alpha | SurfaceFlag.InverseAlpha) || isTranslucent(surface);
  if (flags & SurfaceFlag.Additive) return usesAlpha ? "additiveAlpha" : "additive";
  return usesAlpha ? "alpha" : "opaque";
}

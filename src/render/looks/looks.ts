import type { Device } from "../gpu/device.ts";
import { MeshStore, type StoredMesh } from "../gpu/mesh-store.ts";
import { TextureStore } from "../gpu/texture-store.ts";
import type { GraphicsLoader } from "../loading/graphics-decoder.ts";
import type { Colouring } from "../loading/images.ts";
import type { LevelPlan, LookRequest, MeshName } from "../loading/look-plan.ts";
import type { MeshData } from "../loading/mesh-data.ts";
import { pictureOf } from "../loading/picture.ts";
import type { Quality } from "../quality.ts";
import type { WorkQueue } from "../work-queue.ts";
import { type Look, levelOf, lookOf, type Paint, type Piece, pieceOf, rangeOf } from "./look.ts";
import { type Lease, Pool } from "./pool.ts";

/** What every part of the renderer that loads something needs. */
export interface Workshop {
  readonly device: Device;
  readonly loader: GraphicsLoader;
  readonly work: WorkQueue;
  readonly quality: Quality;
  warn(problem: unknown): void;
}

type GpuMesh = StoredMesh & Pick<MeshData, "subsets" | "reach">;

interface Parts {
  readonly meshes: Lease<GpuMesh>[];
  readonly paints: Lease<Paint>[];
}

const SPARE_LOOKS = 256;
const WHITE = { width: 1, height: 1, rgba: Uint8Array.of(0xff, 0xff, 0xff, 0xff) };

/** Loads looks, sharing their meshes and pictures on the GPU for as long as any is in use. */
export class Looks extends Pool<LookRequest, Look> {
  readonly vertexArray: WebGLVertexArrayObject;

  constructor(workshop: Workshop) {
    const maker = new LookMaker(workshop);
    super({
      create: (request) => maker.create(request),
      destroy: (look) => maker.destroy(look),
      failed: workshop.warn,
      spare: SPARE_LOOKS,
    });
    this.vertexArray = maker.meshStore.vertexArray;
  }
}

class LookMaker {
  readonly meshStore: MeshStore;
  readonly #workshop: Workshop;
  readonly #meshes: Pool<MeshName, GpuMesh>;
  readonly #paints: Pool<Colouring, Paint>;
  /** Solid colours tint this, so that they need no shader of their own. */
  readonly #white: Paint;
  readonly #partsOf = new Map<Look, Parts>();

  constructor(workshop: Workshop) {
    const { device, loader, work, quality, warn } = workshop;
    const meshStore = new MeshStore(device);
    const textureStore = new TextureStore(device);
    const limits = { largest: quality.largestTexture, compressed: device.s3tc !== null };
    this.meshStore = meshStore;
    this.#workshop = workshop;
    this.#white = { ...textureStore.add(pictureOf(WHITE, Infinity)), share: [1, 1], cutoff: 0 };
    this.#meshes = new Pool({
      async create(name) {
        const mesh = await loader.mesh(name);
        return work.add(() => ({
          ...meshStore.add(mesh),
          subsets: mesh.subsets,
          reach: mesh.reach,
        }));
      },
      destroy: (mesh) => meshStore.remove(mesh),
      failed: warn,
      spare: 0,
    });
    this.#paints = new Pool({
      async create(colouring) {
        const picture = await loader.picture(colouring, limits);
        const { share, cutoff } = picture;
        return work.add(() => ({ ...textureStore.add(picture), share, cutoff }));
      },
      destroy: (paint) => textureStore.remove(paint),
      failed: warn,
      spare: 0,
    });
  }

  async create(request: LookRequest): Promise<Look> {
    const { loader, quality, warn } = this.#workshop;
    const plan = await loader.plan(request);
    plan.faults.forEach(warn);
    const parts: Parts = { meshes: [], paints: [] };
    const levels = await Promise.all(
      plan.levels.map(async (level, index) => {
        const { degrade } = level;
        const isLast = index === plan.levels.length - 1;
        const range = degrade && !isLast ? rangeOf(degrade, quality.detail) : Infinity;
        return levelOf(await this.#pieces(level, parts), range, degrade?.mode ?? 0);
      }),
    );
    const look = lookOf(levels, Math.max(0, ...parts.meshes.map(({ value }) => value?.reach ?? 0)));
    this.#partsOf.set(look, parts);
    return look;
  }

  destroy(look: Look): void {
    const { meshes, paints } = this.#partsOf.get(look) as Parts;
    this.#partsOf.delete(look);
    for (const mesh of meshes) this.#meshes.release(mesh);
    for (const paint of paints) this.#paints.release(paint);
  }

  async #pieces({ mesh: name, materials }: LevelPlan, parts: Parts): Promise<Piece[]> {
    if (!name) return [];
    const lease = this.#meshes.acquire(name);
    const paints = materials.map((each) => each?.colouring && this.#paints.acquire(each.colouring));
    parts.meshes.push(lease);
    parts.paints.push(...paints.filter((paint) => paint !== undefined));
    const [mesh] = await Promise.all([lease.loaded, ...paints.map((paint) => paint?.loaded)]);
    if (!mesh) return [];
    return mesh.subsets.flatMap((subset) => {
      const material = materials[subset.surface];
      if (!material || (material.colouring && subset.mapping === "none")) return [];
      const paint = paints[subset.surface]?.value ?? this.#white;
      return [pieceOf(subset, mesh.indices.start, material, paint)];
    });
  }
}

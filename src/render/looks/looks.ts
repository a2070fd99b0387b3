import { RecentMap } from "../../common/recent-map.ts";
import type { Device } from "../gpu/device.ts";
import { MeshStore, type StoredMesh } from "../gpu/mesh-store.ts";
import type { GraphicsLoader } from "../loading/graphics-decoder.ts";
import type { LevelPlan, LookPlan, LookRequest, MeshName } from "../loading/look-plan.ts";
import type { MeshData } from "../loading/mesh-data.ts";
import type { Quality } from "../quality.ts";
import type { WorkQueue } from "../work-queue.ts";
import { type Look, levelOf, lookOf, type Paint, type Piece, pieceOf, rangeOf } from "./look.ts";
import { Paints } from "./paints.ts";
import { PLACEHOLDER_MATERIAL, PLACEHOLDER_MESH, unpainted } from "./placeholders.ts";
import { type Lease, Pool } from "./pool.ts";

/** What every part of the renderer that loads something needs. */
export interface Workshop {
  readonly device: Device;
  readonly loader: GraphicsLoader;
  readonly work: WorkQueue;
  readonly quality: Quality;
  warn(problem: unknown): void;
}

type GpuMesh = StoredMesh & Pick<MeshData, "subsets" | "reach"> & { readonly bytes: number };

interface Parts {
  readonly meshes: Lease<GpuMesh>[];
  readonly paints: Lease<Paint>[];
}

/** A look counts all its meshes and pictures, shared or not, so the spares really take less. */
const SPARE_BYTES = 16 << 20;
/** Of the GPU's bytes, what meshes may take that no look has any more. */
const SPARE_MESHES = 1 / 32;
const LEAST_MESH_BYTES = 2 << 10;
/** With its plan, a look whose meshes and pictures are still there is made again at once. */
const KEPT_PLANS = 2048;

/** Loads looks, sharing their meshes and pictures on the GPU for as long as any is in use. */
export class Looks extends Pool<LookRequest, Look> {
  readonly vertexArray: WebGLVertexArrayObject;
  readonly paints: Paints;
  readonly #meshes: Pool<MeshName, GpuMesh>;

  constructor(workshop: Workshop) {
    const paints = new Paints(workshop, () => this.dropSpares());
    const maker = new LookMaker(workshop, paints);
    super({
      create: (request, giveUp) => maker.create(request, giveUp),
      destroy: (look) => maker.destroy(look),
      failed: workshop.warn,
      spareBytes: SPARE_BYTES,
    });
    this.vertexArray = maker.meshStore.vertexArray;
    this.paints = paints;
    this.#meshes = maker.meshes;
  }

  /** Lets go of all that is only kept in case it is wanted again. */
  dropSpares(): void {
    for (const pool of [this, this.#meshes, this.paints.pictures]) pool.trim(0);
  }
}

class LookMaker {
  readonly meshStore: MeshStore;
  readonly meshes: Pool<MeshName, GpuMesh>;
  readonly #workshop: Workshop;
  readonly #plans = new RecentMap<string, LookPlan>(KEPT_PLANS);
  readonly #paints: Paints;
  readonly #placeholder: GpuMesh;
  readonly #partsOf = new Map<Look, Parts>();

  constructor(workshop: Workshop, paints: Paints) {
    const { device, loader, work, quality, warn } = workshop;
    this.meshStore = new MeshStore(device);
    this.#workshop = workshop;
    this.#paints = paints;
    this.#placeholder = this.#store(PLACEHOLDER_MESH);
    this.meshes = new Pool({
      create: (name) => loader.mesh(name).then((mesh) => work.add(() => this.#store(mesh))),
      destroy: (mesh) => this.meshStore.remove(mesh),
      failed: warn,
      spareBytes: quality.gpuBytes * SPARE_MESHES,
      leastBytes: LEAST_MESH_BYTES,
    });
  }

  async create(request: LookRequest, giveUp: () => boolean): Promise<Look | undefined> {
    const { loader, work, quality, warn } = this.#workshop;
    const key = JSON.stringify(request);
    // One chore may ask for dozens, which would take all of a frame's budget and as much again.
    const plan = await work.soon(() => this.#plans.get(key) ?? loader.plan(request));
    this.#plans.set(key, plan);
    // After a teleport, what was asked for at the last place would hold up the new one's.
    if (giveUp()) return undefined;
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
    const reaches = parts.meshes.map(({ value = this.#placeholder }) => value.reach);
    const held = [...new Set([...parts.meshes, ...parts.paints])];
    const bytes = held.reduce((sum, { value }) => sum + (value?.bytes ?? 0), 0);
    const look = lookOf(levels, Math.max(0, ...reaches), bytes);
    this.#partsOf.set(look, parts);
    return look;
  }

  destroy(look: Look): void {
    const { meshes, paints } = this.#partsOf.get(look) as Parts;
    this.#partsOf.delete(look);
    for (const mesh of meshes) this.meshes.release(mesh);
    for (const paint of paints) this.#paints.pictures.release(paint);
  }

  #store(mesh: MeshData): GpuMesh {
    const { vertices, indices, subsets, reach } = mesh;
    const bytes = vertices.byteLength + indices.byteLength;
    return { ...this.meshStore.add(mesh), subsets, reach, bytes };
  }

  async #pieces({ mesh: name, materials }: LevelPlan, parts: Parts): Promise<Piece[]> {
    if (!name) return [];
    const { pictures, white } = this.#paints;
    const lease = this.meshes.acquire(name);
    const paints = materials.map((each) => each?.colouring && pictures.acquire(each.colouring));
    parts.meshes.push(lease);
    parts.paints.push(...paints.filter((paint) => paint !== undefined));
    const [mesh] = await Promise.all([lease.loaded, ...paints.map((paint) => paint?.loaded)]);
    if (!mesh) {
      const { subsets, indices } = this.#placeholder;
      return [pieceOf(subsets[0], indices.start, PLACEHOLDER_MATERIAL, white)];
    }
    return mesh.subsets.flatMap((subset) => {
      const material = materials[subset.surface];
      if (!material || (material.colouring && subset.mapping === "none")) return [];
      const paint = paints[subset.surface]?.value;
      const shown = material.colouring && !paint ? unpainted(material) : material;
      return [pieceOf(subset, mesh.indices.start, shown, paint ?? white)];
    });
  }
}

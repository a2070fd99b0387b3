import type { Device } from "../gpu/device.ts";
import { MeshStore, type StoredMesh } from "../gpu/mesh-store.ts";
import type { GraphicsLoader } from "../loading/graphics-decoder.ts";
import type { LevelPlan, LookRequest, MeshName } from "../loading/look-plan.ts";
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
const SPARE_BYTES = 48 << 20;

/** Loads looks, sharing their meshes and pictures on the GPU for as long as any is in use. */
export class Looks extends Pool<LookRequest, Look> {
  readonly vertexArray: WebGLVertexArrayObject;
  readonly paints: Paints;

  constructor(workshop: Workshop) {
    const paints = new Paints(workshop, () => this.trim(0));
    const maker = new LookMaker(workshop, paints);
    super({
      create: (request) => maker.create(request),
      destroy: (look) => maker.destroy(look),
      failed: workshop.warn,
      spareBytes: SPARE_BYTES,
    });
    this.vertexArray = maker.meshStore.vertexArray;
    this.paints = paints;
  }
}

class LookMaker {
  readonly meshStore: MeshStore;
  readonly #workshop: Workshop;
  readonly #meshes: Pool<MeshName, GpuMesh>;
  readonly #paints: Paints;
  readonly #placeholder: GpuMesh;
  readonly #partsOf = new Map<Look, Parts>();

  constructor(workshop: Workshop, paints: Paints) {
    const { device, loader, work, warn } = workshop;
    this.meshStore = new MeshStore(device);
    this.#workshop = workshop;
    this.#paints = paints;
    this.#placeholder = this.#store(PLACEHOLDER_MESH);
    this.#meshes = new Pool({
      create: (name) => loader.mesh(name).then((mesh) => work.add(() => this.#store(mesh))),
      destroy: (mesh) => this.meshStore.remove(mesh),
      failed: warn,
      spareBytes: 0,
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
    for (const mesh of meshes) this.#meshes.release(mesh);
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
    const lease = this.#meshes.acquire(name);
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

import { FrameList } from "../frame-list.ts";
import type { Device, Uniforms } from "../gpu/device.ts";
import { DyeTable } from "../gpu/dye-table.ts";
import { FloatTable } from "../gpu/float-textures.ts";
import { MultiDraw } from "../gpu/multi-draw.ts";
import type { Page, Piece, PieceGroup } from "../looks/look.ts";
import type { Programs } from "../shaders/programs.ts";
import type { Queue } from "./queue.ts";

/** The draws of one pass: a stretch of the frame's draw list. */
export class Span {
  first = 0;
  end = 0;
}

/** The draws that use one page, gathered so that they can go in one call. */
class Bucket {
  readonly pieces = new FrameList<Piece>();
  readonly firstInstances = new FrameList<number>();
  readonly instanceCounts = new FrameList<number>();
}

/**
 * Turns queues into few draw calls. A draw is one piece for a run of instances; draws that follow
 * each other and use one texture page make one call. Nothing here lasts beyond the frame.
 */
export class DrawList {
  /** The instance numbers of each draw, side by side. */
  readonly order: FloatTable;
  /** Each draw's material, and where its instances begin in `order`. */
  readonly records: FloatTable;
  readonly #device: Device;
  readonly #programs: Programs;
  readonly #draws: MultiDraw;
  readonly #pages: Page[] = [];
  readonly #groups = new FrameList<PieceGroup>();
  readonly #buckets = new WeakMap<Page, Bucket>();
  readonly #filled = new FrameList<Bucket>();
  readonly #uniforms: { page?: WebGLTexture } = {};

  constructor(device: Device, programs: Programs) {
    this.#programs = programs;
    this.#device = device;
    this.#draws = new MultiDraw(device);
    this.order = new FloatTable(device);
    this.records = new FloatTable(device);
  }

  clear(): void {
    this.order.length = 0;
    this.records.length = 0;
    this.#draws.count = 0;
  }

  /** For a pass that may be drawn in any order. */
  batch(queue: Queue, span: Span): void {
    span.first = this.#draws.count;
    this.#sortByGroup(queue);
    const filled = this.#filled;
    for (let index = 0; index < filled.count; index++) {
      const { pieces, firstInstances, instanceCounts } = filled.items[index];
      for (let at = 0; at < pieces.count; at++) {
        this.#add(pieces.items[at], firstInstances.items[at], instanceCounts.items[at]);
      }
      pieces.count = 0;
      firstInstances.count = 0;
      instanceCounts.count = 0;
    }
    filled.count = 0;
    span.end = this.#draws.count;
  }

  inOrder(queue: Queue, span: Span): void {
    span.first = this.#draws.count;
    for (let index = 0; index < queue.count; index++) {
      const place = this.order.reserve(1);
      this.order.values[place] = queue.instances[index];
      const { pieces } = queue.groups[index];
      for (let at = 0; at < pieces.length; at++) this.#add(pieces[at], place, 1);
    }
    span.end = this.#draws.count;
  }

  /** Draws within the pass that has begun, with the uniforms that it began with. */
  submit({ first, end }: Span, uniforms: Uniforms): void {
    const { meshes, dyedMeshes } = this.#programs;
    const pages = this.#pages;
    let program = meshes;
    let start = first;
    for (let next = first + 1; next <= end; next++) {
      if (next < end && pages[next] === pages[start]) continue;
      const needed = pages[start] instanceof DyeTable ? dyedMeshes : meshes;
      if (needed !== program) this.#device.use(needed, uniforms);
      program = needed;
      this.#uniforms.page = pages[start].texture;
      this.#device.set(this.#uniforms);
      this.#draws.submit(start, next - start);
      start = next;
    }
  }

  /** A counting sort. A group's tally is first its number of instances, then its next free place. */
  #sortByGroup({ groups, instances, count }: Queue): void {
    const distinct = this.#groups;
    distinct.count = 0;
    for (let index = 0; index < count; index++) {
      if (groups[index].tally++ === 0) distinct.push(groups[index]);
    }
    for (let index = 0; index < distinct.count; index++) {
      const group = distinct.items[index];
      const place = this.order.reserve(group.tally);
      const { pieces, tally } = group;
      for (let at = 0; at < pieces.length; at++) this.#file(pieces[at], place, tally);
      group.tally = place;
    }
    const { values } = this.order;
    for (let index = 0; index < count; index++) values[groups[index].tally++] = instances[index];
    for (let index = 0; index < distinct.count; index++) distinct.items[index].tally = 0;
  }

  #file(piece: Piece, firstInstance: number, instanceCount: number): void {
    let bucket = this.#buckets.get(piece.page);
    if (!bucket) {
      bucket = new Bucket();
      this.#buckets.set(piece.page, bucket);
    }
    if (bucket.pieces.count === 0) this.#filled.push(bucket);
    bucket.pieces.push(piece);
    bucket.firstInstances.push(firstInstance);
    bucket.instanceCounts.push(instanceCount);
  }

  #add(piece: Piece, firstInstance: number, instanceCount: number): void {
    const { record } = piece;
    const at = this.records.reserve(record.length);
    const { values } = this.records;
    values[at] = firstInstance;
    // For so few, a loop is quicker than `set`.
    for (let index = 1; index < record.length; index++) values[at + index] = record[index];
    this.#pages[this.#draws.count] = piece.page;
    this.#draws.add(piece.firstIndex, piece.indexCount, instanceCount);
  }
}

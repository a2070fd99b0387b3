import { FLOATS_PER_VERTEX, type MeshData } from "../loading/mesh-data.ts";
import type { Device } from "./device.ts";
import { type Range, RangeAllocator } from "./range-allocator.ts";

const VERTEX_BYTES = FLOATS_PER_VERTEX * 4;
const FIRST_CAPACITY = 1 << 20;
const LARGEST_GROWTH = 8 << 20;

/** A buffer that is handed out in runs, and grows when it is full. */
class Arena {
  buffer: WebGLBuffer;
  readonly ranges = new RangeAllocator();
  readonly #device: Device;
  readonly #target: number;
  readonly #slotBytes: number;
  #capacity = FIRST_CAPACITY;

  constructor(device: Device, target: number, slotBytes: number) {
    this.#device = device;
    this.#target = target;
    this.#slotBytes = slotBytes;
    this.buffer = this.#create();
  }

  /** Makes sure that so many more bytes will fit. Throws if the GPU has no room. */
  reserve(bytes: number): void {
    const trial = this.ranges.allocate(bytes / this.#slotBytes);
    const lack = this.ranges.end * this.#slotBytes - this.#capacity;
    this.ranges.release(trial);
    if (lack <= 0) return;
    const room = this.#device.room(true);
    if (lack > room) throw new Error("The GPU has no room for more meshes, so some are left out.");
    this.#grow(Math.max(lack, Math.min(this.#capacity, LARGEST_GROWTH, Math.floor(room))));
  }

  /** Leaves the buffer bound. */
  add(values: Float32Array | Uint32Array): Range {
    const { gl } = this.#device;
    const range = this.ranges.allocate(values.byteLength / this.#slotBytes);
    gl.bindBuffer(this.#target, this.buffer);
    gl.bufferSubData(this.#target, range.start * this.#slotBytes, values);
    return range;
  }

  #create(): WebGLBuffer {
    const { gl } = this.#device;
    const buffer = this.#device.createBuffer(this.#capacity);
    gl.bindBuffer(this.#target, buffer);
    gl.bufferData(this.#target, this.#capacity, gl.STATIC_DRAW);
    return buffer;
  }

  #grow(growth: number): void {
    const { gl } = this.#device;
    const full = this.buffer;
    const bytes = this.#capacity;
    this.#capacity += growth;
    this.buffer = this.#create();
    gl.bindBuffer(gl.COPY_READ_BUFFER, full);
    gl.copyBufferSubData(gl.COPY_READ_BUFFER, this.#target, 0, 0, bytes);
    this.#device.deleteBuffer(full, bytes);
  }
}

export interface StoredMesh {
  readonly vertices: Range;
  readonly indices: Range;
}

/** Every mesh in one pair of buffers, so that one call can draw any of them. */
export class MeshStore {
  readonly vertexArray: WebGLVertexArrayObject;
  readonly #gl: WebGL2RenderingContext;
  readonly #vertices: Arena;
  readonly #indices: Arena;

  constructor(device: Device) {
    const { gl } = device;
    this.#gl = gl;
    this.vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.vertexArray);
    this.#vertices = new Arena(device, gl.ARRAY_BUFFER, VERTEX_BYTES);
    this.#indices = new Arena(device, gl.ELEMENT_ARRAY_BUFFER, 4);
  }

  add(mesh: MeshData): StoredMesh {
    const gl = this.#gl;
    gl.bindVertexArray(this.vertexArray);
    // Indices first: a failure must not leave the attributes on a vertex buffer that was replaced.
    this.#indices.reserve(mesh.indices.byteLength);
    this.#vertices.reserve(mesh.vertices.byteLength);
    const vertices = this.#vertices.add(mesh.vertices);
    // WebGL has no base vertex, so the indices themselves say where the vertices went.
    const indices = this.#indices.add(mesh.indices.map((index) => index + vertices.start));
    pointAttributes(gl, [3, 3, 2]);
    return { vertices, indices };
  }

  remove({ vertices, indices }: StoredMesh): void {
    this.#vertices.ranges.release(vertices);
    this.#indices.ranges.release(indices);
  }
}

/** Describes the bound buffer as interleaved floats, with an attribute for each size. */
export function pointAttributes(gl: WebGL2RenderingContext, sizes: readonly number[]): void {
  const stride = sizes.reduce((sum, size) => sum + size) * 4;
  let offset = 0;
  for (const [location, size] of sizes.entries()) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, gl.FLOAT, false, stride, offset);
    offset += size * 4;
  }
}

import type { Device } from "./device.ts";

const INDEX_BYTES = 4;

function doubled(values: Int32Array): Int32Array {
  const grown = new Int32Array(values.length * 2);
  grown.set(values);
  return grown;
}

/** Indexed, instanced draws. A shader finds its draw's number as `firstDraw + DRAW_ID`. */
export class MultiDraw {
  count = 0;
  readonly #device: Device;
  readonly #uniforms = { firstDraw: 0 };
  #offsets: Int32Array = new Int32Array(256);
  #indices: Int32Array = new Int32Array(256);
  #instances: Int32Array = new Int32Array(256);

  constructor(device: Device) {
    this.#device = device;
  }

  add(firstIndex: number, indexCount: number, instanceCount: number): void {
    if (this.count === this.#offsets.length) {
      this.#offsets = doubled(this.#offsets);
      this.#indices = doubled(this.#indices);
      this.#instances = doubled(this.#instances);
    }
    this.#offsets[this.count] = firstIndex * INDEX_BYTES;
    this.#indices[this.count] = indexCount;
    this.#instances[this.count++] = instanceCount;
  }

  submit(first: number, count: number): void {
    const { gl, multiDraw } = this.#device;
    if (!multiDraw) {
      for (let draw = first; draw < first + count; draw++) this.#submitOne(draw);
      return;
    }
    this.#begin(first, count);
    // biome-ignore format: each list beside its offset
    multiDraw.multiDrawElementsInstancedWEBGL(
      gl.TRIANGLES,
      this.#indices, first,
      gl.UNSIGNED_INT,
      this.#offsets, first,
      this.#instances, first,
      count,
    );
  }

  #submitOne(draw: number): void {
    const { gl } = this.#device;
    this.#begin(draw, 1);
    const [indices, offset] = [this.#indices[draw], this.#offsets[draw]];
    gl.drawElementsInstanced(gl.TRIANGLES, indices, gl.UNSIGNED_INT, offset, this.#instances[draw]);
  }

  #begin(first: number, count: number): void {
    let corners = 0;
    for (let draw = first; draw < first + count; draw++) {
      corners += this.#indices[draw] * this.#instances[draw];
    }
    this.#uniforms.firstDraw = first;
    this.#device.set(this.#uniforms);
    this.#device.count(count, corners / 3);
  }
}

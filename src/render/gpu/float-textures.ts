import type { Device } from "./device.ts";

/** In texels. `fetch` in shaders/frame.glsl relies on it. */
const TABLE_WIDTH = 1024;
const FLOATS_PER_ROW = TABLE_WIDTH * 4;

/** A grid of four-float texels that shaders read by position. */
export class FloatGrid {
  readonly texture: WebGLTexture;
  readonly #device: Device;
  readonly #bytes: number;

  constructor(device: Device, width: number, height: number) {
    const { gl } = device;
    this.#device = device;
    this.#bytes = width * height * 16;
    this.texture = device.createTexture(this.#bytes);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  write(x: number, y: number, width: number, height: number, values: Float32Array): void {
    const { gl } = this.#device;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.FLOAT, values);
  }

  dispose(): void {
    this.#device.deleteTexture(this.texture, this.#bytes);
  }
}

/** A run of floats that is written anew each frame, for shaders to read by index. */
export class FloatTable {
  /** Replaced when the table grows, so read it after `reserve`. */
  values = new Float32Array(FLOATS_PER_ROW);
  length = 0;
  readonly #device: Device;
  #grid: FloatGrid;
  #gridRows = 1;

  constructor(device: Device) {
    this.#device = device;
    this.#grid = new FloatGrid(device, TABLE_WIDTH, 1);
  }

  /** Makes room for more floats, and returns the index of the first. */
  reserve(floats: number): number {
    const start = this.length;
    this.length += floats;
    while (this.length > this.values.length) {
      const grown = new Float32Array(this.values.length * 2);
      grown.set(this.values);
      this.values = grown;
    }
    return start;
  }

  upload(): WebGLTexture {
    const capacity = this.values.length / FLOATS_PER_ROW;
    if (capacity > this.#gridRows) {
      this.#grid.dispose();
      this.#grid = new FloatGrid(this.#device, TABLE_WIDTH, capacity);
      this.#gridRows = capacity;
    }
    const rows = Math.ceil(this.length / FLOATS_PER_ROW);
    if (rows > 0) this.#grid.write(0, 0, TABLE_WIDTH, rows, this.values);
    return this.#grid.texture;
  }
}

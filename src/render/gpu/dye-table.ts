import { PALETTE_SIZE } from "../loading/images.ts";
import { bytesOf, isSmall, type Picture } from "../loading/picture.ts";
import type { Device } from "./device.ts";
import { type Range, RangeAllocator } from "./range-allocator.ts";

export const DYE_ROW_BYTES = PALETTE_SIZE * 4;
/** It grows and shrinks by this many. */
const ROWS_A_STEP = 256;
/** So that a row's number fits beside an instance's opacity. */
const MOST_ROWS = 1 << 16;
/** Of its rows, what is kept for palettes and small pictures. */
const RESERVE = 1 / 8;

/**
 * Every wearer's palette, a row each, and the indexed pictures that they colour, each laid end to
 * end along its rows. shaders/dyes.glsl filters those itself, so one texture, and one draw call,
 * serves every size.
 */
export class DyeTable {
  /** Replaced when it grows or shrinks. */
  texture: WebGLTexture;
  readonly #device: Device;
  readonly #rows = new RangeAllocator();
  readonly #mostRows: number;
  #capacity = ROWS_A_STEP;

  constructor(device: Device) {
    const { gl } = device;
    this.#device = device;
    this.#mostRows = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), MOST_ROWS);
    this.texture = this.#create();
    // The first row is grey, for a wearer whose own palette could not be had.
    const grey = new Uint8Array(DYE_ROW_BYTES).map((_, at) => (at % 4 === 3 ? 0xff : 0x80));
    this.#write(this.#rows.allocate(1), grey);
  }

  /** Undefined if there is no room. */
  add(picture: Picture): Range | undefined {
    const rows = this.#rows.allocate(Math.ceil(bytesOf(picture) / DYE_ROW_BYTES));
    if (!this.#makeRoom(rows, rows.length === 1 || isSmall(picture))) {
      this.#rows.release(rows);
      return undefined;
    }
    const texels = new Uint8Array(rows.length * DYE_ROW_BYTES);
    let at = 0;
    for (const level of picture.levels) {
      texels.set(level, at);
      at += level.length;
    }
    this.#write(rows, texels);
    return rows;
  }

  remove(rows: Range): void {
    this.#rows.release(rows);
    if (this.#needed + ROWS_A_STEP < this.#capacity) this.#resize(this.#needed);
  }

  get #needed(): number {
    return Math.ceil(this.#rows.end / ROWS_A_STEP) * ROWS_A_STEP;
  }

  #makeRoom({ start, length }: Range, isEssential: boolean): boolean {
    if (start + length > this.#mostRows * (isEssential ? 1 : 1 - RESERVE)) return false;
    const growth = (this.#needed - this.#capacity) * DYE_ROW_BYTES;
    if (growth <= 0) return true;
    if (growth > this.#device.room(isEssential)) return false;
    this.#resize(this.#needed);
    return true;
  }

  #write({ start, length }: Range, texels: Uint8Array): void {
    const { gl } = this.#device;
    const region = [gl.TEXTURE_2D, 0, 0, start, PALETTE_SIZE, length] as const;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texSubImage2D(...region, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  }

  /** Leaves it bound. */
  #create(): WebGLTexture {
    const { gl } = this.#device;
    const texture = this.#device.createTexture(this.#capacity * DYE_ROW_BYTES);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, PALETTE_SIZE, this.#capacity);
    return texture;
  }

  #resize(capacity: number): void {
    const { gl } = this.#device;
    const [old, oldCapacity] = [this.texture, this.#capacity];
    this.#capacity = capacity;
    this.texture = this.#create();
    const source = gl.createFramebuffer();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, old, 0);
    const rows = Math.min(capacity, oldCapacity);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, PALETTE_SIZE, rows);
    gl.deleteFramebuffer(source);
    this.#device.deleteTexture(old, oldCapacity * DYE_ROW_BYTES);
  }
}

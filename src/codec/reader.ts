import { LayoutError } from "./layout-error.ts";

const BITS = new Int32Array(1);
const FLOAT = new Float32Array(BITS.buffer);

/** A little-endian cursor that never reads past its bytes. */
export class Reader {
  bytes: Uint8Array;
  offset = 0;
  /** How many recursive layouts are open. */
  depth = 0;
  #view: DataView | undefined = undefined;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** For an owner that reads thousands of small things a second with one reader. */
  reopen(bytes: Uint8Array, offset = 0): this {
    this.bytes = bytes;
    this.offset = offset;
    this.#view = undefined;
    return this;
  }

  /** Made on first use: it costs more than reading a small record or a message does. */
  get view(): DataView {
    const { bytes } = this;
    this.#view ??= new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    return this.#view;
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  fail(problem: string): never {
    throw new LayoutError(problem, this.offset);
  }

  /** Steps over `size` bytes, and returns the offset of the first. */
  skip(size: number): number {
    if (!(size >= 0 && size <= this.remaining)) {
      this.fail(`needs ${size} bytes, but only ${this.remaining} remain`);
    }
    const start = this.offset;
    this.offset += size;
    return start;
  }

  /** Refuses a count before anything is allocated for it. */
  expect(count: number, bytesEach = 1): void {
    if (!(count >= 0 && count * bytesEach <= this.remaining)) {
      this.fail(`a count of ${count} does not fit in the ${this.remaining} bytes that remain`);
    }
  }

  /** A view of the next bytes, not a copy. */
  take(size: number): Uint8Array {
    return this.bytes.subarray(this.skip(size), this.offset);
  }

  /** Padding is counted from the first byte, and may hold anything. */
  align(boundary = 4): void {
    this.skip(-this.offset & (boundary - 1));
  }

  u8(): number {
    return this.bytes[this.skip(1)];
  }

  i8(): number {
    return this.view.getInt8(this.skip(1));
  }

  u16(): number {
    const at = this.skip(2);
    return this.bytes[at] | (this.bytes[at + 1] << 8);
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u32(): number {
    return this.i32() >>> 0;
  }

  i32(): number {
    const { bytes } = this;
    const at = this.skip(4);
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }

  u64(): bigint {
    return this.view.getBigUint64(this.skip(8), true);
  }

  i64(): bigint {
    return this.view.getBigInt64(this.skip(8), true);
  }

  f32(): number {
    BITS[0] = this.i32();
    return FLOAT[0];
  }

  f64(): number {
    return this.view.getFloat64(this.skip(8), true);
  }
}

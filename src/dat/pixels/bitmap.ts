/** Rows from the top, four bytes to a texel. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** Each as 0xAABBGGRR. They are the bitmap's own bytes, unless those start at an odd place. */
export function texelsOf({ rgba }: Bitmap): Int32Array {
  const { buffer, byteOffset, length } = rgba.byteOffset % 4 === 0 ? rgba : new Uint8Array(rgba);
  return new Int32Array(buffer, byteOffset, length / 4);
}

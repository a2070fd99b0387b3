import { type Codec, convert } from "../../../codec/codec.ts";
import { u16 } from "../../../codec/numbers.ts";

export const GFX_OBJ_BASE = 0x01000000;
export const PALETTE_BASE = 0x04000000;
export const SURFACE_TEXTURE_BASE = 0x05000000;
export const SURFACE_BASE = 0x08000000;
export const ENVIRONMENT_BASE = 0x0d000000;

/** An id stored as its low 16 bits. The value is the whole id. */
export function shortId(base: number): Codec<number> {
  return convert(
    u16,
    (low) => base + low,
    (id) => id - base,
  );
}

const LONG_FORM = 0x8000;
/** Retail takes the long form from here on, although the short one has room for twice as many. */
const FIRST_LONG = 0x4000;

/** An id stored as its distance from `base`, in one 16-bit word or two. */
export function packedId(base: number): Codec<number> {
  return {
    read(reader) {
      const first = reader.u16();
      return base + (first < LONG_FORM ? first : ((first & 0x3fff) << 16) | reader.u16());
    },
    write(writer, id) {
      const distance = id - base;
      if (distance < FIRST_LONG) return writer.u16(distance);
      writer.u16(LONG_FORM + (distance >>> 16));
      writer.u16(distance & 0xffff);
    },
  };
}

import { type Codec, convert } from "../../../codec/codec.ts";
import { flagged } from "../../../codec/fields.ts";
import { u32 } from "../../../codec/numbers.ts";
import {
  type Dependent,
  type Fields,
  type StructValue,
  struct,
  type Values,
} from "../../../codec/struct.ts";
import { hex } from "../../../common/hex.ts";

/** What a field of a `masked` layout can depend on. */
export interface Masked {
  mask: number;
}

/** Bits of a mask that hold something other than presence, such as a count. */
interface Packed<T> {
  bits: number;
  of(value: T): number;
}

/** A field of a `masked` layout, present when its bit is set. */
export function optional<T>(bit: number, layout: Codec<T>): Dependent<T, Masked, true> {
  return flagged("mask", bit, layout);
}

/** A 32-bit mask, then fields. The value has no mask: a field is simply there or not. */
export function masked<F extends Fields>(
  fields: F,
  packed?: NoInfer<Packed<StructValue<F>>>,
): Codec<StructValue<F>> {
  const known = presenceBits(fields, "mask") | (packed?.bits ?? 0);
  function withoutMask(stored: Values): StructValue<F> {
    // A rest pattern would take longer than all the reading.
    const value: Values = {};
    for (const name in stored) if (name !== "mask") value[name] = stored[name];
    return value as StructValue<F>;
  }
  return convert(
    struct<Fields>({ mask: maskOf(known), ...fields }) as Codec<Values>,
    withoutMask,
    (value) => ({ ...value, mask: packed?.of(value) ?? 0 }),
  );
}

function presenceBits(fields: Fields, maskName: string): number {
  let bits = 0;
  for (const field of Object.values(fields)) {
    if ("flag" in field && field.flag?.field === maskName) bits |= field.flag.bit;
  }
  return bits;
}

/** An unknown bit stands for a field of unknown size, so nothing after it could be trusted. */
function maskOf(known: number): Codec<number> {
  return {
    read(reader) {
      const mask = reader.u32();
      if (mask & ~known) reader.fail(`bits ${hex(mask & ~known)} are unknown`);
      return mask;
    },
    write: u32.write,
    shape: { kind: "converted", inner: () => u32, decode: (mask) => Number(mask) & known },
  };
}

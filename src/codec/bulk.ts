import type { Codec } from "./codec.ts";

interface TypedArrayClass<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): T;
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/**
 * Runs of numbers, copied whole: every machine that runs a browser is little-endian, as the game's
 * data is. The copy is aligned, which the source need not be, and can be handed to another thread.
 */
function bulk<T extends ArrayBufferView & { length: number }>(
  Elements: TypedArrayClass<T>,
): (count: number) => Codec<T> {
  return (count) => ({
    read(reader) {
      reader.expect(count, Elements.BYTES_PER_ELEMENT);
      const values = new Elements(count);
      bytesOf(values).set(reader.take(values.byteLength));
      return values;
    },
    write(writer, values) {
      if (values.length !== count) writer.fail(`has ${values.length} items, not ${count}`);
      writer.put(bytesOf(values));
    },
  });
}

export const bytes = bulk<Uint8Array>(Uint8Array);
export const u16Array = bulk<Uint16Array>(Uint16Array);
export const u32Array = bulk<Uint32Array>(Uint32Array);
export const f32Array = bulk<Float32Array>(Float32Array);

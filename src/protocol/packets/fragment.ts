import type { Codec } from "../../codec/codec.ts";

export const FRAGMENT_HEADER_SIZE = 16;
const FRAGMENT_CAPACITY = 448;
export const LARGEST_FRAGMENT = FRAGMENT_HEADER_SIZE + FRAGMENT_CAPACITY;

/** What all the fragments of one message share. */
export interface Envelope {
  /** Counts the sender's messages. Retail's servers count in several series at once. */
  readonly number: number;
  /** Retail's ordering bits. With `number`, they identify the message. */
  readonly stamp: number;
  readonly queue: number;
}

export interface Fragment extends Envelope {
  readonly count: number;
  readonly index: number;
  readonly bytes: Uint8Array;
}

export const Fragment: Codec<Fragment> = {
  read(reader) {
    const number = reader.u32();
    const stamp = reader.u32();
    const count = reader.u16();
    const size = reader.u16();
    const index = reader.u16();
    const queue = reader.u16();
    if (size > LARGEST_FRAGMENT) reader.fail(`a fragment of ${size} bytes is too large`);
    if (index >= count) reader.fail(`a message of ${count} fragments has no fragment ${index}`);
    return { number, stamp, queue, count, index, bytes: reader.take(size - FRAGMENT_HEADER_SIZE) };
  },
  write(writer, fragment) {
    writer.u32(fragment.number);
    writer.u32(fragment.stamp);
    writer.u16(fragment.count);
    writer.u16(FRAGMENT_HEADER_SIZE + fragment.bytes.length);
    writer.u16(fragment.index);
    writer.u16(fragment.queue);
    writer.put(fragment.bytes);
  },
};

export function splitMessage(message: Uint8Array, { number, stamp, queue }: Envelope): Fragment[] {
  const count = Math.ceil(message.length / FRAGMENT_CAPACITY);
  const fragments: Fragment[] = [];
  for (let index = 0; index < count; index++) {
    const bytes = message.subarray(index * FRAGMENT_CAPACITY, (index + 1) * FRAGMENT_CAPACITY);
    fragments.push({ number, stamp, queue, count, index, bytes });
  }
  return fragments;
}

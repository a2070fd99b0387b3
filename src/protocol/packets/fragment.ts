import { Reader } from "../../codec/reader.ts";
import type { Writer } from "../../codec/writer.ts";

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

export function writeFragment(writer: Writer, fragment: Fragment): void {
  writer.u32(fragment.number);
  writer.u32(fragment.stamp);
  writer.u16(fragment.count);
  writer.u16(FRAGMENT_HEADER_SIZE + fragment.bytes.length);
  writer.u16(fragment.index);
  writer.u16(fragment.queue);
  writer.put(fragment.bytes);
}

/** Goes through a datagram's fragments where they lie. In a crowd, an object for each is a frame's garbage. */
export class FragmentCursor {
  number = 0;
  stamp = 0;
  queue = 0;
  count = 0;
  index = 0;
  /** Where its contents are in the datagram. */
  start = 0;
  end = 0;
  readonly #reader = new Reader(new Uint8Array());

  open(datagram: Uint8Array, offset: number): void {
    this.#reader.reopen(datagram, offset);
  }

  /** False after the last. Throws a LayoutError at one that is malformed. */
  next(): boolean {
    const reader: Reader = this.#reader;
    if (reader.remaining === 0) return false;
    this.number = reader.u32();
    this.stamp = reader.u32();
    this.count = reader.u16();
    const size = reader.u16();
    this.index = reader.u16();
    this.queue = reader.u16();
    if (size > LARGEST_FRAGMENT || this.index >= this.count) this.#refuse(size);
    this.start = reader.skip(size - FRAGMENT_HEADER_SIZE);
    this.end = reader.offset;
    return true;
  }

  toFragment(): Fragment {
    const { number, stamp, queue, count, index, start, end } = this;
    return { number, stamp, queue, count, index, bytes: this.#reader.bytes.subarray(start, end) };
  }

  #refuse(size: number): never {
    return this.#reader.fail(`fragment ${this.index} of ${this.count} cannot be ${size} bytes`);
  }
}

export function splitMessage(message: Uint8Array, { number, stamp, queue }: Envelope): Fragment[] {
  const count = Math.ceil(message.length / FRAGMENT_CAPACITY);
  const fragments: Fragment[] = [];
  for (let index = 0; index < count; index++) {
    const bytes = message.subarray(index * FRAGMENT_CAPACITY, (index + 1) * FRAGMENT_CAPACITY);
    fragments.push({ number, stamp, queue, count, index, bytes });
  }
  return fragments;
}

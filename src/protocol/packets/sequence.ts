// On the wire a packet's sequence has 32 bits and skips zero when it wraps. Our own counters
// never wrap, so that they can be compared and subtracted as ordinary numbers.

/** The first packet of a reliable stream takes the number after this. */
export const SEQUENCE_BEFORE_FIRST = 1;

const PERIOD = 2 ** 32 - 1;

export function wrapSequence(counter: number): number {
  return ((counter - 1) % PERIOD) + 1;
}

/** The counter closest to `near` that has this sequence on the wire. */
export function unwrapSequence(sequence: number, near: number): number {
  return sequence + Math.round((near - sequence) / PERIOD) * PERIOD;
}

/** Gives a count in a preset from that in the whole dense one, and never less than `least`. */
export type Scale = (count: number, least?: number) => number;

function scaleOf(share: number): Scale {
  return (count, least = 1) => Math.max(least, Math.ceil(count * share));
}

/** The miniature is for tests: it has all of the dense preset's shapes and places, and little bulk. */
export const SCALES = { dense: scaleOf(1), miniature: scaleOf(0.01) } as const;

export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

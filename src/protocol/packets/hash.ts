/** The sum behind every checksum: the length, then little-endian words, then a big-endian tail. */
export function hash32(bytes: Uint8Array, start = 0, end = bytes.length): number {
  let sum = (end - start) << 16;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    const word = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
    sum = (sum + word) | 0;
  }
  for (let shift = 24; at < end; at++, shift -= 8) sum += bytes[at] << shift;
  return sum >>> 0;
}

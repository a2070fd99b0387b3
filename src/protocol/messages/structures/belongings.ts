// The end of a player's description, and how to find it after a part of unknown size.

import { decode } from "../../../codec/codec.ts";
import { u32 } from "../../../codec/numbers.ts";
import { Reader } from "../../../codec/reader.ts";
import { struct } from "../../../codec/struct.ts";
import { listOf } from "../wire/collections.ts";
import { Contents } from "./contents.ts";

export const Belongings = struct({
  inventory: Contents,
  equipment: listOf(struct({ objectId: u32, slot: u32, coverage: u32 })),
});

const COUNT_BYTES = 4;
const CARRIED_BYTES = 8;
const EQUIPPED_BYTES = 12;
const LOWEST_OBJECT_ID = 0x5000_0000;
const LAST_KIND_OF_CONTENT = 2;

/** Whether two counted lists that began at `start` would end with the last byte. */
export function endsWithBelongings(bytes: Uint8Array, start: number): boolean {
  const reader = new Reader(bytes);
  reader.offset = start;
  for (const itemBytes of [CARRIED_BYTES, EQUIPPED_BYTES]) {
    if (reader.remaining < COUNT_BYTES) return false;
    const size = reader.u32() * itemBytes;
    reader.offset += size;
  }
  return reader.remaining === 0;
}

function holdsItems(bytes: Uint8Array): boolean {
  const { inventory, equipment } = decode(Belongings, bytes);
  return (
    inventory.every(({ kind }) => kind <= LAST_KIND_OF_CONTENT) &&
    (equipment.length === 0 || equipment.some(({ slot }) => slot !== 0)) &&
    [...inventory, ...equipment].every(({ objectId }) => objectId >= LOWEST_OBJECT_ID)
  );
}

/** The first place that fits, since the last item's kind would also pass for an empty inventory. */
export function findBelongings(bytes: Uint8Array): number | undefined {
  for (let start = 0; start < bytes.length; start++) {
    if (endsWithBelongings(bytes, start) && holdsItems(bytes.subarray(start))) return start;
  }
  return undefined;
}

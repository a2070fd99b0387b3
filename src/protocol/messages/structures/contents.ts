import { u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { listOf } from "../wire/collections.ts";

/** What a container holds, in order. `kind` is 0 for an item, 1 for a pack and 2 for a focus. */
export const Contents = listOf(struct({ objectId: u32, kind: u32 }));

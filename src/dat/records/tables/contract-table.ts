import type { Infer } from "../../../codec/codec.ts";
import { lengthOf } from "../../../codec/fields.ts";
import { u16, u32 } from "../../../codec/numbers.ts";
import { positionLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import { keyed } from "../parts/keyed.ts";
import { recordText } from "../parts/text.ts";

export const CONTRACT_TABLE_ID = 0x0e00001d;

/** A quest as the player's journal shows it. */
const Contract = struct({
  version: u32,
  id: u32,
  name: recordText,
  description: recordText,
  progressDescription: recordText,
  giver: recordText,
  receiver: recordText,
  /** The names of the server's flags that track it. */
  questFlags: struct({
    stamped: recordText,
    started: recordText,
    finished: recordText,
    progress: recordText,
    timer: recordText,
    repeatTime: recordText,
  }),
  giverPosition: positionLayout,
  receiverPosition: positionLayout,
  area: positionLayout,
});

export const ContractTable = struct({
  count: lengthOf("contracts", u16),
  buckets: u16,
  contracts: keyed(u32, Contract),
});
export type ContractTable = Infer<typeof ContractTable>;

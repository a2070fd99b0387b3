// Nearly all that a server says in a crowd is UpdatePosition. A connection reads each one straight
// from its datagram, into the objects of an earlier one that the game has finished with.
import { LayoutError } from "../../codec/layout-error.ts";
import { Reader } from "../../codec/reader.ts";
import { position } from "../../geometry/position.ts";
import type { ServerMessageOf } from "./message.ts";
import { ServerMessage } from "./server.ts";
import { readReportInto } from "./structures/position-report.ts";

type PositionUpdate = ServerMessageOf<"UpdatePosition">;

const OPCODE = ServerMessage.tagOf("UpdatePosition");
const OPCODE_SIZE = 4;
/** A server reports all the creatures of a landblock at once. */
const MOST_SPARE = 512;

const reader = new Reader(new Uint8Array());
/** Its length is left alone, since an array that shrinks gives up its storage. */
const spare: (PositionUpdate | undefined)[] = [];
let spareCount = 0;

/** Undefined unless the bytes are exactly an UpdatePosition. `decodeServerMessage` then says what they are. */
export function readPositionUpdate(
  bytes: Uint8Array,
  start: number,
  end: number,
): PositionUpdate | undefined {
  if (end - start < OPCODE_SIZE || reader.reopen(bytes, start).u32() !== OPCODE) return undefined;
  const update = takeSpare();
  const { sequences } = update;
  try {
    update.objectId = reader.u32();
    readReportInto(reader, update.report);
    sequences.instance = reader.u16();
    sequences.position = reader.u16();
    sequences.teleport = reader.u16();
    sequences.forcePosition = reader.u16();
  } catch (error) {
    if (error instanceof LayoutError) return undefined;
    throw error;
  }
  return reader.offset === end ? update : undefined;
}

export function recyclePositionUpdate(update: PositionUpdate): void {
  if (spareCount < MOST_SPARE) spare[spareCount++] = update;
}

function takeSpare(): PositionUpdate {
  if (spareCount === 0) {
    return {
      type: "UpdatePosition",
      objectId: 0,
      report: { position: position(), onGround: false },
      sequences: { instance: 0, position: 0, teleport: 0, forcePosition: 0 },
    };
  }
  const update = spare[--spareCount] as PositionUpdate;
  spare[spareCount] = undefined;
  return update;
}

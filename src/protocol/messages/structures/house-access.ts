import { u32 } from "../../../codec/numbers.ts";
import { type Hidden, struct } from "../../../codec/struct.ts";
import { tableOf } from "../wire/collections.ts";

const VERSION = 0x1000_0002;

/** Only an earlier version has another layout. */
const version: Hidden = {
  skip: (reader) => reader.u32() >= VERSION || reader.fail("is of an older form"),
  fill: (writer) => writer.u32(VERSION),
};

/** The start of every list of who may enter a house. */
export const houseAccess = { version, flags: u32, monarchId: u32 };

/** A guest's value is 1 if they may also use the house's storage. */
export const HouseRestrictions = struct({ ...houseAccess, guests: tableOf(u32, 0x300) });

import { u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { tableOf } from "../wire/collections.ts";
import { constant } from "../wire/fields.ts";

/** The start of every list of who may enter a house. */
export const houseAccess = { version: constant(u32, 0x1000_0002), flags: u32, monarchId: u32 };

/** A guest's value is 1 if they may also use the house's storage. */
export const HouseRestrictions = struct({ ...houseAccess, guests: tableOf(u32, 0x300) });

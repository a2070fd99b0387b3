// The retail client's window layout, which a server stores unread and hands back at each login.
// A value has no size or type on the wire: only its id says what follows.
import type { Codec } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { padding } from "../../../codec/fields.ts";
import { bool8, compressedUint, f32, i32, u8, u32, u64 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { wideText } from "../../../codec/text.ts";
import { variant } from "../../../codec/variant.ts";
import { listOf } from "../wire/collections.ts";
import { constant } from "../wire/fields.ts";

/** In a table a setting's id comes twice: as its key, and as the start of its value. */
const repeatedId: Codec<number> = {
  read(reader) {
    const id = reader.u32();
    return id === reader.u32() ? id : reader.fail("a setting is stored under another's id");
  },
  write(writer, id) {
    writer.u32(id);
    writer.u32(id);
  },
};

const title = {
  source: variant(u8, {
    Lookup: [0, { stringId: u32, stringTable: u32 }],
    Literal: [1, { text: wideText(compressedUint) }],
  }),
  hasEditorNotes: constant(u8, 0),
  variableBuckets: u8,
  variableCount: constant(u8, 0),
};

const windowSetting = variant(repeatedId, {
  ChatFilter: [0x1000_007f, { value: u64 }],
  Left: [0x1000_0086, { value: i32 }],
  Top: [0x1000_0087, { value: i32 }],
  Width: [0x1000_0088, { value: i32 }],
  Height: [0x1000_0089, { value: i32 }],
  Visible: [0x1000_008a, { value: bool8 }],
  Title: [0x1000_008d, title],
});

const window = struct({
  id: constant(u32, 0x1000_008b),
  buckets: u8,
  settings: list(compressedUint, windowSetting),
});

const setting = variant(repeatedId, {
  InactiveOpacity: [0x1000_0080, { value: f32 }],
  ActiveOpacity: [0x1000_0081, { value: f32 }],
  Windows: [0x1000_008c, { windows: listOf(window) }],
});

export const InterfaceSettings = struct({
  version: constant(u32, 2),
  buckets: u8,
  settings: list(compressedUint, setting),
  padding,
});

// The retail client's window layout, which a server stores unread and hands back at each login.
// It is kept as bytes. They have no size on the wire, so the layout here serves to find their end.
import { bytes } from "../../../codec/bulk.ts";
import { type Codec, encode } from "../../../codec/codec.ts";
import { array, list } from "../../../codec/collections.ts";
import { padding, when } from "../../../codec/fields.ts";
import { LayoutError } from "../../../codec/layout-error.ts";
import { bool8, compressedUint, f32, i32, u8, u32, u64 } from "../../../codec/numbers.ts";
import { Reader } from "../../../codec/reader.ts";
import { struct } from "../../../codec/struct.ts";
import { text, wideText } from "../../../codec/text.ts";
import { variant } from "../../../codec/variant.ts";
import { listOf } from "../wire/collections.ts";
import { constant } from "../wire/fields.ts";
import { endsWithBelongings, findBelongings } from "./belongings.ts";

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

const note = text(compressedUint);

const title = {
  source: variant(u8, {
    Lookup: [0, { stringId: u32, stringTable: u32 }],
    Literal: [1, { text: wideText(compressedUint) }],
  }),
  hasEditorNotes: bool8,
  editorNotes: when(
    ({ hasEditorNotes }: { hasEditorNotes: boolean }) => hasEditorNotes,
    array(note, 3),
  ),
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

/** As far as it is known. A value has no size or type: only its id says what follows. */
export const KnownSettings = struct({
  version: constant(u32, 2),
  buckets: u8,
  settings: list(compressedUint, setting),
  padding,
});

function keptAsBytes(sizeIn: (rest: Uint8Array) => number | undefined): Codec<Uint8Array> {
  return {
    read(reader) {
      const size = sizeIn(reader.bytes.subarray(reader.offset));
      return bytes(size ?? reader.fail("is not followed by an inventory")).read(reader);
    },
    write: (writer, settings) => writer.put(settings),
    shape: {
      kind: "converted",
      inner: () => KnownSettings,
      decode: (settings) => encode<unknown>(KnownSettings, settings),
    },
  };
}

function knownSize(rest: Uint8Array): number | undefined {
  const reader = new Reader(rest);
  try {
    KnownSettings.read(reader);
    return reader.offset;
  } catch (error) {
    if (error instanceof LayoutError) return undefined;
    throw error;
  }
}

export const settingsToTheEnd = keptAsBytes(({ length }) => length);

/** Any client may have stored anything, so failing the known layout they end where the rest fits. */
export const settingsBeforeBelongings = keptAsBytes((rest) => {
  const size = knownSize(rest);
  return size !== undefined && endsWithBelongings(rest, size) ? size : findBelongings(rest);
});

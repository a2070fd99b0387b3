// ACE writes Windows-1252 like retail, but reads a string as that many characters of UTF-8. An
// accent sent in retail's form garbles the text there, or loses the whole message.
import { utf8fromString, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { type Codec, encode } from "../../../codec/codec.ts";
import { Reader } from "../../../codec/reader.ts";
import { paddedText } from "../../../codec/text.ts";
import { Writer } from "../../../codec/writer.ts";

/** Reads every `wireText` as ACE does. */
export class AceReader extends Reader {}

/** Writes every `wireText` as ACE will read it. */
export class AceWriter extends Writer {}

const LENGTH_BYTES = 2;

/** ACE pads by the number of characters, whatever bytes they took. */
function paddingAfter(characters: number): number {
  return -(LENGTH_BYTES + characters) & 3;
}

function utf8Size(leadingByte: number): number {
  if (leadingByte < 0x80) return 1;
  return leadingByte < 0xe0 ? 2 : 3;
}

const aceText: Codec<string> = {
  read(reader) {
    const characters = reader.u16();
    const start = reader.offset;
    for (let left = characters; left > 0; left--) reader.skip(utf8Size(reader.u8()) - 1);
    const value = utf8toStringLoose(reader.bytes.subarray(start, reader.offset));
    reader.skip(paddingAfter(characters));
    return value;
  },
  write(writer, value) {
    // Refuses what ACE could not pass on to anyone.
    encode(paddedText, value);
    writer.u16(value.length);
    writer.put(utf8fromString(value));
    writer.skip(paddingAfter(value.length));
  },
};

/** A message's string. The two forms are the same bytes for plain ASCII. */
export const wireText: Codec<string> = {
  read: (reader) => (reader instanceof AceReader ? aceText : paddedText).read(reader),
  write: (writer, value) =>
    (writer instanceof AceWriter ? aceText : paddedText).write(writer, value),
  shape: paddedText.shape,
};

import { windows1252toString } from "@exodus/bytes/single-byte.js";
import { type Codec, convert } from "../../../codec/codec.ts";
import { compressedUint } from "../../../codec/numbers.ts";
import { paddedText, text } from "../../../codec/text.ts";

/** The string of the newer records: a compressed length, and no padding. */
export const compactText: Codec<string> = text(compressedUint);

/** The string of the older records. Some of retail's end in a NUL, which is no part of the text. */
export const recordText: Codec<string> = convert(
  paddedText,
  (stored) => (stored.endsWith("\0") ? stored.slice(0, -1) : stored),
  (value) => value,
);

/** Each character of Windows-1252, at the index of its byte. */
export const CODE_PAGE = windows1252toString(Uint8Array.from({ length: 256 }, (_, byte) => byte));

const SWAPPED = new Map(
  Array.from(CODE_PAGE, (character, byte) => [
    character,
    CODE_PAGE[(byte >> 4) | ((byte & 0xf) << 4)],
  ]),
);

function swapHalves(value: string): string {
  return Array.from(value, (character) => SWAPPED.get(character) ?? character).join("");
}

/** The text of spells and their components, stored with the halves of each byte swapped. */
export const scrambledText: Codec<string> = convert(recordText, swapHalves, swapHalves);

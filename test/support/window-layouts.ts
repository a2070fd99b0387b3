// What a client may have left with a server as its window layout.
import { encode } from "../../src/codec/codec.ts";
import { KnownSettings } from "../../src/protocol/messages/structures/interface-settings.ts";

const bytesOf = (hex) => Uint8Array.from(Buffer.from(hex.replaceAll(" ", ""), "hex"));

const ONE_WINDOW = "02000000 00 01 8c000010 8c000010 01000000 8b000010 00 01";
const TITLE = "8d000010 8d000010 00 01000009 01000023";

/** Retail's, with a chat window whose title has its three notes. */
export const TITLED_LAYOUT = bytesOf(`${ONE_WINDOW} ${TITLE} 01 00 00 00 01 00 00`);

export const WINDOW_LAYOUTS = {
  "a titled window": TITLED_LAYOUT,
  "a title with notes": bytesOf(`${ONE_WINDOW} ${TITLE} 01 026869 00 0178 01 00 0000`),
  "a title with a variable": bytesOf(`${ONE_WINDOW} ${TITLE} 00 01 01 07000000 0a000000`),
  "an unknown setting": bytesOf("02000000 00 01 99000010 99000010 01000000 01000000 0000"),
  "more after a known layout": bytesOf("02000000 00 00 0000 01000000 07000000 03"),
  "another client's text": new TextEncoder().encode('{"chat":[1,2]}!'),
};

function savedWindow([left, top, width, height], ...more) {
  const box = Object.entries({ Left: left, Top: top, Width: width, Height: height });
  const settings = box.flatMap(([type, value]) => (value === undefined ? [] : [{ type, value }]));
  return { buckets: 0, settings: [...settings, ...more] };
}

const HUNTERS_WINDOWS = {
  3: savedWindow(
    [1280, 300, 400, 200],
    { type: "Visible", value: true },
    { type: "ChatFilter", value: 0x1_0008_0000n },
    {
      type: "Title",
      source: { type: "Literal", text: "Hunt" },
      hasEditorNotes: false,
      variableBuckets: 0,
    },
  ),
  8: savedWindow([0, 750, 500, 300], { type: "ChatFilter", value: 0xfb9f_ffbfn }),
  11: savedWindow([760, 0, 160, 58]),
  14: savedWindow([0, 0]),
  16: savedWindow([0, 0, 1680, 1050]),
};

/** On 1680 by 1050: no combat in the main chat, a window "Hunt" at the right, the radar top left. */
export const HUNTERS_LAYOUT = encode(KnownSettings, {
  buckets: 0,
  settings: [
    {
      type: "Windows",
      windows: Array.from(
        { length: 17 },
        (_, index) => HUNTERS_WINDOWS[index + 1] ?? savedWindow([]),
      ),
    },
  ],
});

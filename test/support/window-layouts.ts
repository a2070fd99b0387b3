// What a client may have left with a server as its window layout.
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

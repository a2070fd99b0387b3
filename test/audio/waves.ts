// Wave records in each of retail's formats.

function format(tag, channels, rate, bits, extra = 0) {
  const block = (channels * bits) / 8;
  const view = new DataView(new ArrayBuffer(18 + extra));
  view.setUint16(0, tag, true);
  view.setUint16(2, channels, true);
  view.setUint32(4, rate, true);
  view.setUint32(8, rate * block, true);
  view.setUint16(12, block, true);
  view.setUint16(14, bits, true);
  view.setUint16(16, extra, true);
  return new Uint8Array(view.buffer);
}

/** A tone at half of full scale. */
export function pcm({ hertz = 440, seconds = 1, rate = 11025, bits = 16, channels = 1 } = {}) {
  const level = (at) => Math.sin((2 * Math.PI * hertz * Math.floor(at / channels)) / rate) / 2;
  const count = { length: Math.round(seconds * rate) * channels };
  const samples =
    bits === 8
      ? Uint8Array.from(count, (_, at) => Math.round(128 + 127 * level(at)))
      : Int16Array.from(count, (_, at) => 32767 * level(at));
  return { format: format(1, channels, rate, bits), samples: new Uint8Array(samples.buffer) };
}

export const MP3_HERTZ = (20.5 * 22050) / 576;

/** A second of MPEG-1 Layer III, mono at 64 kbit/s, with nothing in it but spectral line 20. */
export function mp3() {
  const bits = (value, width) => value.toString(2).padStart(width, "0");
  // Five fours of zeros, then one that is 1, 0, 0, 0 and its sign, in the table of four-bit codes.
  const spectrum = `${"1111".repeat(5)}01110`;
  const granule = `${bits(spectrum.length, 12)}${bits(0, 9)}${bits(204, 8)}${bits(1, 30)}`;
  const frame = `${bits(0xfffb50c0, 32)}${bits(0, 18)}${granule.repeat(2)}${spectrum.repeat(2)}`;
  const stream = frame.padEnd(208 * 8, "0").repeat(39);
  const samples = Uint8Array.from(stream.match(/.{8}/g), (byte) => Number.parseInt(byte, 2));
  return { format: format(0x55, 1, 44100, 0, 12), samples };
}

import type { Wave } from "../dat/records/effects/sound.ts";

const MP3_TAG = 0x55;

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Not a Blob: making one waits for the browser's own process, for milliseconds. */
function joined(...parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** A RIFF chunk: its name, its length, and its contents padded to an even length. */
function chunk(name: string, body: Uint8Array): Uint8Array<ArrayBuffer> {
  const length = new Uint8Array(Uint32Array.of(body.length).buffer);
  return joined(ascii(name), length, body, new Uint8Array(body.length % 2));
}

/** The wave as a file that a browser can decode. Not all of them take MP3 inside a WAV. */
export function fileOf({ format, samples }: Wave): ArrayBuffer {
  const tag = format[0] | (format[1] << 8);
  if (tag === MP3_TAG) return joined(samples).buffer;
  return chunk("RIFF", joined(ascii("WAVE"), chunk("fmt ", format), chunk("data", samples))).buffer;
}

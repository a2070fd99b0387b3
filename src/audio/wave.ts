import type { Wave } from "../dat/records/effects/sound.ts";

const MP3_TAG = 0x55;

/** A RIFF chunk: its name, its length, and its contents padded to an even length. */
function chunk(name: string, ...contents: BlobPart[]): Blob {
  const body = new Blob(contents);
  return new Blob([name, Uint32Array.of(body.size), body, new Uint8Array(body.size % 2)]);
}

/** The wave as a file that a browser can decode. Not all of them take MP3 inside a WAV. */
export function fileOf({ format, samples }: Wave): Promise<ArrayBuffer> {
  const tag = format[0] | (format[1] << 8);
  if (tag === MP3_TAG) return new Blob([samples as BlobPart]).arrayBuffer();
  const chunks = [chunk("fmt ", format as BlobPart), chunk("data", samples as BlobPart)];
  return chunk("RIFF", "WAVE", ...chunks).arrayBuffer();
}

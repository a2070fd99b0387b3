import { bytes } from "../../../codec/bulk.ts";
import type { Infer } from "../../../codec/codec.ts";
import { list, map } from "../../../codec/collections.ts";
import { lengthOf, sized } from "../../../codec/fields.ts";
import { f32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";

/** The two chunks of a WAV file, without the RIFF around them. One of retail's is MP3, not PCM. */
export const Wave = struct({
  formatSize: lengthOf("format", u32),
  samplesSize: lengthOf("samples", u32),
  /** A WAVEFORMATEX. */
  format: sized(bytes),
  samples: sized(bytes),
});
export type Wave = Infer<typeof Wave>;

const Choices = list(u32, struct({ wave: u32, priority: f32, probability: f32, volume: f32 }));

/** The format is a tree, but retail neither has nor searches anything below the root's children. */
export const SoundTable = struct({
  rootKey: u32,
  rootChoices: Choices,
  /** By type of sound. */
  sounds: map(u32, u32, struct({ choices: Choices, childCount: u32 })),
});
export type SoundTable = Infer<typeof SoundTable>;

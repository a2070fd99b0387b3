import type { Infer } from "../../../codec/codec.ts";
import { list } from "../../../codec/collections.ts";
import { f32, f64, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { recordText } from "../parts/text.ts";

// Times are fractions of a day, angles are degrees, and colours are 0xAARRGGBB.

export const SkyObject = struct({
  /** With both times zero it is always there. */
  beginTime: f32,
  endTime: f32,
  beginAngle: f32,
  endAngle: f32,
  uSpeed: f32,
  vSpeed: f32,
  model: u32,
  script: u32,
  flags: u32,
});
export type SkyObject = Infer<typeof SkyObject>;

const SkyObjectChange = struct({
  /** An index into the day's `objects`. */
  object: u32,
  /** Zero keeps its own. */
  model: u32,
  rotation: f32,
  /** -1 keeps its own. */
  transparency: f32,
  luminosity: f32,
  maxBrightness: f32,
});

/** The light and fog at one time of day. Those between are interpolated. */
export const SkyMoment = struct({
  time: f32,
  sunBrightness: f32,
  sunHeading: f32,
  sunPitch: f32,
  sunColour: u32,
  ambientBrightness: f32,
  ambientColour: u32,
  fogStart: f32,
  fogEnd: f32,
  fogColour: u32,
  fogMode: u32,
  changes: list(u32, SkyObjectChange),
});
export type SkyMoment = Infer<typeof SkyMoment>;

/** One kind of weather. */
export const SkyDay = struct({
  chance: f32,
  name: recordText,
  objects: list(u32, SkyObject),
  moments: list(u32, SkyMoment),
});
export type SkyDay = Infer<typeof SkyDay>;

export const Sky = struct({
  /** How often retail moves the sky, and changes the light. */
  tickSeconds: f64,
  lightTickSeconds: f64,
  days: list(u32, SkyDay),
});
export type Sky = Infer<typeof Sky>;

import type { SkyDay, SkyMoment } from "../../dat/records/world/sky.ts";
import { DEGREE, mix } from "../../geometry/scalar.ts";
import { setVector, type Vec3, vec3 } from "../../geometry/vector.ts";

/** A time of day, as a blend of the two moments that the records give on either side of it. */
export interface Hour {
  day: SkyDay;
  /** From 0 to 1 over the day. */
  time: number;
  before: SkyMoment;
  after: SkyMoment;
  blend: number;
}

/** Retail's, so that no night is black. */
const LEAST_AMBIENT = 0.2;

/** Colours are red, green and blue as x, y and z. */
export class Atmosphere {
  /** Its length is the sun's brightness. These first values are retail's for a region with no sky. */
  readonly towardsSun = vec3(0.5, 0, 0.8);
  readonly sunColour = vec3(1, 1, 1);
  readonly ambientColour = vec3(1, 1, 1);
  ambientLevel = 0.3;
  readonly fogColour = vec3(2 / 3, 2 / 3, 2 / 3);
  fogStart = 400;
  fogEnd = 2000;
}

/** Fills in the rest of `hour` from its day and time. The last moment blends into the first. */
export function bracket(hour: Hour): Hour {
  const { moments } = hour.day;
  let index = 0;
  while (index + 1 < moments.length && moments[index + 1].time <= hour.time) index++;
  hour.before = moments[index];
  hour.after = moments[(index + 1) % moments.length];
  const end = index + 1 < moments.length ? hour.after.time : 1;
  hour.blend = Math.max(0, (hour.time - hour.before.time) / (end - hour.before.time));
  return hour;
}

function mixColours(from: number, to: number, blend: number, out: Vec3): void {
  out.x = mix((from >> 16) & 0xff, (to >> 16) & 0xff, blend) / 0xff;
  out.y = mix((from >> 8) & 0xff, (to >> 8) & 0xff, blend) / 0xff;
  out.z = mix(from & 0xff, to & 0xff, blend) / 0xff;
}

export function setLight({ before, after, blend }: Hour, out: Atmosphere): void {
  const brightness = mix(before.sunBrightness, after.sunBrightness, blend);
  const heading = mix(before.sunHeading, after.sunHeading, blend) * DEGREE;
  const pitch = mix(before.sunPitch, after.sunPitch, blend) * DEGREE;
  const level = brightness * Math.cos(pitch);
  const height = brightness * Math.sin(pitch);
  setVector(out.towardsSun, level * Math.sin(heading), level * Math.cos(heading), height);
  mixColours(before.sunColour, after.sunColour, blend, out.sunColour);
  mixColours(before.ambientColour, after.ambientColour, blend, out.ambientColour);
  const ambient = mix(before.ambientBrightness, after.ambientBrightness, blend);
  out.ambientLevel = Math.max(ambient, LEAST_AMBIENT);
}

export function setAtmosphere(hour: Hour, out: Atmosphere): void {
  const { before, after, blend } = hour;
  setLight(hour, out);
  // Unless both moments have fog, retail leaves it as it was.
  if (before.fogMode === 0 || after.fogMode === 0) return;
  mixColours(before.fogColour, after.fogColour, blend, out.fogColour);
  out.fogStart = mix(before.fogStart, after.fogStart, blend);
  out.fogEnd = mix(before.fogEnd, after.fogEnd, blend);
}

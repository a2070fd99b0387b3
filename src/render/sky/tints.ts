import type { SkyDay, SkyMoment } from "../../dat/records/world/sky.ts";
import { isInSky } from "../../world/calendar.ts";
import { OWN } from "../batching/instances.ts";

export type Change = SkyMoment["changes"][number];

interface Tint {
  translucency: number;
  luminosity: number;
  diffuse: number;
}

/** How a sky object looks from one moment of the day to the next. */
export interface Fade {
  readonly from: Tint;
  readonly to: Tint;
}

const UNTINTED: Tint = { translucency: 0, luminosity: OWN, diffuse: OWN };
const PERCENT = 0.01;
/** Of a day. An object that is up from 0 to 1 is not made anew at midnight. */
const INSTANT = 1e-6;

/** Each value's field in the records, and whether a number there gives it. */
const FIELDS = [
  ["translucency", "transparency", (value: number) => value >= 0],
  ["luminosity", "luminosity", (value: number) => value > 0],
  ["diffuse", "maxBrightness", (value: number) => value > 0],
] as const;

export function changeFor({ changes }: SkyMoment, object: number): Change | undefined {
  for (let at = 0; at < changes.length; at++) if (changes[at].object === object) return changes[at];
  return undefined;
}

/**
 * By the moment that each starts at. A value changes only between two moments that both give it.
 * Otherwise it keeps its last, until the object sets or takes another model and is made anew.
 */
export function fadesOf({ objects, moments }: SkyDay, index: number): Fade[] {
  const object = objects[index];
  const fades: Fade[] = [];
  let [tint, model] = [UNTINTED, 0];
  // Twice round, so that the morning has what the evening left.
  for (const [at, moment] of [...moments.entries(), ...moments.entries()]) {
    const before = changeFor(moment, index);
    const after = changeFor(moments[(at + 1) % moments.length], index);
    const modelAt = (time: number): number =>
      before?.model || (isInSky(object, time) ? object.model : 0);
    if (model === 0 || modelAt(moment.time + INSTANT) !== model) tint = UNTINTED;
    const fade = { from: { ...tint }, to: { ...tint } };
    for (const [name, field, isGiven] of FIELDS) {
      if (!before || !after || !isGiven(before[field]) || !isGiven(after[field])) continue;
      fade.from[name] = before[field] * PERCENT;
      fade.to[name] = after[field] * PERCENT;
    }
    fades[at] = fade;
    tint = fade.to;
    model = modelAt((moments[at + 1]?.time ?? 1) - INSTANT);
  }
  return fades;
}

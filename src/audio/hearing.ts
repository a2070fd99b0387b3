import { offsetBetween, type Position } from "../geometry/position.ts";
import { headingOf, headingTowards } from "../geometry/quaternion.ts";
import { DEGREE } from "../geometry/scalar.ts";
import { length, vec3 } from "../geometry/vector.ts";

// Retail's figures. It has no other model of space: no height, no walls, no front and back.

/** Within this many metres a sound is at full volume, and in both ears alike. */
const NEAR = 5;
const QUIETEST_DECIBELS = -51;
/** How much quieter the far ear is, for a sound directly to one side. */
const PAN_DECIBELS = 15;

/** Where a sound is, for whoever hears it. */
export interface Bearing {
  readonly distance: number;
  /** From -1, directly to the left, to 1. */
  readonly side: number;
}

export const ALL_ROUND: Bearing = { distance: 0, side: 0 };

const offset = vec3();

function amplitudeOf(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function bearingOf(source: Position, listener: Position): Bearing {
  const distance = length(offsetBetween(listener, source, offset));
  const turn = headingTowards(offset.x, offset.y) - headingOf(listener.orientation);
  return { distance, side: distance < NEAR ? 0 : Math.sin(turn * DEGREE) };
}

/** It falls with the square of the distance, and is zero where retail would not play it at all. */
export function gainOf({ distance }: Bearing, volume: number): number {
  const gain = Math.min(1, volume * Math.min(1, (NEAR / distance) ** 2));
  return gain > amplitudeOf(QUIETEST_DECIBELS) ? gain : 0;
}

/** The setting of an equal-power panner that leaves retail's difference between the ears. */
export function panOf({ side }: Bearing): number {
  return (4 / Math.PI) * Math.atan(amplitudeOf(side * PAN_DECIBELS)) - 1;
}

/** The strokes that skin and clothes are painted with. */
import { mottle } from "../../paint/noise.ts";
import { ease } from "../../paint/texel.ts";
import type { Dab } from "../flesh.ts";
import { RAMPS } from "../ids.ts";

/** 1 at the centre of an oval, and fading to nothing at its edge. */
export function blot(across: number, up: number, width: number, height: number): number {
  return ease(1, 0, Math.sqrt((across / width) ** 2 + (up / height) ** 2));
}

export function line(from: number, width: number): number {
  return ease(width, 0, Math.abs(from));
}

/** Long soft folds, and a fine weave. */
export function cloth(around: number, z: number): number {
  const folds = mottle(around * 1.5, z * 0.9, 1) - 0.5;
  return 0.52 + 0.26 * folds + 0.08 * (mottle(around * 6, z * 22, 2) - 0.5);
}

export function hide(around: number, z: number): number {
  return 0.46 + 0.24 * (mottle(around, z * 5, 3) - 0.5);
}

/** With the streaks of light that polished metal shows. */
export function metal(around: number, z: number): number {
  const side = Math.abs(around);
  const gleam =
    0.3 * line(side - 0.14, 0.16) + 0.2 * line(side - 0.8, 0.14) - 0.1 * line(side - 0.45, 0.2);
  return 0.46 + gleam + 0.12 * (mottle(around, z * 3, 6) - 0.5);
}

export function bareSkin(around: number, z: number): Dab {
  return [RAMPS.skin, 0.53 + 0.05 * (mottle(around, z * 4, 4) - 0.5)];
}

/** A band of zigzag stitching. `up` runs from 0 to 1 across it. */
export function braid(ground: Dab[0], around: number, up: number): Dab {
  const zigzag = Math.abs(((Math.abs(around) * 10) % 1) - 0.5) * 1.2 + 0.2;
  return Math.abs(up - zigzag) < 0.2 ? [RAMPS.brass, 0.55] : [ground, 0.24];
}

/** Where there is one, on the abdomen. */
export function belt(around: number, z: number): Dab | undefined {
  if (z < 0.06 || z > 0.115) return undefined;
  const buckle = Math.max(Math.abs(around) / 0.075, Math.abs(z - 0.0875) / 0.027);
  if (buckle < 1 && buckle > 0.5) return [RAMPS.brass, 0.7];
  return [RAMPS.leather, hide(around, z) - 0.1 * ease(0.015, 0.027, Math.abs(z - 0.0875))];
}

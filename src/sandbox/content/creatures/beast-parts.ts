import { mottled, painted } from "../gear/materials.ts";
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { ramp, shaded } from "../paint/texel.ts";
import { join, type Mesh } from "../shapes/mesh.ts";
import { lump } from "../shapes/primitives.ts";
import { tube } from "../shapes/tube.ts";
import type { Leg } from "./quadruped.ts";

/** For a tube that runs north: the colours go from its back round to its belly. */
export function coat(...colours: number[]): Material {
  const tones = ramp(...colours);
  return painted((u, v) => {
    const hair = mottle(u * 5, v * 0.8, 11) - 0.5;
    const under = 1 - Math.abs(2 * u - 1);
    return shaded(tones(under + 0.55 * hair), 0.92 + 0.4 * (mottle(u * 9, v * 2, 12) - 0.35));
  }, 64);
}

export const MAW: Material = { colour: 0x8c2c30 };
export const FLESH = mottled(0xb07870, 0xdca498);

/** `girths` are the radii at its top, its knee and its ankle. */
export function leg(
  { upper, lower, ankle }: Leg,
  girths: readonly number[],
  fur: Material,
  foot: Material,
  toes: number,
): Mesh[] {
  const [top, knee, shank] = girths;
  const thigh = tube(
    [
      [0, 0, top * 1.1, 0],
      [0, 0, top * 0.3, top * 0.6, top],
      [0, 0, -upper * 0.4, top * 0.62, top * 0.95],
      [0, 0, -upper, knee * 0.85, knee],
      [0, 0, -upper - knee, 0],
    ],
    6,
    fur,
  );
  const shin = tube(
    [
      [0, 0, knee, 0],
      [0, 0, 0, knee * 0.85, knee],
      [0, 0, -lower, shank],
      [0, 0, -lower - shank, 0],
    ],
    6,
    fur,
  );
  const pastern = tube(
    [
      [0, 0, shank, 0],
      [0, 0, 0, shank],
      [0, 0, shank / 2 - ankle, shank],
    ],
    5,
    foot,
  );
  return [
    thigh,
    shin,
    join(
      pastern,
      lump([0, toes / 2, shank * 0.8 - ankle], [shank * 1.35, toes, shank * 0.9], foot),
    ),
  ];
}

export function fourLegs(fore: Mesh[], hind: Mesh[]): Mesh[] {
  return [...fore, ...fore, ...hind, ...hind];
}

/** What is painted on garments. Heights are those of the part that wears them. */

import { ease } from "../../paint/texel.ts";
import type { Dab, Markings } from "../flesh.ts";
import { RAMPS } from "../ids.ts";
import { bareSkin, belt, blot, braid, cloth, hide, line, metal } from "./markings.ts";

const { skin, shirt, trousers, boots, hat, coat, leather, brass, linen } = RAMPS;

export function tunic(around: number, z: number): Dab {
  const side = Math.abs(around);
  const neckline = 0.37 + side * 0.85;
  if (z > neckline || z > 0.488) return [skin, 0.5];
  if (z > neckline - 0.022 || z > 0.474) return [brass, 0.5];
  const laced = side < 0.05 && z > 0.24 && Math.abs(((z * 26) % 1) - side * 16) < 0.22;
  if (laced) return [leather, 0.7];
  const seams = line(side - 0.5, 0.04) + (z > 0.23 ? line(side, 0.03) : 0);
  return [shirt, cloth(around, z) - 0.14 * seams + 0.1 * ease(0, 0.4, z) - 0.07];
}

export function sleeve(ramp: Dab[0]): Markings {
  return (around, z) => [
    ramp,
    cloth(around, z) + 0.07 * ease(-0.1, 0.04, z) - 0.08 * line(z + 0.03, 0.014),
  ];
}

export function cuff(ramp: Dab[0]): Markings {
  return (around, z) => {
    if (z < -0.235) return bareSkin(around, z);
    return z < -0.195 ? braid(ramp, around / 2, (z + 0.235) / 0.04) : [ramp, cloth(around, z)];
  };
}

export function quilted(around: number, z: number): Dab {
  const side = Math.abs(around);
  if (z > 0.462) return [linen, 0.65];
  if (blot(side, ((z + 1) % 0.06) - 0.03, 0.04, 0.016) > 0.2) return [brass, 0.7];
  const stitches = [1, -1].map((slope) => line(((side * 7 + slope * z * 13 + 20) % 1) - 0.5, 0.16));
  return [shirt, 0.52 - 0.18 * Math.max(...stitches) - 0.2 * line(side, 0.05)];
}

export function slashed(around: number, z: number): Dab {
  const isSlash = blot(((around * 3 + 4) % 1) - 0.5, z + 0.13, 0.24, 0.14) > 0.1;
  return isSlash ? [linen, 0.65] : [shirt, cloth(around, z) - 0.05];
}

export function breeches(around: number, z: number): Dab {
  return [trousers, cloth(around, z) - 0.1 * line(Math.abs(around) - 0.5, 0.05)];
}

export function seat(around: number, z: number): Dab {
  return (
    belt(around, z) ?? [
      trousers,
      cloth(around, z) - 0.16 * line(z - 0.06, 0.03) - 0.1 * line(around, 0.03),
    ]
  );
}

/** With a braided hem at a height, if it has one. */
export function pleated(ramp: Dab[0], hem = -Infinity): Markings {
  return (around, z) => {
    if (z < hem + 0.05) return braid(ramp, around, (z - hem) / 0.05);
    return [ramp, cloth(around, z) - 0.03 + 0.06 * Math.cos(around * 8 * Math.PI)];
  };
}

export function bootLeg(around: number, z: number): Dab {
  if (z > -0.11) return [boots, hide(around, z) + 0.16];
  if (Math.abs(z + 0.36) < 0.012)
    return Math.abs(Math.abs(around) - 0.5) < 0.08 ? [brass, 0.6] : [leather, 0.25];
  return [boots, hide(around, z) - 0.2 * line(z + 0.11, 0.035) + 0.08 * line(around, 0.4)];
}

/** A foot is lofted from heel to toe, with its sole as the front. */
export function shod(around: number, z: number): Dab {
  if (Math.abs(around) < 0.34) return [leather, 0.14];
  return [boots, hide(around, z) + 0.1 * ease(0.6, 1, Math.abs(around))];
}

export function buckled(around: number, z: number): Dab {
  return Math.abs(around) > 0.86 && Math.abs(z - 0.085) < 0.02 ? [brass, 0.7] : shod(around, z);
}

export function gown(around: number, z: number): Dab {
  const side = Math.abs(around);
  if (z > 0.488) return [skin, 0.5];
  const lapel = side - 0.25 * ease(0.2, 0.46, z);
  if (lapel < -0.05) return [linen, 0.6];
  return lapel < 0.06 ? braid(coat, z * 2, (lapel + 0.05) / 0.11) : [coat, cloth(around, z)];
}

export function felt(band: number): Markings {
  return (around, z) => {
    if (Math.abs(z - band) > 0.014) return [hat, cloth(around, z)];
    return Math.abs(around) < 0.07 ? [brass, 0.7] : [leather, 0.35];
  };
}

export function plated(ramp: Dab[0], ...edges: number[]): Markings {
  return (around, z) => {
    const nearest = Math.min(...edges.map((edge) => Math.abs(z - edge)));
    if (nearest < 0.007) return [brass, metal(around, z)];
    return [ramp, metal(around, z) - 0.2 * line(nearest, 0.025)];
  };
}

export function studded(around: number, z: number): Dab {
  const stud = blot(((around * 8 + 8) % 1) - 0.5, ((z + 1) % 0.07) - 0.035, 0.2, 0.013);
  return stud > 0.15
    ? [brass, 0.65]
    : [coat, hide(around, z) - 0.14 * line(((around * 4 + 4.5) % 1) - 0.5, 0.08)];
}

export function mail(around: number, z: number): Dab {
  const row = Math.floor((z + 1) * 75);
  const link = Math.sin(around * 50 + (row % 2) * Math.PI) * Math.sin((z + 1) * 75 * Math.PI) ** 2;
  return [coat, metal(around, z) - 0.12 + 0.22 * link];
}

/** For the abdomen. */
export function belted(markings: Markings): Markings {
  return (around, z) => belt(around, z) ?? markings(around, z);
}

import type { Material } from "../paint/material.ts";
import { mottle, wrap } from "../paint/noise.ts";
import { leafShape, strewnAt } from "../paint/patterns.ts";
import { faded, ink, type Painter, type Ramp, ramp } from "../paint/texel.ts";
import type { Xy } from "../shapes/hull.ts";

export interface Leaves {
  readonly tones: Ramp;
  /** The shade inside the crown. */
  readonly mass: Material;
  /** Ragged cards that cover it, each lit from above. */
  readonly spray: Material;
}

const TRUNK = ink(0x4a382a);
const LEAVES_ACROSS = 17;

function broadleaf(tones: Ramp): Leaves {
  const mass: Painter = (u, v) =>
    strewnAt(u, v, 8, (x, y, luck) =>
      leafShape(x, y, luck, 0.55) < 1 ? tones(0.42 * luck) : undefined,
    ) ?? tones(0);
  const spray: Painter = (u, v) =>
    strewnAt(u, v, LEAVES_ACROSS, (x, y, luck) => {
      const [right, down] = [u - 0.5 - x / LEAVES_ACROSS, v - 0.5 - y / LEAVES_ACROSS];
      const isOn = right ** 2 + down ** 2 < (0.3 + 0.15 * wrap(luck * 61)) ** 2;
      return isOn && leafShape(x, y, luck, 0.58) < 1
        ? tones(0.36 + 0.3 * luck - 0.85 * down)
        : undefined;
    }) ?? faded(tones(0.5), 0);
  return {
    tones,
    mass: { tile: 1.5, picture: { size: [64, 64], format: "Index16", paint: mass } },
    spray: {
      blend: "cutout",
      reverse: "same",
      picture: { size: [128, 128], format: "Dxt5", paint: spray },
    },
  };
}

export const OAK_LEAVES = broadleaf(ramp(0x24482a, 0x4f8636, 0x9cc654));
export const BIRCH_LEAVES = broadleaf(ramp(0x446a2c, 0x84aa3e, 0xd0dc70));
export const COPPER_LEAVES = broadleaf(ramp(0x6a3420, 0xbc6c2c, 0xf0bc54));
export const POPLAR_LEAVES = broadleaf(ramp(0x234a34, 0x44804a, 0x8cbc68));
export const BLOSSOM = broadleaf(ramp(0x5c6a3c, 0xeeb0ae, 0xfff4ea));

/** A ball of leaves. */
export type Clump = readonly [x: number, y: number, z: number, radius: number];

/** The whole tree as seen from the south, for a card of that size. */
export function portrait(
  crown: readonly Clump[],
  { tones }: Leaves,
  [width, height]: Xy,
): Material {
  const nearestFirst = crown.toSorted((a, b) => a[1] - b[1]);
  const paint: Painter = (u, v) => {
    const [x, z] = [(u - 0.5) * width, (1 - v) * height];
    const tufts = mottle(x / 7, z / 7, 60);
    for (const [east, , up, radius] of nearestFirst) {
      if (Math.hypot(x - east, z - up) > radius * (0.85 + 0.5 * tufts)) continue;
      return tones(0.22 + (0.2 * (z - up)) / radius + 0.5 * tufts - 0.22 * v);
    }
    return Math.abs(x) < width * 0.03 && v > 0.5 ? TRUNK : faded(tones(0.4), 0);
  };
  return { blend: "cutout", picture: { size: [64, 64], format: "Dxt3", paint } };
}

const NEEDLE_TONES = ramp(0x1a3c32, 0x346846, 0x72a462);

/** Wraps a cone, and is ragged along its foot. */
export const FIR_BOUGHS: Material = {
  blend: "cutout",
  reverse: "same",
  picture: {
    size: [256, 64],
    format: "Dxt3",
    paint: (u, v) => {
      const bough = Math.abs(wrap(u * 14 + mottle(u, v, 61) * 0.5) - 0.5) * 2;
      const needles = mottle(u * 9, v + bough * 0.15, 62);
      const reach = 1.02 - 0.24 * bough - 0.2 * needles;
      const tone = NEEDLE_TONES(0.55 * v + 0.5 * needles - 0.25 * bough);
      return faded(tone, v < reach ? 1 : 0);
    },
  },
};

export const DISTANT_FIR: Material = {
  blend: "cutout",
  picture: {
    size: [32, 64],
    format: "Dxt3",
    paint: (u, v) => {
      const tier = wrap(v * 5.8);
      const aside = Math.abs(u - 0.5);
      const needles = NEEDLE_TONES(0.1 + 0.35 * tier + 0.25 * mottle(u, v, 63));
      if (v < 0.86 && aside < v * (0.38 + 0.22 * tier)) return needles;
      return v > 0.5 && aside < 0.05 ? TRUNK : faded(needles, 0);
    },
  },
};

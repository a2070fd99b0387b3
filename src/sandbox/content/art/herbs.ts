import type { Material } from "../paint/material.ts";
import { chance, mottle, wrap } from "../paint/noise.ts";
import { leafShape, strewnAt } from "../paint/patterns.ts";
import { faded, ink, type Painter, type Ramp, ramp, shaded } from "../paint/texel.ts";

const STEM_TONES = ramp(0x4c7432, 0x7aa244, 0xb0c868);
const CLEAR = faded(STEM_TONES(0.5), 0);

function cutout(size: number, paint: Painter): Material {
  return {
    blend: "cutout",
    reverse: "same",
    picture: { size: [size, size], format: "Index16", paint },
  };
}

interface Herb {
  readonly stems: number;
  readonly tones?: Ramp;
  /** How far the stems lean out, from 0 to 1. */
  readonly spread?: number;
  readonly petals?: readonly number[];
  /** Half the width and half the height of a flower head, in picture widths. */
  readonly head?: readonly [number, number];
}

/** Stems that fan out from the foot of the picture. Every other one is in flower. */
function clump({
  stems,
  tones = STEM_TONES,
  spread = 0.4,
  petals,
  head = [0.05, 0.04],
}: Herb): Material {
  return cutout(64, (u, v) => {
    for (let stem = 0; stem < stems; stem++) {
      const lean = stem / (stems - 1) - 0.5;
      const height = (0.5 + 0.5 * chance(stem, stems)) * (0.98 - head[1]);
      const along = (1 - v) / height;
      const aside = Math.abs(u - 0.5 - lean * (0.86 - spread + spread * Math.min(along, 1) ** 2));
      const inHead = (aside / head[0]) ** 2 + ((1 - v - height) / head[1]) ** 2 < 1;
      if (petals && stem % 2 === 1 && inHead) {
        return shaded(ink(petals[stem % petals.length]), 0.75 + 0.35 * mottle(u * 6, v * 6));
      }
      if (along < 1 && aside < 0.022 * (1.3 - along))
        return tones(along * 0.8 + 0.2 * chance(stem, 1));
    }
    return CLEAR;
  });
}

export const GRASS_CLUMP = clump({ stems: 17 });
export const WILD_FLOWERS = clump({ stems: 15, petals: [0xfaf4e0, 0xf6cf45, 0xfaf4e0] });
export const POPPIES = clump({ stems: 13, petals: [0xe8482f] });
export const LUPINS = clump({
  stems: 11,
  spread: 0.2,
  petals: [0x8c78e0, 0xb08ce8, 0xe8a0cc],
  head: [0.04, 0.17],
});
export const GERANIUMS = clump({
  stems: 16,
  petals: [0xe2413c, 0xf0809c, 0xe2413c],
  head: [0.085, 0.08],
});
export const REEDS = clump({ stems: 14, spread: 0.25, petals: [0x6a4628], head: [0.018, 0.07] });
export const WHEAT = clump({
  stems: 23,
  tones: ramp(0xa08438, 0xe2c264),
  spread: 0.08,
  petals: [0xf0d480],
  head: [0.02, 0.08],
});

const FERN_TONES = ramp(0x356a30, 0x8cbc54);

/** One frond, with its tip at the top. */
export const FERN = cutout(64, (u, v) => {
  const aside = Math.abs(u - 0.5);
  const reach = 0.5 * Math.sin(Math.PI * v ** 1.3);
  const isLeaf =
    aside < 0.03 || (aside < reach && wrap(v * 13 + aside * 3) < 1 - (0.6 * aside) / reach);
  return isLeaf ? FERN_TONES(0.6 * (1 - v) + aside) : CLEAR;
});

export const LILY_PADS = cutout(
  128,
  (u, v) =>
    strewnAt(u, v, 7, (x, y, luck) => {
      const radius = Math.hypot(x, y);
      if (radius > 0.2 + 0.3 * luck || Math.hypot(u - 0.5 - x / 7, v - 0.5 - y / 7) > 0.42)
        return undefined;
      if (luck > 0.75 && radius < 0.17) return ink(radius < 0.06 ? 0xf6cf45 : 0xfbe6ee);
      return x > 0 && Math.abs(y) < x * 0.25 ? undefined : FERN_TONES(luck * 0.6 + radius * 0.6);
    }) ?? CLEAR,
);

const IVY_TONES = ramp(0x27502a, 0x4c8438, 0x8ab850);

/** Climbs from the foot of the picture, and thins out as it goes. */
export const IVY: Material = {
  ...cutout(
    128,
    (u, v) =>
      strewnAt(u, v, 22, (x, y, luck) => {
        const [right, down] = [u - x / 22, v - y / 22];
        const room =
          0.42 * Math.sin(Math.PI * down ** 1.6) ** 0.6 * (0.3 + 1.1 * mottle(right, down, 64));
        return Math.abs(right - 0.5) < room && leafShape(x, y, luck, 0.7) < 0.8
          ? IVY_TONES(luck - 0.2 * y)
          : undefined;
      }) ?? CLEAR,
  ),
  reverse: undefined,
};

import type { Material } from "../paint/material.ts";
import { chance, mottle, wrap } from "../paint/noise.ts";
import { leafShape, type Stamp, strewnAt } from "../paint/patterns.ts";
import { ease, faded, ink, type Painter, type Ramp, raised, ramp, shaded } from "../paint/texel.ts";

/** The three ways in which one kind of tree's leaves are drawn. */
export interface Leaves {
  /** Covers the crown. */
  readonly mass: Material;
  /** Ragged cards that break up the crown's outline. */
  readonly spray: Material;
  /** The whole tree on one card. */
  readonly distant: Material;
}

const TRUNK = ink(0x4a382a);

function leafStamp(tones: Ramp): Stamp {
  return (x, y, luck) => {
    const shape = leafShape(x, y, luck, 0.55);
    return shape < 1 ? raised(tones(0.25 + 0.7 * luck - 0.12 * shape), luck * 0.8) : undefined;
  };
}

function roundTree(tones: Ramp): Painter {
  return (u, v) => {
    const clumps = mottle(u, v, 60);
    if (Math.hypot(u - 0.5, (v - 0.38) * 1.3) < 0.34 + 0.18 * clumps) {
      return tones(0.55 - 0.6 * v + 0.45 * clumps);
    }
    return Math.abs(u - 0.5) < 0.04 && v > 0.5 ? TRUNK : faded(tones(0.4), 0);
  };
}

function broadleaf(tones: Ramp): Leaves {
  const leaf = leafStamp(tones);
  const shade = tones(0.18);
  const mass: Painter = (u, v) => strewnAt(u, v, 14, leaf) ?? shade;
  const spray: Painter = (u, v) => {
    const within: Stamp = (x, y, luck) =>
      Math.hypot(u - 0.5 - x / 12, v - 0.5 - y / 12) < 0.42 ? leaf(x, y, luck) : undefined;
    return strewnAt(u, v, 12, within) ?? faded(tones(0.5), 0);
  };
  return {
    mass: { tile: 2.6, picture: { size: [128, 128], format: "Dxt1", paint: mass } },
    spray: {
      blend: "cutout",
      reverse: "same",
      picture: { size: [128, 128], format: "Dxt5", paint: spray },
    },
    distant: {
      blend: "cutout",
      picture: { size: [64, 64], format: "Dxt3", paint: roundTree(tones) },
    },
  };
}

export const OAK_LEAVES = broadleaf(ramp(0x24481f, 0x478030, 0x8cbc4c));
export const BIRCH_LEAVES = broadleaf(ramp(0x486a22, 0x84a838, 0xc8d866));
export const COPPER_LEAVES = broadleaf(ramp(0x6e2f16, 0xc06a24, 0xf0b445));

const NEEDLE_TONES = ramp(0x15342a, 0x2c5e3e, 0x62965a);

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

const STEM_TONES = ramp(0x3c6a28, 0x9cc456);
const STEMS = 11;

/** A clump of blades that fan out from the foot of the picture, some of them in flower. */
function clump(petals: readonly number[]): Material {
  const paint: Painter = (u, v) => {
    for (let stem = 0; stem < STEMS; stem++) {
      const lean = stem / (STEMS - 1) - 0.5;
      const along = (1 - v) / (0.45 + 0.45 * chance(stem, petals.length));
      const aside = Math.abs(u - 0.5 - lean * (0.45 + 0.4 * Math.min(along, 1) ** 2));
      const fromBloom = Math.hypot(aside, (along - 1) * 0.6);
      if (stem % 2 === 1 && petals.length > 0 && fromBloom < 0.06) {
        return shaded(ink(petals[stem % petals.length]), 0.75 + 0.25 * ease(0, 0.03, fromBloom));
      }
      if (along < 1 && aside < 0.028 * (1.25 - along)) return STEM_TONES(along * 0.8 + lean * 0.3);
    }
    return faded(STEM_TONES(0.5), 0);
  };
  const picture = { size: [64, 64], format: "Index16", paint } as const;
  return { blend: "cutout", reverse: "same", picture };
}

export const GRASS_CLUMP = clump([]);
export const WILD_FLOWERS = clump([0xfaf4e0, 0xf6cf45, 0x9c8cf0]);
export const GERANIUMS = clump([0xe2413c]);

import { chance, mottle, speckle, wrap } from "../paint/noise.ts";
import { leafShape, type Stamp, stoneAt, strewnAt } from "../paint/patterns.ts";
import type { Picture } from "../paint/picture.ts";
import {
  blend,
  ease,
  faded,
  ink,
  type Painter,
  type Ramp,
  raised,
  ramp,
  shaded,
} from "../paint/texel.ts";
import { masonry } from "./stone.ts";

// Seen from afar, any broad blotch in a ground's picture becomes a grid, so they have few.

const DAISY = ink(0xf6f1d8);

function turf(tones: Ramp, blades: number, daisies = 0): Painter {
  const blade: Stamp = (x, y, luck) =>
    leafShape(x, y, luck, 0.2) < 1 ? tones(0.2 + 0.8 * luck) : undefined;
  return (u, v) => {
    if (chance(Math.floor(u * 256), Math.floor(v * 256), 5) < daisies * mottle(u, v, 39) ** 4)
      return DAISY;
    const sward = tones(0.1 + 0.1 * mottle(u, v, 40) + 0.55 * speckle(u, v, 32, 41));
    return blend(sward, strewnAt(u, v, blades, blade) ?? sward, 0.5);
  };
}

/** Soil in ridges that run east and west, with a crop along their tops. */
function tilled(soil: Ramp, crop: Ramp, cover: number): Painter {
  return (u, v) => {
    const clods = mottle(u * 6, v * 6, 52);
    const ridge = Math.abs(2 * wrap(v * 6 + 0.12 * mottle(u, v, 53)) - 1);
    const earth = raised(soil(0.4 * ridge + 0.6 * clods), ridge * 1.5 + clods);
    return blend(
      earth,
      crop(mottle(u * 9, v * 5, 54)),
      ease(0, 0.2, ridge * 0.5 + clods + cover - 1.3),
    );
  };
}

/** Soil with something scattered on `cover` of it. */
function littered(soil: Ramp, cover: number, litter: Stamp): Painter {
  const some: Stamp = (x, y, luck) => (luck < cover ? litter(x, y, luck / cover) : undefined);
  return (u, v) => {
    const grit = speckle(u, v, 32, 42);
    const earth = raised(soil(0.2 * mottle(u, v, 43) + 0.8 * grit), grit * 0.4);
    return strewnAt(u, v, 40, some) ?? earth;
  };
}

const PEBBLE_TONES = ramp(0x7d7466, 0xb9ae98);
const pebble: Stamp = (x, y, luck) => {
  const dome = 0.06 + 0.2 * luck - x * x - y * y;
  return dome > 0 ? raised(PEBBLE_TONES(wrap(luck * 17)), 0.2 + dome * 3) : undefined;
};

const FALLEN_TONES = ramp(0x3f6a2e, 0x4f7a32, 0x5c7f34, 0x86682f);
const fallenLeaf: Stamp = (x, y, luck) =>
  leafShape(x * 1.5, y * 1.5, luck, 0.5) < 1 ? raised(FALLEN_TONES(luck), 0.4) : undefined;

function water(depths: Ramp, glitter: number): Painter {
  const foam = ink(0xe4f4f4);
  return (u, v) => {
    const swell = mottle(u, v, 44);
    const ripple = 1 - Math.abs(mottle(u + swell * 0.1, v * 2, 45) - 0.5) * 9;
    const crest = ease(0.6, 1, ripple) * ease(0.35, 0.75, mottle(u, v, 46));
    return blend(depths(0.5 * swell + 0.5 * mottle(u, v * 3, 47)), foam, glitter * crest);
  };
}

function drifts(tones: Ramp): Painter {
  return (u, v) => {
    const dune = Math.sin(2 * Math.PI * (v * 14 + u * 3 + mottle(u, v, 48) * 2));
    const grit = speckle(u, v, 32, 49);
    return raised(tones(0.15 + 0.5 * grit + 0.2 * mottle(u, v, 50)), dune * 0.11);
  };
}

export const MEADOW: Picture = {
  size: [512, 512],
  format: "Dxt1",
  highres: true,
  paint: turf(ramp(0x4f7a32, 0x769e42, 0xa6c05e), 96, 0.03),
};

export const LUSH_GRASS: Picture = {
  size: [256, 256],
  format: "LandscapeRgb",
  paint: turf(ramp(0x426e32, 0x64923f, 0x8fb454), 64),
};

export const DRY_GRASS: Picture = {
  size: [256, 256],
  format: "Dxt1",
  paint: turf(ramp(0x627e34, 0x8ca648, 0xbcc26a), 64),
};

export const FOREST_FLOOR: Picture = {
  size: [256, 256],
  format: "R8G8B8",
  paint: littered(ramp(0x2f4d28, 0x436a32, 0x5a7a3a), 0.6, fallenLeaf),
};

export const PACKED_EARTH: Picture = {
  size: [256, 256],
  format: "Dxt1",
  paint: littered(ramp(0x7a6040, 0xa08458, 0xb89e70), 0.2, pebble),
};

export const SAND: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: drifts(ramp(0xd2bf92, 0xeee0b8)),
};

export const SNOW: Picture = {
  size: [128, 128],
  format: "A8R8G8B8",
  paint: drifts(ramp(0xe2e9f4, 0xffffff)),
};

function bedrock(tones: Ramp): Picture {
  const paint: Painter = (u, v) => {
    const grain = speckle(u, v, 32, 55);
    const { luck, margin } = stoneAt(u + 0.012 * grain, v + 0.03 * mottle(u, v, 56), 16);
    const crack = ease(0.005, 0, margin) * grain;
    return raised(tones(0.2 + 0.2 * luck + 0.4 * grain - 0.3 * crack), grain * 0.4 + margin * 20);
  };
  return { size: [256, 256], format: "Dxt1", paint };
}

export const MOUNTAIN_ROCK = bedrock(ramp(0x54565e, 0x747478, 0x96928c));
export const DARK_ROCK = bedrock(ramp(0x484b54, 0x64666e, 0x848486));
export const PALE_ROCK = bedrock(ramp(0x605e60, 0x827e7a, 0xa29c92));

export const SCREE: Picture = {
  size: [256, 256],
  format: "Dxt1",
  paint: littered(ramp(0x6f716a, 0x8b897c, 0x9f9a8a), 0.55, pebble),
};

export const SHINGLE: Picture = {
  size: [256, 256],
  format: "Dxt1",
  paint: littered(ramp(0x8f8a68, 0xb0a582, 0xc6b994), 0.8, pebble),
};

export const HEATH: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: turf(ramp(0x48603a, 0x6b8048, 0x8f9458, 0x96748c), 40),
};

const LOAM = ramp(0x54402c, 0x8a6a46);

export const FURROWS: Picture = {
  size: [256, 256],
  format: "Dxt1",
  paint: tilled(LOAM, ramp(0x4a7c34, 0x8cb850), 0.38),
};

export const STUBBLE: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: tilled(ramp(0x8a6c3a, 0xb08f48), ramp(0xb8933e, 0xe6c868), 0.8),
};

export const RIVER_WATER: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: water(ramp(0x2e7488, 0x44929e), 0.3),
};

export const SHALLOW_SEA: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: water(ramp(0x389cac, 0x52b4b6), 0.45),
};

export const DEEP_SEA: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: water(ramp(0x225e8c, 0x2a709a), 0.15),
};

export const COBBLES: Picture = {
  size: [512, 512],
  format: "Dxt1",
  highres: true,
  paint: masonry({
    pieceAt: (u, v) => stoneAt(u, v, 18),
    stone: ramp(0x9a9188, 0xb8a78c, 0xaaa79f, 0xc4a88a, 0xd0c2a2),
    mortar: 0x8a7c62,
    joint: 0.0022,
    bevel: 0.011,
  }),
};

const WHITE = ink(0xffffff);

/** For walls. As in retail's, its colour and alpha are low and close, so it adds grain and no tint. */
export const FINE_GRIT: Picture = {
  size: [128, 128],
  format: "A8R8G8B8",
  paint: (u, v) => {
    const speck = chance(Math.floor(u * 128), Math.floor(v * 128));
    return faded(shaded(WHITE, 0.05 + 0.14 * speckle(u, v, 32, 51) + 0.08 * speck), 0.13);
  },
};

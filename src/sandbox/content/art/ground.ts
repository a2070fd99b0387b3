import { chance, mottle, wrap } from "../paint/noise.ts";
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
import { crag, masonry } from "./stone.ts";

function turf(tones: Ramp, blades: number): Painter {
  const blade: Stamp = (x, y, luck) =>
    leafShape(x, y, luck, 0.22) < 1 ? tones(0.25 + 0.75 * luck) : undefined;
  return (u, v) => {
    const sward = tones(0.1 + 0.3 * mottle(u, v, 40) + 0.4 * mottle(u * 4, v * 4, 41));
    return blend(sward, strewnAt(u, v, blades, blade) ?? sward, 0.55);
  };
}

/** Soil with something scattered on `cover` of it. */
function littered(soil: Ramp, cover: number, litter: Stamp): Painter {
  const some: Stamp = (x, y, luck) => (luck < cover ? litter(x, y, luck / cover) : undefined);
  return (u, v) => {
    const grit = mottle(u * 4, v * 4, 42);
    const earth = raised(soil(0.45 * mottle(u, v, 43) + 0.55 * grit), grit * 0.4);
    return strewnAt(u, v, 40, some) ?? earth;
  };
}

const PEBBLE_TONES = ramp(0x7d7466, 0xb9ae98);
const pebble: Stamp = (x, y, luck) => {
  const dome = 0.06 + 0.2 * luck - x * x - y * y;
  return dome > 0 ? raised(PEBBLE_TONES(wrap(luck * 17)), 0.2 + dome * 3) : undefined;
};

const FALLEN_TONES = ramp(0x4c6a2a, 0x66782f, 0x8a7434, 0x8a5a2c);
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
    const dune = Math.sin(2 * Math.PI * (v * 9 + u * 2 + mottle(u, v, 48) * 2.5));
    const grit = mottle(u * 5, v * 5, 49);
    return raised(tones(0.5 * grit + 0.5 * mottle(u, v, 50)), dune * 0.22);
  };
}

export const MEADOW: Picture = {
  size: [512, 512],
  format: "Dxt1",
  highres: true,
  paint: turf(ramp(0x47702c, 0x6c9a3a, 0x9dbd55), 96),
};

export const LUSH_GRASS: Picture = {
  size: [256, 256],
  format: "LandscapeRgb",
  paint: turf(ramp(0x335e2a, 0x528a38, 0x7cae4a), 64),
};

export const DRY_GRASS: Picture = {
  size: [256, 256],
  format: "Dxt1",
  paint: turf(ramp(0x61762f, 0x8ca045, 0xbcbc66), 64),
};

export const FOREST_FLOOR: Picture = {
  size: [256, 256],
  format: "R8G8B8",
  paint: littered(ramp(0x33461f, 0x4a5e2a, 0x62683a), 0.6, fallenLeaf),
};

export const PACKED_EARTH: Picture = {
  size: [256, 256],
  format: "Dxt1",
  paint: littered(ramp(0x7a6040, 0xa08458, 0xb89e70), 0.2, pebble),
};

export const SAND: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: drifts(ramp(0xc9b27c, 0xecdcac)),
};

export const SNOW: Picture = {
  size: [128, 128],
  format: "A8R8G8B8",
  paint: drifts(ramp(0xcfdbea, 0xffffff)),
};

export const MOUNTAIN_ROCK: Picture = {
  size: [256, 256],
  format: "Dxt1",
  paint: crag(ramp(0x5c5a5c, 0x878279, 0xaaa394)),
};

export const RIVER_WATER: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: water(ramp(0x2c6f8e, 0x4c9db0), 0.4),
};

export const SHALLOW_SEA: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: water(ramp(0x2f8ea4, 0x5cbdbb), 0.5),
};

export const DEEP_SEA: Picture = {
  size: [128, 128],
  format: "LandscapeRgb",
  paint: water(ramp(0x1c4f7c, 0x2c739c), 0.22),
};

export const COBBLES: Picture = {
  size: [512, 512],
  format: "Dxt1",
  highres: true,
  paint: masonry({
    pieceAt: (u, v) => stoneAt(u, v, 16),
    stone: ramp(0x8f887c, 0xa89d88, 0xa2a29c, 0xc0b294),
    mortar: 0x6e6450,
    joint: 0.002,
    bevel: 0.012,
    moss: 0.2,
  }),
};

const WHITE = ink(0xffffff);

/** Mid grey at half alpha, which leaves the mean brightness of what it is laid over alone. */
export const FINE_GRIT: Picture = {
  size: [128, 128],
  format: "A8R8G8B8",
  paint: (u, v) => {
    const speck = chance(Math.floor(u * 128), Math.floor(v * 128));
    return faded(shaded(WHITE, 0.39 + 0.14 * mottle(u * 2, v * 2, 51) + 0.08 * speck), 0.5);
  },
};

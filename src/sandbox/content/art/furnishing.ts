import type { Material } from "../paint/material.ts";
import { mottle, wrap } from "../paint/noise.ts";
import { brickAt, stoneAt } from "../paint/patterns.ts";
import {
  blend,
  ease,
  faded,
  ink,
  type Painter,
  raised,
  ramp,
  shaded,
  type Texel,
} from "../paint/texel.ts";
import { fromLead } from "./glow.ts";

const CREAM = ink(0xf0e4c4);
const GOLD = ink(0xdcae4a);
const CRIMSON = ink(0x9c2f2c);
const INDIGO = ink(0x2f4372);
const LEAD = ink(0x2e2f33);

function woven(dye: Texel, u: number, v: number): Texel {
  return shaded(dye, 0.8 + 0.15 * mottle(u * 8, v, 70) + 0.15 * mottle(u, v * 8, 71));
}

/** From 0 at the middle of each lozenge of a lattice to 1 at its corners. */
function lozenge(u: number, v: number): number {
  return Math.abs(wrap(u) - 0.5) + Math.abs(wrap(v) - 0.5);
}

function cloth(tile: number, dyeAt: Painter): Material {
  const paint: Painter = (u, v) => woven(dyeAt(u, v), u, v);
  return { tile, reverse: "same", picture: { size: [64, 64], format: "R5G6B5", paint } };
}

export const RED_AWNING = cloth(0.8, (u) => (u < 0.5 ? ink(0xc4483a) : CREAM));
export const BLUE_AWNING = cloth(0.8, (u) => (u < 0.5 ? ink(0x3f76a8) : CREAM));
export const GREEN_AWNING = cloth(0.8, (u) => (u < 0.5 ? ink(0x5c9050) : CREAM));
export const CURTAIN = cloth(0.22, (u) => shaded(CRIMSON, 0.85 + 0.25 * Math.sin(2 * Math.PI * u)));
export const LINEN = cloth(0.6, () => CREAM);
export const SACKING = cloth(0.4, () => ink(0xb59a68));
export const QUILT = cloth(0.5, (u, v) => {
  const ring = lozenge(u, v);
  return Math.abs(ring - 0.5) < 0.06 ? CREAM : blend(INDIGO, ink(0x5f86b0), ease(0.3, 0.2, ring));
});

export const RUG: Material = {
  diffuse: 0.75,
  picture: {
    size: [128, 128],
    format: "Jpeg",
    paint: (u, v) => {
      const margin = 0.5 - Math.max(Math.abs(u - 0.5), Math.abs(v - 0.5));
      if (margin < 0.03 || Math.abs(margin - 0.14) < 0.012) return woven(GOLD, u, v);
      if (margin < 0.14) return woven(lozenge(u * 12, v * 12) < 0.3 ? CREAM : INDIGO, u, v);
      const medallion = [CREAM, INDIGO, GOLD, CRIMSON, INDIGO][Math.floor(lozenge(u, v) * 16)];
      return woven(medallion ?? (lozenge(u * 10, v * 10) < 0.15 ? GOLD : CRIMSON), u, v);
    },
  },
};

function bannerSide(field: Texel, device: Texel): Material {
  const paint: Painter = (u, v) => {
    const aside = Math.abs(u - 0.5);
    const hem = Math.min(0.5 - aside, (0.84 + aside * 0.32 - v) * 2);
    const angle = Math.atan2((v - 0.38) * 2, u - 0.5);
    const radius = Math.hypot(aside, (v - 0.38) * 2);
    const sun = radius < 0.13 || (radius > 0.17 && radius < 0.25 + 0.07 * Math.cos(angle * 8));
    const dye = sun || Math.abs(hem - 0.07) < 0.025 ? device : field;
    const folded = shaded(woven(dye, u, v), 0.93 + 0.1 * Math.sin(u * 17));
    return faded(folded, hem > 0 ? 1 : 0);
  };
  return { blend: "cutout", picture: { size: [64, 128], format: "Dxt3", paint } };
}

export const BANNER: Material = {
  ...bannerSide(CRIMSON, GOLD),
  reverse: bannerSide(INDIGO, CREAM),
};

const IRON_TONES = ramp(0x24262b, 0x4b4e55, 0x6a5a4e);

export const IRON: Material = {
  tile: 0.6,
  picture: {
    size: [32, 32],
    format: "R8G8B8",
    paint: (u, v) => raised(IRON_TONES(mottle(u, v, 72) * 0.8), mottle(u, v, 73) * 5),
  },
};

export const BRASS: Material = { colour: 0xc99b3c };
export const POTTERY: Material = { colour: 0xb5683f };
export const GLAZE: Material = { colour: 0x4c7ca0 };
export const BOTTLE_GLASS: Material = { colour: 0x3c8a58, translucency: 0.25 };
export const WAX: Material = { colour: 0xf0e2b8, luminosity: 0.4 };
export const CRUST: Material = { colour: 0xcc9048 };
export const PUMPKIN: Material = { colour: 0xe0802c };
export const APPLE: Material = { colour: 0xc8382c };
export const CABBAGE: Material = { colour: 0x8fbf58 };

/** Leaded lights, with nothing between the leads. */
export const LATTICE: Material = {
  blend: "cutout",
  reverse: "same",
  picture: {
    size: [128, 128],
    format: "Index8",
    paint: (u, v) => faded(LEAD, fromLead(u, v) < 0.045 ? 1 : 0),
  },
};

const GLASS_TONES = ramp(0x3a62c8, 0x48b0a0, 0xf0c850, 0xd8483c, 0x8a50b8);

export const STAINED_GLASS: Material = {
  blend: "alpha",
  reverse: "same",
  luminosity: 0.6,
  picture: {
    size: [64, 128],
    format: "A4R4G4B4",
    paint: (u, v) => {
      const { luck, margin } = stoneAt(Math.abs(u - 0.5), v * 2, 5);
      return blend(faded(GLASS_TONES(luck), 0.6), LEAD, ease(0.018, 0.008, margin));
    },
  },
};

const BINDINGS = ramp(0x7a2c26, 0x9a7238, 0x35583a, 0x2f4372, 0x5a3826);

export const BOOKS: Material = {
  picture: {
    size: [128, 32],
    format: "A8R8G8B8",
    paint: (u, v) => {
      const { luck, across } = brickAt(u, 0, { rows: 1, columns: 18, unevenness: 0.6 });
      if (v < 0.3 * wrap(luck * 41)) return ink(0x1c140f);
      const tooled = Math.abs(Math.abs(v - 0.6) - 0.2) < 0.03;
      return shaded(tooled ? GOLD : BINDINGS(luck), 0.5 + 0.6 * Math.sin(across * Math.PI));
    },
  },
};

/** The stain above a flame. */
export const SOOT: Material = {
  diffuse: 0,
  blend: "alpha",
  picture: {
    size: [32, 32],
    format: "A8",
    paint: (u, v) => {
      const spread = Math.hypot(u - 0.5, v - 0.5) + 0.15 * mottle(u, v, 74);
      return ink(0x000000, 0.65 * ease(0.5, 0.1, spread));
    },
  },
};

import type { Material } from "../paint/material.ts";
import { chance, mottle, wrap } from "../paint/noise.ts";
import { stoneAt } from "../paint/patterns.ts";
import { blend, ease, faded, ink, raised, ramp, shaded } from "../paint/texel.ts";
import { bonded, DRESSED_STONE, FLAGSTONES, masonry, QUOINS } from "./stone.ts";

// The stone is cold and dull, so that firelight is what gives it colour.

const SLATE_GREY = ramp(0x7a747c, 0x948a8a, 0x908c98, 0xaca09a);

export const CRYPT_WALL: Material = {
  tile: 10 / 3,
  diffuse: 0.78,
  picture: {
    size: [512, 512],
    format: "Dxt1",
    highres: true,
    paint: masonry({
      pieceAt: bonded({ rows: 7, columns: 4, unevenness: 0.6 }),
      stone: SLATE_GREY,
      mortar: 0x3c3a3c,
      joint: 0.0025,
      bevel: 0.016,
    }),
  },
};

export const CRYPT_VAULT: Material = { ...CRYPT_WALL, tile: 2.5, diffuse: 0.6 };
export const CRYPT_FLOOR: Material = { ...FLAGSTONES, diffuse: 0.75 };
export const CRYPT_TRIM: Material = { ...DRESSED_STONE, diffuse: 0.62 };
export const CRYPT_TREAD: Material = { ...DRESSED_STONE, diffuse: 0.8 };
export const CRYPT_RISER: Material = { ...CRYPT_WALL, tile: 1.54, diffuse: 0.5 };

export const CRYPT_DRUMS: Material = { ...QUOINS, tile: 3.2, diffuse: 0.7 };

export const MOSSY_RUBBLE: Material = {
  tile: 10 / 3,
  diffuse: 0.78,
  picture: {
    size: [256, 256],
    format: "Index16",
    paint: masonry({
      pieceAt: (u, v) => stoneAt(u, v, 7),
      stone: ramp(0x62706e, 0x7f8c86, 0x9aa396),
      mortar: 0x2f3832,
      joint: 0.004,
      bevel: 0.03,
      moss: 0.5,
    }),
  },
};

const footings = masonry({
  pieceAt: (u) => bonded({ rows: 1, columns: 2, unevenness: 0.4 })(u, 0.5),
  stone: SLATE_GREY,
  mortar: 0x2c2c2e,
  joint: 0.003,
  bevel: 0.014,
});
const DAMP = ink(0x28342a);

/** Great blocks under a moulding, damp where they meet the floor. */
export const PLINTH: Material = {
  tile: 2.5,
  diffuse: 0.78,
  picture: {
    size: [256, 128],
    format: "Index16",
    paint: (u, v) => {
      const moulding =
        1 + 0.3 * ease(0.12, 0.03, v) - 0.45 * ease(0.1, 0.15, v) * ease(0.3, 0.15, v);
      return blend(
        shaded(footings(u, v / 2), 0.9 * moulding),
        DAMP,
        0.8 * ease(0.5, 1.35, v + 0.5 * mottle(u * 2, v / 4, 15)),
      );
    },
  },
};

const CARVED = ramp(0x48484e, 0x8c8884, 0xb0a898);

/** Two strands plaited between fillets. */
export const FRIEZE: Material = {
  tile: 1.25,
  diffuse: 0.78,
  picture: {
    size: [128, 64],
    format: "Index8",
    paint: (u, v) => {
      const wave = 0.22 * Math.sin(4 * Math.PI * u);
      const [over, under] = [1, -1].map((side) =>
        ease(0.12, 0.04, Math.abs(v - 0.5 - side * wave)),
      );
      const height = Math.max(over, 0.75 * under, ease(0.36, 0.4, Math.abs(v - 0.5)));
      return raised(CARVED(0.1 + 0.5 * height + 0.3 * mottle(u * 2, v, 16)), height * 2);
    },
  },
};

const IVORY = ramp(0x8c7c5c, 0xd8ccac);

/** Niches, most with a skull in them. */
export const OSSUARY: Material = {
  tile: 2.5,
  diffuse: 0.78,
  picture: {
    size: [256, 64],
    format: "Index16",
    paint: (u, v) => {
      const x = wrap(u * 4) - 0.5;
      const fromNiche = Math.max(Math.hypot(x, Math.min(0, v - 0.48)) - 0.36, v - 0.88);
      if (fromNiche > 0)
        return raised(CARVED(0.3 + 0.3 * mottle(u * 4, v, 17)), ease(0, 0.05, fromNiche));
      const skull = Math.min(Math.hypot(x, v - 0.58) / 0.2, Math.hypot(x * 1.5, v - 0.75) / 0.16);
      if (skull > 1 || chance(Math.floor(u * 4), 3) < 0.25) return shaded(CARVED(0), 0.2 + 0.5 * v);
      const isHollow =
        Math.hypot(Math.abs(x) - 0.08, v - 0.62) < 0.052 ||
        Math.hypot(x * 1.5, v - 0.72) < 0.035 ||
        (v > 0.79 && wrap(x * 22) < 0.3);
      return isHollow ? ink(0x1c1814) : IVORY(1.1 - skull ** 2);
    },
  },
};

export const BONE: Material = { colour: 0xd0c4a4, diffuse: 0.7 };

/** Spun from the picture's top left corner. */
export const COBWEB: Material = {
  blend: "alpha",
  reverse: "same",
  picture: {
    size: [128, 128],
    format: "A4R4G4B4",
    paint: (u, v) => {
      const radius = Math.hypot(u, v);
      const between = wrap(Math.atan2(v, u) * 3.8) - 0.5;
      const sagged = radius * (1 + 0.3 * (0.25 - between * between));
      const thread = Math.min(
        ((0.5 - Math.abs(between)) * radius) / 3.8,
        Math.abs(wrap(sagged * 11) - 0.5) / 11,
      );
      return ink(
        0xd8dce0,
        (0.1 + 0.5 * ease(0.009, 0.002, thread)) * ease(1, 0.6, sagged + 0.3 * mottle(u, v, 18)),
      );
    },
  },
};

/** It runs down the picture. */
export const CARPET: Material = {
  diffuse: 0.8,
  picture: {
    size: [64, 64],
    format: "R5G6B5",
    paint: (u, v) => {
      const aside = Math.abs(u - 0.5);
      const diamond = aside + Math.abs(v - 0.5) * 0.7;
      const isGilt =
        Math.abs(aside - 0.42) < 0.025 || Math.abs(diamond - 0.26) < 0.02 || diamond < 0.07;
      return shaded(ink(isGilt ? 0xb8903c : 0x7c2428), 0.7 + 0.45 * mottle(u, v, 19));
    },
  },
};

/** Brightest at the top, and wider and softer towards the foot. */
export const MOONBEAM: Material = {
  blend: "additive",
  luminosity: 1,
  picture: {
    size: [128, 64],
    format: "R8G8B8",
    paint: (u, v) => {
      const aside = (2 * u - 1) / (0.42 + 0.58 * v);
      const rays = 0.2 + mottle(aside * 0.6, 0, 27);
      return shaded(
        ink(0x4c7094),
        ease(1.05, -0.1, v) * ease(1, 0.6 - 0.5 * v, Math.abs(aside)) * rays,
      );
    },
  },
};

export const GRATING: Material = {
  blend: "cutout",
  luminosity: 1,
  picture: {
    size: [64, 64],
    format: "Index8",
    paint: (u, v) => {
      const radius = Math.hypot(u - 0.5, v - 0.5);
      const isBar = radius > 0.44 || wrap(u * 6) < 0.2 || wrap(v * 6) < 0.2;
      return faded(ink(isBar ? 0x14181e : 0xc4e0ff), radius < 0.5 ? 1 : 0);
    },
  },
};

export const FOXFIRE: Material = { colour: 0x58e0c8, luminosity: 0.75, diffuse: 0.3 };

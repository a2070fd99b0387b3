import type { Material } from "../paint/material.ts";
import { mottle, wrap } from "../paint/noise.ts";
import { brickAt } from "../paint/patterns.ts";
import {
  blend,
  ease,
  ink,
  type Painter,
  type Ramp,
  raised,
  ramp,
  shaded,
  type Texel,
} from "../paint/texel.ts";

/** Grain that runs down the picture. */
function grain(tones: Ramp, u: number, v: number, luck = 0.5): Texel {
  const drift = mottle(u, v, 20) * 0.05;
  // Walking sideways as well as down stretches the noise into streaks that still tile.
  const streak = (mottle((u + drift) * 5, luck * 7, 21) * 2 + mottle(u * 6, v, 22)) / 3;
  return raised(tones(0.05 + 0.35 * luck + 0.6 * streak), streak * 0.7);
}

function boards(tones: Ramp, count: number): Painter {
  const nail = ink(0x2b2623);
  return (u, v) => {
    const { luck, margin, across, down } = brickAt(v, u, {
      rows: count,
      columns: 1,
      unevenness: 0.6,
    });
    const seam = ease(0.008, 0, margin);
    const wood = grain(tones, u, v, luck);
    const toNail = Math.hypot(
      Math.min(across, 1 - across) - 0.025,
      (Math.abs(down - 0.5) - 0.25) / count,
    );
    const board = blend(shaded(wood, 1 - 0.6 * seam), nail, ease(0.007, 0.003, toNail));
    return raised(board, wood.relief - seam * 0.4);
  };
}

const OAK = ramp(0x402a1d, 0x61412a, 0x80593a);
const WALNUT = ramp(0x4e3320, 0x7a5232, 0x9c7044);
const PINE = ramp(0x7a5434, 0xa57a4c, 0xc49a66);

/** A row of sunken panels under a rail, shaded towards the floor. */
export const PANELLING: Material = {
  tile: 1,
  diffuse: 0.8,
  picture: {
    size: [128, 128],
    format: "Index16",
    paint: (u, v) => {
      const inset = Math.min(0.4 - Math.abs(wrap(u * 2) - 0.5), (0.33 - Math.abs(v - 0.5)) * 1.6);
      const wood = grain(WALNUT, inset > 0 ? u : v, inset > 0 ? v : u, inset > 0 ? 0.7 : 0.3);
      const groove = ease(-0.02, 0.02, inset) * ease(0.12, 0.04, inset);
      const light = (1 - 0.3 * groove) * (0.6 + 0.4 * ease(1, 0.7, v));
      return raised(shaded(wood, light), ease(0.07, 0.05, v) * 2 - groove * 1.2);
    },
  },
};

export const TIMBER: Material = {
  tile: 1.2,
  picture: { size: [128, 128], format: "Index8", paint: (u, v) => grain(OAK, u, v) },
};

export const PALE_WOOD: Material = {
  tile: 1.2,
  picture: { size: [128, 128], format: "Index16", paint: (u, v) => grain(PINE, u, v) },
};

export const FLOORBOARDS: Material = {
  tile: 2.4,
  picture: { size: [256, 256], format: "Index16", paint: boards(PINE, 10) },
};

export const DARK_BOARDS: Material = {
  tile: 1.6,
  picture: { size: [128, 128], format: "Dxt1", paint: boards(ramp(0x4a3222, 0x8c6540), 8) },
};

function paintedBoards(dark: number, light: number): Material {
  const paint = boards(ramp(dark, light), 4);
  return { tile: 0.6, picture: { size: [64, 64], format: "R5G6B5", paint } };
}

export const GREEN_BOARDS = paintedBoards(0x2c5238, 0x5c8f62);
export const BLUE_BOARDS = paintedBoards(0x2b4866, 0x5a86ad);
export const RED_BOARDS = paintedBoards(0x6b2620, 0xb04a3a);

const BARK_TONES = ramp(0x2f241b, 0x5c4632, 0x80694c);

export const BARK: Material = {
  tile: 1.6,
  picture: {
    size: [128, 128],
    format: "Dxt1",
    paint: (u, v) => {
      const ridge = Math.abs(wrap(u * 9 + mottle(u * 2, v, 23) * 2.2) - 0.5) * 2;
      return raised(BARK_TONES(0.55 * ridge + 0.45 * mottle(u * 4, v * 2, 24)), ridge * 2.5);
    },
  },
};

const BIRCH_TONES = ramp(0xb9b4a4, 0xefebdf);
const BIRCH_SCAR = ink(0x3a352e);

export const BIRCH_BARK: Material = {
  tile: 1.2,
  picture: {
    size: [64, 64],
    format: "Index8",
    paint: (u, v) =>
      blend(BIRCH_TONES(mottle(u, v, 25)), BIRCH_SCAR, ease(0.66, 0.74, mottle(u, v * 3, 26))),
  },
};

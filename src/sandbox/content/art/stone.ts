import type { Material } from "../paint/material.ts";
import { mottle, wrap } from "../paint/noise.ts";
import { type Bond, brickAt, type Piece, stoneAt } from "../paint/patterns.ts";
import { blend, ease, ink, type Painter, type Ramp, raised, ramp, shaded } from "../paint/texel.ts";

interface Masonry {
  readonly pieceAt: (u: number, v: number) => Piece;
  readonly stone: Ramp;
  readonly mortar: number;
  /** Half the width of a joint, and the width of a stone's worn edge, in picture widths. */
  readonly joint: number;
  readonly bevel: number;
  /** From 0, for none, to 1. */
  readonly moss?: number;
}

const MOSS = ramp(0x35471f, 0x64803a);

export function masonry({ pieceAt, stone, mortar, joint, bevel, moss = 0 }: Masonry): Painter {
  const grout = ink(mortar);
  return (u, v) => {
    const grain = mottle(u * 3, v * 3, 1);
    const waver = (mottle(u * 2, v * 2, 2) - 0.5) * bevel;
    const { luck, margin } = pieceAt(u + waver * 0.5, v - waver * 0.4);
    const inset = margin - joint + (grain - 0.5) * joint;
    const crown = ease(0, bevel, inset);
    const weathering = mottle(u + luck * 9, v, 3);
    const face = shaded(stone(luck * 0.75 + weathering * 0.25), 0.78 + 0.14 * crown + 0.18 * grain);
    const wall = blend(shaded(grout, 0.75 + 0.5 * grain), face, ease(-0.002, 0.002, inset));
    const damp = mottle(u, v, 4) + 0.25 * (1 - crown) + 0.3 * grain + 0.45 * moss;
    const grown = moss > 0 ? blend(wall, MOSS(grain), 0.8 * ease(1.05, 1.25, damp)) : wall;
    const tilt = 0.5 * wrap(luck * 31) + 0.5;
    return raised(grown, crown * (bevel * 55 * tilt + weathering * 0.9) + grain * 0.25);
  };
}

export function bonded(bond: Bond): Masonry["pieceAt"] {
  return (u, v) => brickAt(u, v, bond);
}

export const FIELDSTONE: Material = {
  tile: 2.4,
  picture: {
    size: [256, 256],
    format: "Index16",
    paint: masonry({
      pieceAt: bonded({ rows: 8, columns: 5, unevenness: 0.65 }),
      stone: ramp(0x8f877a, 0xb09e82, 0xa4a29c, 0xc4b090, 0xd0c4aa),
      mortar: 0x7f7564,
      joint: 0.004,
      bevel: 0.022,
      moss: 0.05,
    }),
  },
};

export const SANDSTONE: Material = {
  tile: 2.4,
  picture: {
    size: [256, 256],
    format: "R8G8B8",
    paint: masonry({
      pieceAt: bonded({ rows: 6, columns: 3, unevenness: 0.3 }),
      stone: ramp(0xc2ab84, 0xd6c39c, 0xe2d4b2),
      mortar: 0x948464,
      joint: 0.003,
      bevel: 0.012,
    }),
  },
};

export const BRICK: Material = {
  tile: 1.2,
  picture: {
    size: [128, 128],
    format: "Index8",
    paint: masonry({
      pieceAt: bonded({ rows: 10, columns: 4, unevenness: 0 }),
      stone: ramp(0x7c4a38, 0xa06048, 0xb47e5c),
      mortar: 0x8c8070,
      joint: 0.007,
      bevel: 0.015,
    }),
  },
};

export const FLAGSTONES: Material = {
  tile: 10 / 3,
  picture: {
    size: [256, 256],
    format: "Dxt1",
    paint: masonry({
      pieceAt: bonded({ rows: 4, columns: 4, unevenness: 0.5 }),
      stone: ramp(0x727070, 0x8c8680, 0x868a90, 0xa09890),
      mortar: 0x403c3a,
      joint: 0.003,
      bevel: 0.013,
    }),
  },
};

/** Bare rock, with beds and cracks. */
function crag(tones: Ramp): Painter {
  return (u, v) => {
    const grain = mottle(u * 3, v * 3, 5);
    const fold = mottle(u, v, 6);
    const { luck, margin } = stoneAt(u + fold * 0.12, v + grain * 0.03, 4);
    const crack = ease(0.014, 0, margin) * ease(0.35, 0.6, mottle(u, v, 7));
    const beds = mottle(u, v * 3 + fold * 0.4, 8);
    const rock = tones(0.2 * luck + 0.45 * beds + 0.35 * grain);
    return raised(shaded(rock, 1 - 0.35 * crack), beds * 2 + fold * 3 + grain * 0.6 - crack * 0.7);
  };
}

export const GRANITE: Material = {
  tile: 2.5,
  picture: { size: [128, 128], format: "R5G6B5", paint: crag(ramp(0x6c6a68, 0x96918a, 0xbab4a8)) },
};

const DRESSED_TONES = ramp(0x968c7a, 0xbfb49e, 0xd6ccb4);

/** For columns, copings and steps. */
export const DRESSED_STONE: Material = {
  tile: 1.5,
  picture: {
    size: [128, 128],
    format: "Jpeg",
    paint: (u, v) => {
      const grain = mottle(u * 2, v * 2, 9);
      const pitting = ease(0.72, 0.85, mottle(u * 3, v * 3, 10));
      const tone = DRESSED_TONES(0.55 * mottle(u, v, 11) + 0.45 * grain - 0.25 * pitting);
      return raised(tone, grain * 0.9 - pitting * 0.5);
    },
  },
};

function trowelled(tones: Ramp): Painter {
  return (u, v) => {
    const trowel = mottle(u * 2, v * 2, 12);
    return raised(tones(0.2 + 0.35 * mottle(u * 2, v, 13) + 0.45 * mottle(u, v, 14)), trowel * 0.8);
  };
}

function plaster(paint: Painter): Material {
  return { tile: 2.4, picture: { size: [128, 128], format: "Index16", paint } };
}

export const WHITEWASH = plaster(trowelled(ramp(0xd8caa8, 0xfbf3de)));
export const OCHRE_WASH = plaster(trowelled(ramp(0xd2a45e, 0xf4d698)));
export const ROSE_WASH = plaster(trowelled(ramp(0xcf9a82, 0xf2ceb4)));
export const SAGE_WASH = plaster(trowelled(ramp(0xa9b896, 0xdce4c4)));

const limed = trowelled(ramp(0xd9bc8c, 0xf8e6be));

export const LIMEWASH: Material = { ...plaster(limed), diffuse: 0.5 };

/** From a dado up to the ceiling, where smoke and shadow gather. */
export const SMOKED_LIMEWASH: Material = {
  ...plaster((u, v) =>
    shaded(limed(u, v), (0.62 + 0.38 * ease(0, 0.45, v)) * (0.86 + 0.14 * ease(1, 0.9, v))),
  ),
  diffuse: 0.7,
};

/** Long and short blocks, for the corners of stone walls. */
export const QUOINS: Material = {
  tile: 1.6,
  picture: {
    size: [64, 64],
    format: "Index16",
    paint: masonry({
      pieceAt: (_, v) => brickAt(0.25, v, { rows: 4, columns: 1, unevenness: 0 }),
      stone: ramp(0xb0a690, 0xdcd2ba),
      mortar: 0x80765f,
      joint: 0.01,
      bevel: 0.03,
    }),
  },
};

import type { Material } from "../paint/material.ts";
import { mottle, wrap } from "../paint/noise.ts";
import { stoneAt } from "../paint/patterns.ts";
import type { Encoding } from "../paint/picture.ts";
import { blend, ease, faded, ink, type Painter, ramp, shaded } from "../paint/texel.ts";

function radiance(size: number, format: Encoding, paint: Painter): Material {
  const picture = { size: [size, size], format, paint } as const;
  return { blend: "additive", luminosity: 1, reverse: "same", picture };
}

const FIRE_TONES = ramp(0x000000, 0xb02c08, 0xff8c1c, 0xffd868, 0xfff8d8);

export const FLAME = radiance(64, "A8R8G8B8", (u, v) => {
  const lick = (mottle(u, v * 0.6, 80) - 0.5) * 0.4 * (1 - v);
  const girth = 0.42 * v ** 1.1 * Math.sqrt(ease(1, 0.7, v)) + 0.001;
  return FIRE_TONES((1 - Math.abs(u - 0.5 + lick) / girth) * (0.45 + 0.9 * v));
});

function halo(colour: number): Material {
  return radiance(64, "R8G8B8", (u, v) =>
    shaded(ink(colour), ease(0.5, 0, Math.hypot(u - 0.5, v - 0.5)) ** 2),
  );
}

export const FIRE_HALO = halo(0x7a4214);
/** What a lamp throws on the ground: faint enough to be lost in daylight. */
export const LAMP_POOL = halo(0x5c3a10);
export const VIOLET_HALO = halo(0x6a38c0);
export const AZURE_HALO = halo(0x1c4c90);

const PORTAL_TONES = ramp(0x1c0848, 0x5a20c0, 0xb060f8, 0xf0d8ff);

function vortex(u: number, v: number, arms: number): { radius: number; stream: number } {
  const radius = 2 * Math.hypot(u - 0.5, v - 0.5);
  const turn = Math.atan2(v - 0.5, u - 0.5) / (2 * Math.PI) + radius * 0.6;
  const arm = 0.5 + 0.5 * Math.sin(2 * Math.PI * arms * turn);
  return { radius, stream: 0.45 * arm + 0.55 * mottle(turn * 2, radius * 0.4, arms) };
}

/** The body of a portal. It hides what is behind, so that the light on it shows by day. */
export const PORTAL_DEPTHS: Material = {
  blend: "alpha",
  luminosity: 1,
  reverse: "same",
  picture: {
    size: [128, 128],
    format: "Dxt5",
    paint: (u, v) => {
      const { radius, stream } = vortex(u, v, 3);
      const tone = PORTAL_TONES(0.6 * stream + 0.6 * ease(0.4, 0, radius));
      return faded(tone, 0.92 * ease(1, 0.75, radius + 0.2 * (1 - stream)));
    },
  },
};

export const PORTAL_STREAKS = radiance(128, "Dxt1", (u, v) => {
  const { radius, stream } = vortex(u, v, 5);
  return shaded(PORTAL_TONES(stream), 0.7 * ease(0.55, 0.85, stream) * ease(1, 0.7, radius));
});

const CRYSTAL_TONES = ramp(0x1c58d0, 0x48a4f8, 0xc8f0ff);

export const CRYSTAL: Material = {
  tile: 1.4,
  translucency: 0.3,
  luminosity: 0.55,
  picture: {
    size: [128, 128],
    format: "Index16",
    paint: (u, v) => {
      const { luck, margin } = stoneAt(u + v, v, 3);
      return CRYSTAL_TONES(0.35 * luck + 0.35 * mottle(u, v, 81) + 0.4 * ease(0.015, 0, margin));
    },
  },
};

export const CRYSTAL_HEART: Material = { colour: 0xd8f4ff, luminosity: 1 };

const CANDLELIGHT = ramp(0xe08c34, 0xffd27c, 0xfff6d4);

export const LAMP_GLASS: Material = {
  luminosity: 1,
  picture: {
    size: [16, 16],
    format: "R8G8B8",
    paint: (u, v) => CANDLELIGHT(1 - Math.hypot(u - 0.5, v - 0.55) * 1.4),
  },
};

/** How far a point of a leaded window is from the nearest lead. */
export function fromLead(u: number, v: number): number {
  return Math.abs(Math.abs(wrap(u * 3) - 0.5) + Math.abs(wrap(v * 3) - 0.5) - 0.5);
}

/** Laid over a window's outside, so that the lamplight within shows from across the square. */
export const WINDOW_GLOW: Material = {
  blend: "additive",
  luminosity: 1,
  picture: {
    size: [64, 64],
    format: "R8G8B8",
    paint: (u, v) => shaded(ink(0x8c5814), (0.45 + 0.55 * v) * ease(0.04, 0.1, fromLead(u, v))),
  },
};

/** For an attic or a tower, which has no room behind its window. */
export const LIT_WINDOW: Material = {
  luminosity: 0.75,
  diffuse: 0.1,
  picture: {
    size: [64, 64],
    format: "R8G8B8",
    paint: (u, v) => {
      const lead = fromLead(u, v) < 0.07;
      return lead ? ink(0x2e2a26) : CANDLELIGHT(0.6 * v - 0.5 * Math.abs(u - 0.5));
    },
  },
};

export const EMBERS: Material = {
  tile: 0.8,
  luminosity: 1,
  picture: {
    size: [64, 64],
    format: "Dxt1",
    paint: (u, v) => {
      const heat = FIRE_TONES(0.25 + 0.5 * mottle(u, v, 82));
      return blend(heat, ink(0x2a1510), ease(0.005, 0.05, stoneAt(u, v, 6).margin));
    },
  },
};

const SPRAY_TONES = ramp(0x6cb0c0, 0xeaf8fc);

export const RUNNING_WATER: Material = {
  tile: 1,
  blend: "alpha",
  luminosity: 0.15,
  reverse: "same",
  picture: {
    size: [64, 64],
    format: "A4R4G4B4",
    paint: (u, v) => {
      const streak = mottle(u * 3, v, 83);
      return faded(SPRAY_TONES(ease(0.4, 0.9, streak)), 0.25 + 0.5 * streak);
    },
  },
};

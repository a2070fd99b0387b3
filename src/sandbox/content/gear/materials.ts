import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { blend, ease, ink, type Painter, ramp } from "../paint/texel.ts";

export function painted(paint: Painter, size = 32): Material {
  return { picture: { size: [size, size], format: "A8R8G8B8", paint } };
}

/** Blotches between two colours, drawn out down the picture by `grain`. */
export function mottled(dark: number, light: number, grain = 1): Material {
  const tones = ramp(dark, light);
  return painted((u, v) => tones(1.6 * mottle(u * grain, v, dark % 17) - 0.3));
}

export function glowing(colour: number, luminosity = 1): Material {
  return { colour, luminosity };
}

export const STEEL: Material = { ...mottled(0xaab4c0, 0xdde4ec, 2), luminosity: 0.1 };
export const BLACK_IRON = mottled(0x3e4148, 0x666a72);
export const GOLD: Material = { colour: 0xe2b23c, luminosity: 0.15 };
export const ASH = mottled(0x8a6238, 0xc49a60, 3);
export const WALNUT = mottled(0x46291a, 0x7a4e2c, 3);
export const HIDE = mottled(0x6a4226, 0x9a6a3e);
export const CANVAS = mottled(0xa8905e, 0xd2bc88, 2);
export const PARCHMENT = mottled(0xd8c494, 0xf4e8c8);
export const BONE = mottled(0xa89c7c, 0xe8dfc4);
export const RUBY = glowing(0xe02838, 0.4);
export const SAPPHIRE = glowing(0x48a0ff, 0.5);
export const SCARLET: Material = { colour: 0xb83028 };
export const HOLLOW: Material = { colour: 0x14100e };

/** A strip wound round a handle. */
export const GRIP = painted((u, v) =>
  blend(ink(0x2e1c12), ink(0x70482a), ease(0, 0.5, (u + v * 5) % 1)),
);
export const LEAF = mottled(0x3c7a2c, 0x78b848);

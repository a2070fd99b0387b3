// The game casts no shadows, so those that hold at every hour are painted on.
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { ease, ink } from "../paint/texel.ts";

function shade(darkness: (u: number, v: number) => number): Material {
  return {
    blend: "alpha",
    picture: { size: [64, 64], format: "A8", paint: (u, v) => ink(0x000000, darkness(u, v)) },
  };
}

export const ROUND_SHADE = shade((u, v) => 0.5 * ease(0.49, 0.15, Math.hypot(u - 0.5, v - 0.5)));

export const DAPPLED_SHADE = shade((u, v) => {
  const leaves = mottle(u * 2, v * 2, 75);
  return (
    (0.2 + 0.25 * ease(0.3, 0.55, leaves)) *
    ease(0.53, 0.4, Math.hypot(u - 0.5, v - 0.5) + 0.16 * leaves)
  );
});

/** Darkest along the top of the picture. */
export const EDGE_SHADE = shade((_, v) => 0.52 * Math.max(0, 0.98 - v) ** 1.8);

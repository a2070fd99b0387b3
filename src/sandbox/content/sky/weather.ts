import { normalise, vec3 } from "../../../geometry/vector.ts";
import type { Material } from "../paint/material.ts";
import { chance, mottle, wrap } from "../paint/noise.ts";
import { strewnAt } from "../paint/patterns.ts";
import { ease, faded, ink, type Painter, ramp } from "../paint/texel.ts";
import { type Design, type Prop, still } from "../props/prop.ts";
import type { Xy } from "../shapes/hull.ts";
import { type Corner, mapCorners } from "../shapes/mesh.ts";
import { lathe, turned } from "../shapes/primitives.ts";
import { SKY_RADIUS } from "./layers.ts";

const CLOUD_TONES = ramp(0xffffff, 0xf0f3fa, 0xb8c6e0);
const CLOUD_TILE = 1300;

/** Faces outwards, so that the clouds on the sun's side of the sky take its colour. */
function sunward({ point }: Corner): Corner["normal"] {
  return normalise(vec3(point.x, point.y, 500));
}

function vapourAt(u: number, v: number): number {
  return 0.74 * mottle(u, v, 95) + 0.26 * mottle(u * 4, v * 4, 96);
}

/** A shallow cap, so that clouds shrink towards the horizon. `cover` is from 0 to 1. */
function cloudDeck(cover: number): Prop {
  const paint: Painter = (u, v) => {
    const depth = vapourAt(u, v) + cover - 0.85;
    const lee = vapourAt(u + 0.012, v - 0.012) + cover - 0.85;
    return faded(CLOUD_TONES(0.2 + depth * 1.5 + (lee - depth) * 5), 0.94 * ease(0, 0.11, depth));
  };
  const material: Material = {
    tile: CLOUD_TILE,
    blend: "alpha",
    picture: { size: [256, 256], format: "A8R8G8B8", paint },
  };
  const profile = [0, 0.2, 0.4, 0.6, 0.8, 1].map((out): Xy => [2000 * out, 330 * (1 - out * out)]);
  return () =>
    still(
      mapCorners(lathe(profile, 16, material), (corner) => ({
        point: corner.point,
        normal: sunward(corner),
        u: corner.point.x / CLOUD_TILE,
        v: corner.point.y / CLOUD_TILE,
      })),
    );
}

export const fairClouds = cloudDeck(0.24);
export const heavyClouds = cloudDeck(0.5);

const BILLOWS = 40;
const BANK_ROWS = 5;

/** Heaps of round billows, the nearer ones lower, whose feet fade into the haze. */
const bank: Painter = (u, v) => {
  const curl = mottle(u * 12, v * 3, 97) - 0.5;
  for (let row = 0; row < BANK_ROWS; row++) {
    for (let column = Math.floor(u * BILLOWS) - 1; column <= u * BILLOWS + 1; column++) {
      const own = wrap(column, BILLOWS);
      const heap = ease(0.3, 0.8, mottle(own / BILLOWS, 0, 98));
      const x = u * BILLOWS - column - chance(own, row);
      const y = (v - 0.88 + heap * 0.15 * (row + chance(own, row, 1))) * (BILLOWS / 4);
      const radius = (0.55 + 0.4 * chance(own, row, 2)) * Math.sqrt(heap);
      const inside = radius - Math.hypot(x, y > 0 ? y * 0.4 : y) + curl * 0.45;
      if (inside < 0 || heap < 0.05) continue;
      return faded(CLOUD_TONES(0.25 + 0.3 * y + 0.3 * v + curl), 0.9 * ease(1, 0.7, v));
    }
  }
  return faded(CLOUD_TONES(0), 0);
};

/** Cumulus all round the horizon. */
export function cloudBanks(): Design {
  const material: Material = {
    tile: 2 * SKY_RADIUS,
    blend: "alpha",
    picture: { size: [512, 128], format: "A8R8G8B8", paint: bank },
  };
  const height = 330;
  const wall = turned(24, material, [SKY_RADIUS, height, SKY_RADIUS, 0]);
  return still(
    mapCorners(wall, (corner) => ({
      ...corner,
      normal: sunward(corner),
      v: 0.99 - (0.98 * corner.point.z) / height,
    })),
  );
}

const NO_RAIN = ink(0xd0dae4, 0);
const RAINDROPS: Material = {
  tile: 5,
  blend: "alpha",
  picture: {
    size: [256, 128],
    format: "Dxt5",
    paint: (u, v) =>
      strewnAt(u, v, 12, (x, y) =>
        Math.abs(x) < 0.03 ? faded(NO_RAIN, 0.4 * (1 - Math.abs(y))) : undefined,
      ) ?? NO_RAIN,
  },
};

/** A curtain around the viewer. Retail stands it at a fixed height, far below the ground. */
export const rain: Prop = () => still(turned(12, RAINDROPS, [9, 820, 9, 0]));

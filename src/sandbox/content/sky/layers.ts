import { seededRandom } from "../../../geometry/random.ts";
import { DEGREE } from "../../../geometry/scalar.ts";
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { strewnAt } from "../paint/patterns.ts";
import { blend, ease, faded, ink, type Painter, ramp, shaded } from "../paint/texel.ts";
import { type Design, type Prop, still } from "../props/prop.ts";
import type { Xy } from "../shapes/hull.ts";
import { type Mesh, mapCorners, moved, repeat, tilted } from "../shapes/mesh.ts";
import { card, lathe } from "../shapes/primitives.ts";

/** The sky is centred on the viewer and drawn in order, without depth, so one radius serves all. */
const RADIUS = 900;

/** The colours at the horizon, which the fog matches. */
export const HAZE = { day: 0xc9dfec, twilight: 0xc99a8c, night: 0x1b2544, overcast: 0xa4adb4 };

/** Paints by height above the horizon, from 0 to 1, and by bearing, where west is 0.75. */
function dome(paint: (height: number, bearing: number) => ReturnType<Painter>): Prop {
  const bands = 12;
  const profile = Array.from({ length: bands + 1 }, (_, band): Xy => {
    const angle = (Math.PI * band) / bands;
    return [band % bands === 0 ? 0 : RADIUS * Math.sin(angle), RADIUS * Math.cos(angle)];
  });
  const material: Material = {
    luminosity: 1,
    picture: {
      size: [32, 256],
      format: "R8G8B8",
      paint: (u, v) => paint(Math.max(0, 2 * v - 1), u),
    },
  };
  return () => still(lathe(profile, 24, material));
}

function graded(...colours: number[]): Prop {
  const tones = ramp(...colours);
  return dome((height) => tones(height ** 0.6));
}

export const daySky = graded(HAZE.day, 0x9cc8ee, 0x64a2e4, 0x4484d6, 0x3a76cc);
export const overcastSky = graded(HAZE.overcast, 0x98a3ad, 0x7d8894);
export const nightSky = graded(HAZE.night, 0x111a36, 0x080d20);

const AFTERGLOW = ramp(0xffb469, 0xf58a62, 0xa8688c, 0x4c4c86, 0x2c3468);
const EARTH_SHADOW = ramp(HAZE.twilight, 0x9a82a0, 0x5a5c92, 0x3a427a, 0x2c3468);

/** Glows in the west. */
export const twilightSky = dome((height, bearing) => {
  const west = ease(-0.4, 1, -Math.sin(2 * Math.PI * bearing)) * ease(-0.02, 0.03, height);
  return blend(EARTH_SHADOW(height ** 0.6), AFTERGLOW(height ** 0.6), west);
});

/** A square that faces the viewer from that bearing and elevation. */
function hung(material: Material, size: number, bearing: number, elevation = 0): Mesh {
  const ahead = moved(card(size, size, material), [0, RADIUS, -size / 2]);
  return moved(tilted(ahead, "x", elevation), [0, 0, 0], bearing);
}

function luminary(size: number, blending: Material["blend"], paint: Painter): Material {
  const picture = { size: [size, size], format: "A8R8G8B8", paint } as const;
  return { blend: blending, luminosity: 1, picture };
}

const SUNLIGHT = ramp(0x000000, 0x6a4a20, 0xd8b060, 0xfffbe8);
const SUN = luminary(128, "additive", (u, v) => {
  const radius = 2 * Math.hypot(u - 0.5, v - 0.5);
  return SUNLIGHT(0.6 * Math.max(0, 1 - radius) ** 2.2 + ease(0.17, 0.13, radius));
});

const STAR = luminary(16, "additive", (u, v) =>
  shaded(ink(0xdce6ff), ease(0.5, 0, Math.hypot(u - 0.5, v - 0.5))),
);

function moonFace(colour: number): Material {
  return luminary(64, "alpha", (u, v) => {
    const seas = 1 - 0.25 * ease(0.5, 0.65, mottle(u * 0.7, v * 0.7, colour % 7));
    const lit = 0.45 + 0.6 * ease(0.75, 0.3, Math.hypot(u - 0.35, v - 0.4));
    return faded(shaded(ink(colour), seas * lit), ease(0.48, 0.45, Math.hypot(u - 0.5, v - 0.5)));
  });
}

// Retail turns these about the north axis by their angle, so they start in the east.
export const sun: Prop = () => still(hung(SUN, 420, 112));
export const whiteMoon: Prop = () => still(hung(moonFace(0xf2f0e4), 105, 125));
export const redMoon: Prop = () => still(hung(moonFace(0xf0b090), 55, 50));

export function stars(): Design {
  const random = seededRandom(7);
  const star = (): Mesh =>
    hung(STAR, 3 + 5 * random() ** 3, 360 * random(), Math.asin(2 * random() - 1) / DEGREE);
  return still(repeat(700, star));
}

const CLOUD_TONES = ramp(0xffffff, 0xf4f6fa, 0xbcc6d8);
const CLOUD_TILE = 1500;

/** A shallow cap, so that clouds shrink towards the horizon. `cover` is from 0 to 1. */
function cloudDeck(cover: number): Prop {
  const paint: Painter = (u, v) => {
    const depth = 0.8 * mottle(u, v, 95) + 0.2 * mottle(u * 3, v * 3, 96) + cover - 0.85;
    return faded(CLOUD_TONES(depth * 3), 0.92 * ease(0, 0.14, depth));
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
        ...corner,
        u: corner.point.x / CLOUD_TILE,
        v: corner.point.y / CLOUD_TILE,
      })),
    );
}

export const fairClouds = cloudDeck(0.27);
export const heavyClouds = cloudDeck(0.5);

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
export const rain: Prop = () =>
  still(
    lathe(
      [
        [9, 820],
        [9, 0],
      ],
      12,
      RAINDROPS,
    ),
  );

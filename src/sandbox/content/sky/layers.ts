import { seededRandom } from "../../../geometry/random.ts";
import { DEGREE } from "../../../geometry/scalar.ts";
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { blend, ease, faded, ink, type Painter, ramp, shaded } from "../paint/texel.ts";
import { type Design, type Prop, still } from "../props/prop.ts";
import type { Xy } from "../shapes/hull.ts";
import { join, type Mesh, moved, repeat, rotated, tilted } from "../shapes/mesh.ts";
import { card, lathe } from "../shapes/primitives.ts";

/** The sky is centred on the viewer and drawn in order, without depth, so one radius serves all. */
export const SKY_RADIUS = 900;

/** The colours at the horizon, which the fog matches. */
export const HAZE = {
  day: 0xb9d5ea,
  golden: 0xdccdb8,
  twilight: 0xb88e86,
  night: 0x1d2a4c,
  overcast: 0xa4adb4,
};

/** Paints by height above the horizon, from 0 to 1, and by bearing, where west is 0.75. */
function dome(paint: (height: number, bearing: number) => ReturnType<Painter>): Prop {
  const bands = 12;
  const profile = Array.from({ length: bands + 1 }, (_, band): Xy => {
    const angle = (Math.PI * band) / bands;
    return [band % bands === 0 ? 0 : SKY_RADIUS * Math.sin(angle), SKY_RADIUS * Math.cos(angle)];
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

export const daySky = graded(HAZE.day, 0xa4cdf0, 0x6eaae6, 0x4a8ad8, 0x3a76cc);
export const overcastSky = graded(HAZE.overcast, HAZE.overcast, 0x8c97a2);
export const nightSky = graded(HAZE.night, 0x131e40, 0x0a1028);

const AFTERGLOW = ramp(0xffd27c, 0xf9a066, 0xb47e8a, 0x56608f, 0x2e3c6c);
const EARTH_SHADOW = ramp(HAZE.twilight, 0xb88c98, 0x6c6c9c, 0x404c80, 0x2e3c6c);

/** Glows in the west. */
export const twilightSky = dome((height, bearing) => {
  const west = ease(-0.4, 1, -Math.sin(2 * Math.PI * bearing)) * ease(-0.02, 0.03, height);
  return blend(EARTH_SHADOW(height ** 0.6), AFTERGLOW(height ** 0.6), west);
});

/** A square that faces the viewer from that bearing and elevation. */
function hung(material: Material, size: number, bearing: number, elevation = 0): Mesh {
  const ahead = moved(card(size, size, material), [0, SKY_RADIUS, -size / 2]);
  return rotated(tilted(ahead, "x", elevation), bearing);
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

const GALAXY_TONES = ramp(0x000000, 0x141830, 0x34365a, 0x6a6484);
const GALAXY: Material = {
  blend: "additive",
  luminosity: 1,
  picture: {
    size: [512, 64],
    format: "R8G8B8",
    paint: (u, v) => {
      const dust = mottle(u * 7, v * 0.6, 93);
      const rift = ease(0.1, 0, Math.abs(v - 0.2 - 0.6 * mottle(u * 3, 0, 94)));
      return GALAXY_TONES(ease(0.5, 0, Math.abs(v - 0.5)) * dust * (1 - 0.6 * rift));
    },
  },
};

export function stars(): Design {
  const random = seededRandom(7);
  const star = (): Mesh =>
    hung(STAR, 2.4 + 4.5 * random() ** 4, 360 * random(), Math.asin(2 * random() - 1) / DEGREE);
  const band = lathe(
    [
      [SKY_RADIUS, 220],
      [SKY_RADIUS, -220],
    ],
    16,
    GALAXY,
  );
  return still(join(repeat(900, star), tilted(band, "x", 55)));
}

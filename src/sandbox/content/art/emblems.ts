import type { Material } from "../paint/material.ts";
import { chance, mottle, wrap } from "../paint/noise.ts";
import { stoneAt } from "../paint/patterns.ts";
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

const GOLD = ink(0xe8bc54);

/** Whether a point is in the device. Both coordinates run from -1 to 1, and y runs up. */
type Device = (x: number, y: number) => boolean;

function signboard(field: number, device: Device): Material {
  const paint: Painter = (u, v) => {
    const [x, y] = [2 * u - 1, 1 - 2 * v];
    const margin = Math.min(
      0.95 - Math.abs(x),
      0.8 - y,
      1.3 - Math.hypot(x, Math.min(0, y - 0.32)),
    );
    if (margin < 0) return ink(0x24262b, y > 0 && Math.abs(Math.abs(x) - 0.6) < 0.04 ? 1 : 0);
    const paintwork = margin < 0.08 || device(x * 1.5, y * 1.5 + 0.1) ? GOLD : ink(field);
    return shaded(paintwork, 0.85 + 0.25 * mottle(u, v * 6, 76));
  };
  return {
    blend: "cutout",
    reverse: "same",
    luminosity: 0.25,
    picture: { size: [128, 128], format: "Dxt3", paint },
  };
}

export const TANKARD_SIGN = signboard(0x2c5238, (x, y) => {
  const pot =
    Math.abs(x + 0.12) < 0.42 - 0.05 * y &&
    y > -0.7 &&
    y < 0.42 &&
    Math.abs(Math.abs(y + 0.14) - 0.36) > 0.03;
  const handle = x > 0.2 && Math.abs(Math.hypot(x - 0.36, y + 0.12) - 0.32) < 0.07;
  return (
    pot ||
    handle ||
    (y > 0.48 &&
      Math.hypot(wrap(x * 3.4) / 3.4 - 0.15, y - 0.52) < 0.2 &&
      Math.abs(x + 0.14) < 0.44)
  );
});

export const SCALES_SIGN = signboard(0x6b2620, (x, y) => {
  const aside = Math.abs(Math.abs(x) - 0.58);
  const stand =
    (Math.abs(x) < 0.06 && Math.abs(y) < 0.75) || (Math.abs(y + 0.72) < 0.07 && Math.abs(x) < 0.35);
  const arm = Math.abs(y - 0.52) < 0.05 && Math.abs(x) < 0.62;
  const cords = y < 0.5 && y > -0.1 && Math.abs(aside - (0.5 - y) * 0.45) < 0.035;
  return stand || arm || cords || (y < -0.08 && Math.hypot(aside, y + 0.05) < 0.32);
});

export const ANVIL_SIGN = signboard(0x2b4866, (x, y) => {
  const face = y < 0.45 && x < 0.7 && y > Math.max(0.08, -0.55 * x - 0.1);
  return face || (y < 0.1 && y > -0.55 && Math.abs(x - 0.1) < 0.2 + 2.2 * (y + 0.12) ** 2);
});

const PENNANT_DYES = [0xd0483a, 0xf0c850, 0x3f80b8, 0xf4ecd4].map((colour) => ink(colour));

export const PENNANTS: Material = {
  blend: "cutout",
  reverse: "same",
  picture: {
    size: [128, 32],
    format: "Index8",
    paint: (u, v) => {
      if (v < 0.06) return ink(0x4a3a2a);
      return faded(
        PENNANT_DYES[Math.floor(u * 4)],
        Math.abs(wrap(u * 4) - 0.5) < 0.4 * (1 - v) ? 1 : 0,
      );
    },
  },
};

/** An upright stave, with twigs that its number chooses. */
function rune(number: number): Material {
  const paint: Painter = (u, v) => {
    const twigs = [0, 1, 2].map((twig) => {
      const side = chance(number, twig) < 0.5 ? 1 : -1;
      const out = (u - 0.5) * side;
      const slant = chance(number, twig, 1) < 0.5 ? 0.8 : -0.8;
      return out > 0 && out < 0.28 ? Math.abs(v - 0.3 - 0.2 * twig - out * slant) * 0.8 : 1;
    });
    const away = Math.min(Math.hypot(u - 0.5, Math.max(0, Math.abs(v - 0.5) - 0.36)), ...twigs);
    return ink(0xa060f0, ease(0.075, 0.035, away));
  };
  return { blend: "cutout", luminosity: 1, picture: { size: [32, 32], format: "Index8", paint } };
}

export const RUNES = [1, 2, 3, 4, 5].map(rune);

function tesseraAt(radius: number, ray: number): Texel {
  if (radius < 0.3) return ink(0xb8643c);
  if (radius < 0.37 || radius > 0.9) return ink(0xd8ccb0);
  return ink(radius < 0.42 + 0.44 * ray ? 0xdcae58 : 0x5c7896);
}

export const SUN_MOSAIC: Material = {
  blend: "cutout",
  picture: {
    size: [256, 256],
    format: "Dxt3",
    paint: (u, v) => {
      const radius = 2 * Math.hypot(u - 0.5, v - 0.5);
      const ray = Math.abs(wrap((Math.atan2(v - 0.5, u - 0.5) * 6) / Math.PI) - 0.5) * 2;
      const colour = tesseraAt(radius, ray);
      const { luck, margin } = stoneAt(u, v, 36);
      const set = ease(0, 0.004, margin);
      return faded(
        raised(shaded(colour, 0.66 + 0.2 * luck + 0.18 * set), set * 0.15),
        radius < 1 ? 1 : 0,
      );
    },
  },
};

const PAINTED_SKY = ramp(0x5c88b8, 0xf0d8a0);
const PAINTED_HILLS = [0x3f6a34, 0x6c9048, 0x7888a4].map((colour) => ink(colour));

export const LANDSCAPE: Material = {
  picture: {
    size: [64, 64],
    format: "Jpeg",
    paint: (u, v) => {
      const hill = PAINTED_HILLS.find(
        (_, far) => v > 0.62 - 0.26 * far + (0.3 + 0.1 * far) * mottle(u * 0.6, 0, far),
      );
      const sky = blend(
        PAINTED_SKY(v * 2),
        ink(0xfff4d0),
        ease(0.1, 0.06, Math.hypot((u - 0.7) * 1.4, v - 0.22)),
      );
      return shaded(hill ?? sky, 0.85 + 0.25 * mottle(u * 2, v * 4, 77));
    },
  },
};

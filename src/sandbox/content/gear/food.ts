import { mottle } from "../paint/noise.ts";
import { blend, ease, ink, ramp } from "../paint/texel.ts";
import { uprightHull, type Xyz } from "../shapes/hull.ts";
import { join, type Mesh, moved, paired, rotated, tilted } from "../shapes/mesh.ts";
import { faceted, lathe, lump, plate, symmetric } from "../shapes/primitives.ts";
import { curve, rod, tube } from "../shapes/tube.ts";
import { BONE, LEAF, mottled, painted, WALNUT } from "./materials.ts";

export function bread(): Mesh {
  const tones = ramp(0x8a4c1c, 0xc88838, 0xf0dca8);
  const crust = painted((u, v) => {
    const top = Math.abs(2 * u - 1);
    return tones(
      0.3 * mottle(u, v, 4) +
        0.15 +
        0.6 * ease(0.7, 0.95, Math.sin(v * 26 + top * 3)) * ease(0.5, 0.7, top),
    );
  });
  const loaf = curve(6, (along) => [
    0,
    0.32 * along - 0.16,
    0.055,
    along % 1 && 0.08 * Math.sin(Math.PI * along) ** 0.4,
    along % 1 && 0.06 * Math.sin(Math.PI * along) ** 0.4,
  ]);
  return rotated(tube(loaf, 8, crust), 75);
}

export function leafAt(at: Xyz, length: number, lean: number): Mesh {
  const outline = symmetric([
    [0, 0],
    [0.26 * length, 0.45 * length],
    [0, length],
  ]);
  return moved(tilted(plate(outline, [0, 0.004, length / 2], LEAF), "y", lean), at);
}

export function apple(): Mesh {
  const fruit = lathe(
    [
      [0, 0.008],
      [0.03, 0],
      [0.058, 0.055],
      [0.04, 0.098],
      [0, 0.088],
    ],
    8,
    mottled(0xa81c1c, 0xe85830, 2),
  );
  return join(fruit, rod(0.085, 0.12, 0.004, WALNUT), leafAt([0, 0, 0.108], 0.055, 65));
}

export function cheese(): Mesh {
  const curd = painted((u, v) =>
    blend(ink(0xf4d05c), ink(0xb88828), ease(0.66, 0.72, mottle(u, v, 5))),
  );
  return faceted(
    uprightHull(
      [
        [-0.12, -0.02],
        [0.09, -0.08],
        [0.12, 0],
        [0.08, 0.09],
      ],
      0,
      0.085,
    ),
    curd,
  );
}

export function meat(): Mesh {
  const roast = lathe(
    [
      [0.018, 0.07],
      [0.07, 0.17],
      [0.06, 0.24],
      [0, 0.27],
    ],
    7,
    mottled(0x6e2c14, 0xb86430),
  );
  return join(roast, rod(0, 0.09, 0.014, BONE), paired(lump([0.014, 0, -0.005], 0.02, BONE)));
}

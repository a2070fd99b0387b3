/** Each stands upright with its grip at the origin. What strikes or shoots points east. */

import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { ease, ink, shaded } from "../paint/texel.ts";
import type { Xy } from "../shapes/hull.ts";
import { drawn, join, type Mesh, mapCorners, moved, ring, tilted } from "../shapes/mesh.ts";
import { lathe, lump, plate, symmetric } from "../shapes/primitives.ts";
import { curve, hoop, type Knot, rod, spike, tube } from "../shapes/tube.ts";
import {
  ASH,
  BLACK_IRON,
  CANVAS,
  GOLD,
  GRIP,
  glowing,
  PARCHMENT,
  painted,
  RUBY,
  SAPPHIRE,
  SCARLET,
  STEEL,
  WALNUT,
} from "./materials.ts";

/** With a guard whose tips curl towards the point. */
export function blade(length: number, width: number, steel: Material, fittings: Material): Mesh {
  const hilt = 0.075;
  const knots: Knot[] = [
    [0, 0, hilt, width, 0.011],
    [0, 0, length * 0.84, width * 0.8, 0.008],
    [0, 0, length, 0],
  ];
  const guard = curve(4, (across) => {
    const out = 2 * across - 1;
    return [out * width * 3.2, 0, hilt + 0.03 * out * out, 0.02 - 0.009 * Math.abs(out)];
  });
  const { faces } = tube(knots, 4, steel);
  const sharp = faces.map((face) => {
    const x = face.corners.reduce((sum, { point }) => sum + point.x, 0);
    const y = face.corners.reduce((sum, { point }) => sum + point.y, 0);
    const normal = { x: 0.6 * Math.sign(x), y: 0.8 * Math.sign(y), z: 0 };
    return { ...face, corners: face.corners.map((corner) => ({ ...corner, normal })) };
  });
  return join(
    drawn(sharp),
    tube(guard, 5, fittings),
    rod(-0.075, hilt, 0.017, GRIP),
    lump([0, 0, -0.095], [0.03, 0.02, 0.03], fittings),
  );
}

export const sword = (): Mesh => blade(0.88, 0.036, STEEL, GOLD);
export const dagger = (): Mesh => blade(0.38, 0.025, STEEL, BLACK_IRON);
export const flamingSword = (): Mesh =>
  join(blade(0.98, 0.044, glowing(0xff9838, 0.8), BLACK_IRON), lump([0, 0, 0.08], 0.03, RUBY));

export function axe(): Mesh {
  const bit: Xy[] = [
    [-0.04, 0.47],
    [0.08, 0.46],
    [0.15, 0.35],
    [0.22, 0.44],
    [0.235, 0.54],
    [0.2, 0.65],
    [0.09, 0.57],
    [-0.04, 0.57],
  ];
  return join(
    rod(-0.14, 0.61, 0.019, ASH),
    rod(-0.08, 0.08, 0.022, GRIP),
    rod(0.47, 0.57, 0.031, BLACK_IRON),
    plate(bit, [0.11, 0.02, 0.51], STEEL),
  );
}

export function mace(): Mesh {
  const flange = plate(
    [
      [0, 0.38],
      [0.09, 0.47],
      [0.085, 0.55],
      [0, 0.61],
    ],
    [0.02, 0.016, 0.5],
    STEEL,
  );
  return join(rod(-0.12, 0.6, 0.017, BLACK_IRON), rod(-0.08, 0.1, 0.021, GRIP), ring(6, flange));
}

export function bow(): Mesh {
  const stave = curve(10, (along) => {
    const out = 2 * along - 1;
    const bend = -0.23 * out * out + 0.07 * out ** 6;
    return [bend, 0, 0.68 * out, 0.023 - 0.013 * Math.abs(out)];
  });
  const string = moved(rod(-0.67, 0.67, 0.004, PARCHMENT), [-0.16, 0, 0]);
  return join(tube(stave, 5, ASH), rod(-0.07, 0.07, 0.027, GRIP), string);
}

export const ARROW_LENGTH = 0.84;

/** Held by its nock. */
export function arrow(): Mesh {
  const vane = plate(
    [
      [0, 0.02],
      [0.035, 0.01],
      [0.035, 0.11],
      [0, 0.16],
    ],
    [0.01, 0.002, 0.07],
    SCARLET,
  );
  const head = symmetric([
    [0, 0.76],
    [0.028, 0.745],
    [0, ARROW_LENGTH],
  ]);
  return join(rod(0, 0.77, 0.007, ASH), ring(3, vane), plate(head, [0, 0.008, 0.78], STEEL));
}

export function wand(): Mesh {
  const claw = tube(
    [
      [0.008, 0, 0.3, 0.009],
      [0.045, 0, 0.36, 0.007],
      [0.03, 0, 0.44, 0],
    ],
    4,
    GOLD,
  );
  const stone = lathe(
    [
      [0, 0.33],
      [0.034, 0.39],
      [0, 0.48],
    ],
    5,
    SAPPHIRE,
  );
  return join(rod(-0.1, 0.31, 0.013, WALNUT), rod(0.27, 0.3, 0.02, GOLD), ring(3, claw), stone);
}

export function torch(): Mesh {
  const head = lathe(
    [
      [0.02, 0.28],
      [0.045, 0.33],
      [0.04, 0.42],
    ],
    6,
    CANVAS,
  );
  return join(rod(-0.12, 0.3, 0.018, WALNUT), head, lump([0, 0, 0.42], 0.042, glowing(0xffa030)));
}

const SHIELD_RADIUS = 0.33;

/** Boards quartered in two paints. */
function heraldry(first: number, second: number): Material {
  return painted((u, v) => {
    const paint = ink(u < 0.5 === v < 0.5 ? first : second);
    const seam = ease(0.42, 0.5, Math.abs(((u * 6) % 1) - 0.5));
    return shaded(paint, 0.75 + 0.45 * mottle(u * 4, v / 2, 3) - 0.35 * seam);
  }, 64);
}

/** Round, and facing south. */
export function buckler(first: number, second: number, metal: Material): Mesh {
  const profile: Xy[] = [
    [SHIELD_RADIUS, 0],
    [0.18, 0.04],
    [0, 0.05],
  ];
  const boards = mapCorners(lathe(profile, 12, heraldry(first, second)), (corner) => ({
    ...corner,
    u: 0.5 + corner.point.x / (2 * SHIELD_RADIUS),
    v: 0.5 - corner.point.y / (2 * SHIELD_RADIUS),
  }));
  const back = lathe(
    [
      [0, 0.01],
      [SHIELD_RADIUS, 0],
    ],
    12,
    WALNUT,
  );
  const boss = lump([0, -0.05, 0], [0.08, 0.055, 0.08], metal, 8);
  return join(tilted(join(boards, back), "x", 90), hoop(SHIELD_RADIUS, 0.02, metal), boss);
}

export const shield = (): Mesh => buckler(0xb83a30, 0xe8dcb8, STEEL);

export function hammer(): Mesh {
  const head = tilted(
    join(rod(-0.03, 0.07, 0.032, STEEL), spike([0, 0, -0.03], [0, 0, -0.12], 0.03, STEEL)),
    "y",
    90,
  );
  return join(rod(-0.08, 0.22, 0.014, ASH), moved(head, [0, 0, 0.2]));
}

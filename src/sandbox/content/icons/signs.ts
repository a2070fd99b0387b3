/** Signs for what has no shape of its own. Each faces south, within one unit of the origin. */
import { glowing, HOLLOW } from "../gear/materials.ts";
import type { Xy } from "../shapes/hull.ts";
import { join, type Mesh, moved, repeat, stretched, tilted } from "../shapes/mesh.ts";
import { lump, plate, symmetric } from "../shapes/primitives.ts";
import { curve, tube } from "../shapes/tube.ts";

function cast(outline: readonly Xy[], colour: number, [x, z]: Xy = [0, 0]): Mesh {
  return plate(outline, [x, 0.35, z], glowing(colour, 0.25));
}

function rayed(points: number, inner: number, colour: number): Mesh {
  const outline = Array.from({ length: 2 * points }, (_, at): Xy => {
    const [angle, radius] = [(Math.PI * at) / points, at % 2 ? inner : 1];
    return [-radius * Math.sin(angle), radius * Math.cos(angle)];
  });
  return cast(outline, colour);
}

export const star = (colour: number): Mesh => rayed(4, 0.36, colour);
export const sun = (colour: number): Mesh => rayed(10, 0.6, colour);

export const heart = (colour: number): Mesh =>
  cast(
    symmetric([
      [0, -0.95],
      [0.85, 0],
      [0.95, 0.45],
      [0.72, 0.8],
      [0.3, 0.82],
      [0, 0.5],
    ]),
    colour,
  );

export const drop = (colour: number): Mesh =>
  cast(
    symmetric([
      [0, -1],
      [0.45, -0.85],
      [0.66, -0.4],
      [0.5, 0.1],
      [0, 1],
    ]),
    colour,
    [0, -0.35],
  );

export const arrow = (colour: number): Mesh =>
  cast(
    symmetric([
      [0, -1],
      [0.36, -1],
      [0.36, 0],
      [0.9, 0],
      [0, 1],
    ]),
    colour,
    [0, 0.1],
  );

export const falling = (colour: number): Mesh => tilted(arrow(colour), "y", 180);

export const kite = (colour: number): Mesh =>
  cast(
    symmetric([
      [0, -1],
      [0.6, -0.45],
      [0.82, 0.2],
      [0.82, 0.75],
      [0, 0.98],
    ]),
    colour,
  );

export function flame(): Mesh {
  const tongues: Xy[] = [
    [0, -1],
    [0.55, -0.8],
    [0.75, -0.3],
    [0.62, 0.45],
    [0.35, 0.1],
    [0.05, 1],
    [-0.32, 0.15],
    [-0.55, 0.5],
    [-0.75, -0.3],
    [-0.55, -0.8],
  ];
  const core = moved(stretched(drop(0xffe880), [0.55, 1, 0.55]), [0, -0.4, -0.38]);
  return join(cast(tongues, 0xff7c1c, [0, -0.45]), core);
}

export function snowflake(): Mesh {
  const ice = glowing(0xd8f0ff, 0.6);
  const stem = tube(
    [
      [0, 0, 0, 0.1],
      [0, 0, 0.85, 0.09],
      [0, 0, 1.05, 0],
    ],
    4,
    ice,
  );
  const fork = tube(
    [
      [-0.3, 0, 0.82, 0.07],
      [0, 0, 0.52, 0.09],
      [0.3, 0, 0.82, 0.07],
    ],
    4,
    ice,
  );
  return repeat(6, (at) => tilted(join(stem, fork), "y", 60 * at));
}

export function lightning(colour: number): Mesh {
  const prong = cast(
    [
      [-0.6, -0.15],
      [0.2, -0.15],
      [0.4, 1],
    ],
    colour,
    [0, 0.15],
  );
  return join(prong, tilted(prong, "y", 180));
}

export function chevrons(colour: number): Mesh {
  const chevron = cast(
    [
      [-0.45, -0.8],
      [0.45, 0],
      [-0.45, 0.8],
      [-0.1, 0],
    ],
    colour,
    [0.12, 0],
  );
  return repeat(3, (at) => moved(chevron, [0.58 * (at - 1), 0, 0]));
}

export function eye(): Mesh {
  const white = cast(
    symmetric([
      [0, -0.58],
      [0.55, -0.42],
      [1, 0],
      [0.55, 0.42],
      [0, 0.58],
    ]),
    0xf0ecdc,
  );
  const iris = lump([0, -0.3, 0], [0.44, 0.2, 0.44], glowing(0x3c88c8, 0.4), 8);
  return join(white, iris, lump([0, -0.5, 0], [0.2, 0.1, 0.2], HOLLOW));
}

export function spiral(colour: number): Mesh {
  const coil = curve(26, (along) => {
    const angle = along * 4.4 * Math.PI;
    return [along * Math.cos(angle), 0, along * Math.sin(angle), 0.08 + 0.07 * along];
  });
  return tube(coil, 4, glowing(colour, 0.5));
}

export function hourglass(colour: number): Mesh {
  const bulb = cast(
    [
      [0, -0.1],
      [0.7, 0.8],
      [0.7, 1],
      [-0.7, 1],
      [-0.7, 0.8],
    ],
    colour,
    [0, 0.6],
  );
  return join(bulb, tilted(bulb, "y", 180));
}

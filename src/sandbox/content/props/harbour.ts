import { vec3 } from "../../../geometry/vector.ts";
import { LINEN, RED_AWNING, SACKING } from "../art/furnishing.ts";
import { RUNNING_WATER } from "../art/glow.ts";
import {
  BARK,
  BLUE_BOARDS,
  DARK_BOARDS,
  FLOORBOARDS,
  PALE_WOOD,
  RED_BOARDS,
  TIMBER,
} from "../art/wood.ts";
import type { Material } from "../paint/material.ts";
import {
  copies,
  frameAt,
  join,
  type Mesh,
  moved,
  repeat,
  ring,
  solid,
  tilted,
  triangulated,
  warped,
} from "../shapes/mesh.ts";
import { beam, box, cut, drum, faceted, turned } from "../shapes/primitives.ts";
import { wheel } from "./farm.ts";
import { type Design, type Prop, still } from "./prop.ts";
import { rock } from "./rocks.ts";

export const PIER_LENGTH = 36;

/** Runs north from the origin, which is level with its deck. */
export function pier(): Design {
  const pile = moved(drum(0.2, 4.2, 6, BARK), [0, 0, -3.4]);
  const bents = repeat(PIER_LENGTH / 4 + 1, (i) =>
    moved(
      join(
        copies(pile, [-1.7, 0, 0], [1.7, 0, 0]),
        beam([-1.7, 0, -1.7], [1.7, 0, -0.3], 0.14, TIMBER),
      ),
      [0, 4 * i, 0],
    ),
  );
  return still(join(solid(box([-1.6, 0, -0.2], [1.6, PIER_LENGTH, 0.03], FLOORBOARDS)), bents));
}

/** A bowl drawn out to a point at each end, which floats on the origin. */
function hull(length: number, paint: Material): Mesh {
  const bowl = join(
    turned(12, DARK_BOARDS, [0, -0.3, 0.75, -0.1, 0.95, 0.35]),
    turned(12, paint, [0.95, 0.35, 1, 0.6, 0.9, 0.6]),
    turned(12, FLOORBOARDS, [0.9, 0.6, 0.7, 0.1, 0, 0.08]),
  );
  const size = length / 5;
  return cut(
    warped(bowl, ({ x, y, z }) =>
      vec3(size * x * (1 - 0.3 * y * y), (y * length) / 2, size * z * (1 + 0.8 * y ** 4)),
    ),
  );
}

export function rowingBoat(): Design {
  const thwarts = copies(
    box([-0.68, -0.13, 0.33], [0.68, 0.13, 0.38], PALE_WOOD),
    [0, -0.5, 0],
    [0, 0.6, 0],
  );
  const oar = beam([0.3, -1.2, 0.3], [-0.3, 1.7, 0.6], 0.06, PALE_WOOD);
  return still(join(hull(4.2, BLUE_BOARDS), thwarts, oar));
}

function sailingBoat(canvas: Material): Prop {
  return () => {
    const main = [vec3(0, 0.5, 2), vec3(0, 0.5, 7.4), vec3(1, -2.2, 8.8), vec3(1.4, -3.3, 2.2)];
    const jib = [vec3(0, 5.4, 2.2), vec3(0, 0.7, 8.4), vec3(0.7, 1.2, 2)];
    const spars = join(
      beam([0, 0.6, 0], [0, 0.6, 9.2], 0.18, PALE_WOOD),
      beam([0, 0.6, 1.95], [1.45, -3.4, 2.15], 0.11, PALE_WOOD),
      beam([0, 0.6, 7.4], [1.05, -2.3, 8.85], 0.09, PALE_WOOD),
      beam([0, 3.5, 1.5], [0, 5.6, 2.2], 0.12, PALE_WOOD),
      ...[-1.6, 1.6].map((x) => beam([x, 0, 1], [0, 0.6, 8.6], 0.03, SACKING)),
    );
    return still(
      join(
        hull(9, RED_BOARDS),
        spars,
        triangulated(faceted([main], canvas)),
        faceted([jib], LINEN),
      ),
    );
  };
}

export const fishingBoat = sailingBoat(LINEN);
export const stripedBoat = sailingBoat({ ...RED_AWNING, tile: 1.6 });

export function seaStack(): Design {
  const lesser = copies(solid(rock([2.6, 2.2, 4], 12)), [5, 2, 0.5, 40], [-4.5, -3, -1.5, 130]);
  return still(join(solid(moved(rock([4, 3.4, 10], 11), [0, 0, 4])), lesser));
}

/** Its axle runs into a wall to the south. */
export function millWheel(): Design {
  const paddles = tilted(
    ring(14, box([-0.04, 1.9, -0.55], [0.04, 2.75, 0.55], DARK_BOARDS)),
    "x",
    90,
  );
  const look = join(
    copies(wheel(2.5, 7, 0.2), [0, -0.5, 0], [0, 0.5, 0]),
    paddles,
    beam([0, -1.3, 0], [0, 0.8, 0], 0.35, TIMBER),
  );
  const wash = turned(10, RUNNING_WATER, [1.6, 0.03, 0, 0.2]);
  return {
    parts: [{ look, frame: frameAt([0, 0, 2.2]), spin: { axis: "y", turns: 1 } }, { look: wash }],
    loop: 9,
  };
}

import { APPLE, BANNER, BLUE_AWNING, CABBAGE, IRON, LINEN, RED_AWNING } from "../art/furnishing.ts";
import { RUNNING_WATER } from "../art/glow.ts";
import { THATCH } from "../art/roofing.ts";
import { DRESSED_STONE, FIELDSTONE, SANDSTONE } from "../art/stone.ts";
import { DARK_BOARDS, PALE_WOOD, TIMBER } from "../art/wood.ts";
import type { Material } from "../paint/material.ts";
import { boxHull, hullAlongY, type Xy } from "../shapes/hull.ts";
import { barrier, frameAt, join, type Mesh, moved, repeat, solid, tilted } from "../shapes/mesh.ts";
import { ball, beam, block, box, card, faceted, lathe } from "../shapes/primitives.ts";
import { trestle } from "./furniture.ts";
import { type Design, type Prop, still } from "./prop.ts";

function stall(awning: Material, produce: Material): Prop {
  return () => {
    const posts = [-1.5, 1.5].flatMap((x) => [
      beam([x, 0.9, 0], [x, 0.9, 2.3], 0.1, TIMBER),
      beam([x, -0.9, 0], [x, -0.9, 2.85], 0.1, TIMBER),
    ]);
    const canopy = moved(tilted(card(3.4, 2.4, awning), "x", 73), [0, 1.2, 2.24]);
    const valance = moved(card(3.4, 0.25, awning), [0, 1.2, 1.99]);
    const heap = repeat(8, (i) =>
      moved(ball(0.09, 5, produce), [0.18 * (i % 4) - 0.27, i < 4 ? 0.1 : -0.1, 0.2]),
    );
    const trays = [-0.95, 0, 0.95].map((x) =>
      moved(join(block([0.8, 0.5, 0.16], PALE_WOOD), heap), [x, 0.5, 0.85]),
    );
    return still(
      join(...posts, canopy, valance, moved(trestle([2.9, 0.9, 0.85]), [0, 0.5, 0]), ...trays),
    );
  };
}

export const fruitStall = stall(RED_AWNING, APPLE);
export const greensStall = stall(BLUE_AWNING, CABBAGE);

export function fountainBasin(): Design {
  const rim: Xy[] = [
    [2.1, 0],
    [2.1, 0.65],
    [2.1, 0.65],
    [1.8, 0.65],
    [1.8, 0.65],
    [1.8, 0.1],
    [0, 0.1],
  ];
  const stem: Xy[] = [
    [0.5, 0.1],
    [0.22, 0.7],
    [0.2, 1.4],
    [0.85, 1.75],
    [0.85, 1.75],
    [0.15, 1.7],
    [0.1, 2.3],
    [0, 2.45],
  ];
  const look = join(lathe(rim, 12, SANDSTONE), lathe(stem, 10, DRESSED_STONE));
  return { parts: [{ look }], cylinder: { radius: 2.1, height: 0.65 } };
}

/** Apart from the basin, because a model's pictures all scroll together. */
export function fountainWater(): Design {
  const pool = lathe(
    [
      [1.8, 0.5],
      [0, 0.5],
    ],
    12,
    RUNNING_WATER,
  );
  const fall = lathe(
    [
      [1.15, 0.5],
      [1.05, 1.3],
      [0.87, 1.77],
      [0.1, 1.8],
    ],
    12,
    RUNNING_WATER,
  );
  return { parts: [{ look: join(pool, fall) }], flow: [0, -0.8] };
}

/** A round arch that faces north and south. The opening is `2 * radius` wide. */
export function archway(radius: number, spring: number, thickness: number, depth: number): Mesh {
  const stones = 9;
  const at = (joint: number, out: number): Xy => {
    const angle = (Math.PI * joint) / stones;
    return [(radius + out) * Math.cos(angle), spring + (radius + out) * Math.sin(angle)];
  };
  const curve = repeat(stones, (i) => {
    const proud = (i % 2 ? 1 : 1.15) * thickness;
    const section = [at(i, 0), at(i, proud), at(i + 1, proud), at(i + 1, 0)];
    const half = depth / 2 + (i % 2 ? 0 : 0.04);
    return faceted(hullAlongY(section, -half, half), DRESSED_STONE);
  });
  const pier = join(
    solid(block([thickness, depth, spring], SANDSTONE)),
    block([thickness + 0.2, depth + 0.2, 0.35], DRESSED_STONE),
    moved(block([thickness + 0.2, depth + 0.2, 0.2], DRESSED_STONE), [0, 0, spring - 0.19]),
  );
  const aside = radius + thickness / 2;
  return join(curve, moved(pier, [-aside, 0, 0]), moved(pier, [aside, 0, 0]));
}

export function portalArch(): Design {
  return still(archway(1.9, 2.1, 0.6, 0.8));
}

export function flagpole(): Design {
  const arm = beam([-0.75, 0.12, 5.6], [0.75, 0.12, 5.6], 0.06, IRON);
  const cloth = moved(card(1.2, 2.4, BANNER), [0, 0.13, 3.2], 180);
  return still(
    join(solid(block([0.16, 0.16, 6], TIMBER)), block([0.5, 0.5, 0.4], DRESSED_STONE), arm, cloth),
  );
}

/** Six metres long, from west to east. */
export function fence(): Design {
  const posts = repeat(4, (i) =>
    moved(block([0.14, 0.14, 1.15], TIMBER), [1.95 * i - 2.925, 0, 0]),
  );
  const rails = [0.45, 0.9].map((z) => beam([-3, 0, z], [3, 0, z], 0.09, PALE_WOOD));
  return still([
    { mesh: join(posts, ...rails, barrier(boxHull([-3, -0.07, 0], [3, 0.07, 1]))), within: 200 },
  ]);
}

export function haystack(): Design {
  const look = lathe(
    [
      [1.5, 0],
      [1.7, 1],
      [1.2, 2.2],
      [0, 3],
    ],
    10,
    THATCH,
  );
  return { parts: [{ look }], cylinder: { radius: 1.6, height: 2.4 } };
}

export function windmill(): Design {
  const tower = join(
    lathe(
      [
        [3.8, -1],
        [2.6, 11],
      ],
      12,
      FIELDSTONE,
    ),
    lathe(
      [
        [0, 10.9],
        [3.2, 10.9],
        [3.2, 10.9],
        [2.2, 13],
        [0, 14.6],
      ],
      12,
      THATCH,
    ),
    box([-0.7, 3, 0], [0.7, 3.75, 2.3], DARK_BOARDS),
    beam([0, 2, 11.6], [0, 4.3, 11.6], 0.4, TIMBER),
  );
  const sail = join(
    beam([0, 0, 0], [0, 0, 8.5], 0.2, TIMBER),
    moved(card(1.7, 6.6, LINEN), [0.9, -0.06, 1.8]),
    repeat(6, (i) => beam([0, 0, 1.8 + 1.32 * i], [1.8, 0, 1.8 + 1.32 * i], 0.08, TIMBER)),
  );
  const sails = repeat(4, (i) => tilted(sail, "y", 90 * i + 20));
  return {
    parts: [
      { look: tower },
      { look: sails, frame: frameAt([0, 4.1, 11.6]), spin: { axis: "y", turns: 1 } },
    ],
    cylinder: { radius: 3.7, height: 11 },
    loop: 14,
  };
}

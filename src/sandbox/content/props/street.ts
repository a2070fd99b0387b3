import { mix } from "../../../geometry/scalar.ts";
import { UP } from "../../../geometry/vector.ts";
import { PENNANTS, RUNES, SUN_MOSAIC } from "../art/emblems.ts";
import {
  APPLE,
  BANNER,
  BLUE_AWNING,
  CABBAGE,
  CRUST,
  GREEN_AWNING,
  IRON,
  RED_AWNING,
  SACKING,
} from "../art/furnishing.ts";
import { RUNNING_WATER } from "../art/glow.ts";
import { GERANIUMS, IVY } from "../art/herbs.ts";
import { SHINGLES } from "../art/roofing.ts";
import { BRICK, DRESSED_STONE, FIELDSTONE, SANDSTONE } from "../art/stone.ts";
import { DARK_BOARDS, PALE_WOOD, TIMBER } from "../art/wood.ts";
import { indoors, type Material } from "../paint/material.ts";
import { hullAlongY, type Xy, type Xyz } from "../shapes/hull.ts";
import { join, type Mesh, mapCorners, moved, repeat, ring, solid, tilted } from "../shapes/mesh.ts";
import {
  ball,
  beam,
  block,
  card,
  faceted,
  lathe,
  mat,
  sheet,
  turned,
} from "../shapes/primitives.ts";
import { trestle } from "./furniture.ts";
import { tuft } from "./plants.ts";
import { type Design, type Prop, still } from "./prop.ts";
import { shadow } from "./shadows.ts";

function stall(awning: Material, produce: Material): Prop {
  return () => {
    const posts = [-1.5, 1.5].flatMap((x) => [
      beam([x, 0.9, 0], [x, 0.9, 2.3], 0.1, TIMBER),
      beam([x, -0.9, 0], [x, -0.9, 2.85], 0.1, TIMBER),
    ]);
    const canopy = moved(tilted(card(3.4, 2.4, awning), "x", 73), [0, 1.2, 2.24]);
    const valance = moved(card(3.4, 0.25, awning), [0, 1.2, 1.99], 180);
    const heap = repeat(8, (i) =>
      moved(ball(0.09, 5, produce), [0.18 * (i % 4) - 0.27, i < 4 ? 0.1 : -0.1, 0.2]),
    );
    const trays = [-0.95, 0, 0.95].map((x) =>
      moved(join(block([0.8, 0.5, 0.16], PALE_WOOD), heap), [x, 0.5, 0.85]),
    );
    const table = moved(trestle([2.9, 0.9, 0.85]), [0, 0.5, 0]);
    const skirt = moved(card(2.9, 0.6, awning), [0, 0.96, 0.22], 180);
    return {
      parts: [{ look: join(...posts, canopy, valance, table, skirt, ...trays) }, shadow(5.2)],
    };
  };
}

export const fruitStall = stall(RED_AWNING, APPLE);
export const breadStall = stall(GREEN_AWNING, CRUST);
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
  return {
    parts: [{ look }, shadow(6.4)],
    cylinder: { radius: 2.1, height: 0.65 },
    source: { kind: "fountain", at: [0, 0, 2.4] },
  };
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
  const runes = repeat(9, (i) => {
    const rune = moved(card(0.42, 0.42, RUNES[i % RUNES.length]), [0, -0.46, 2]);
    return moved(tilted(rune, "y", 20 * i - 80), [0, 0, 2.1]);
  });
  const ivy = moved(card(1.3, 3, IVY), [-2.35, -0.52, 0]);
  const look = join(archway(1.9, 2.1, 0.6, 0.8), ring(2, join(runes, ivy)));
  return { parts: [{ look }] };
}

export function flagpole(): Design {
  const arm = beam([-0.75, 0.12, 5.6], [0.75, 0.12, 5.6], 0.06, IRON);
  const cloth = moved(card(1.2, 2.4, BANNER), [0, 0.13, 3.2], 180);
  return still(
    join(solid(block([0.16, 0.16, 6], TIMBER)), block([0.5, 0.5, 0.4], DRESSED_STONE), arm, cloth),
  );
}

export function well(): Design {
  const shaft = turned(10, FIELDSTONE, [1.05, 0, 1, 0.9, 1, 0.9, 0.75, 0.9, 0.75, 0.9, 0.75, 0.1]);
  const side = join(
    moved(block([0.14, 0.14, 2.6], TIMBER), [0, 0.9, 0]),
    faceted(
      hullAlongY(
        [
          [0, 2.9],
          [1.1, 2.1],
          [1.1, 2.2],
          [0, 3.02],
        ],
        -1.2,
        1.2,
      ),
      SHINGLES,
    ),
  );
  const winch = join(
    beam([0, -1.1, 1.7], [0, 1.1, 1.7], 0.13, PALE_WOOD),
    beam([0, 0, 1.7], [0, 0, 1.3], 0.025, SACKING),
    turned(7, DARK_BOARDS, [0, 1.02, 0.13, 1.02, 0.17, 1.3, 0, 1.2]),
  );
  const look = join(shaft, ring(2, side), winch, turned(10, IRON, [0.75, 0.3, 0, 0.3]));
  return { parts: [{ look }, shadow(3.8)], cylinder: { radius: 1.05, height: 2.6 } };
}

export function flowerTub(): Design {
  const tub = turned(8, DARK_BOARDS, [0.36, 0, 0.46, 0.45, 0.46, 0.45, 0, 0.42]);
  const flowers = ring(3, moved(tuft(0.75, GERANIUMS), [0, 0.15, 0.42]));
  return {
    parts: [{ look: join(tub, flowers) }, shadow(1.6)],
    cylinder: { radius: 0.46, height: 0.6 },
  };
}

/** A line of pennants that sags from one point to another. */
export function bunting(from: Xyz, to: Xyz): Prop {
  return () => {
    const span = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const count = Math.round(span / 1.7);
    const at = (joint: number, below: number): Xyz => {
      const t = joint / count;
      const [x, y, z] = from.map((start, axis) => mix(start, to[axis], t));
      return [x, y, z - below - 0.22 * span * t * (1 - t)];
    };
    const line = repeat(count, (i) =>
      sheet([at(i, 0.42), at(i + 1, 0.42), at(i + 1, 0), at(i, 0)], PENNANTS),
    );
    return still(mapCorners(line, (corner) => ({ ...corner, normal: UP })));
  };
}

export function sunDisc(): Design {
  return still(mat([5.5, 5.5, 0.015], indoors(SUN_MOSAIC)));
}

/** A round pavement, laid on the cobbles. */
export function mosaic(): Design {
  const kerb = (inner: number, outer: number, material: Material): Mesh =>
    turned(32, material, [outer, 0.025, inner, 0.025]);
  return still(
    join(
      mat([7, 7, 0.015], SUN_MOSAIC),
      kerb(3.45, 3.75, DRESSED_STONE),
      kerb(3.75, 4.7, BRICK),
      kerb(4.7, 5, DRESSED_STONE),
    ),
  );
}

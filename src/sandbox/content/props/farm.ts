import { OAK_LEAVES } from "../art/foliage.ts";
import { CABBAGE, IRON, LINEN, PUMPKIN, QUILT, RED_AWNING, SACKING } from "../art/furnishing.ts";
import { WHEAT } from "../art/herbs.ts";
import { THATCH } from "../art/roofing.ts";
import { FIELDSTONE } from "../art/stone.ts";
import { BARK, DARK_BOARDS, PALE_WOOD, TIMBER } from "../art/wood.ts";
import { chance } from "../paint/noise.ts";
import { boxHull, hullAlongX, hullAlongY, type Xy } from "../shapes/hull.ts";
import {
  barrier,
  copies,
  join,
  type Mesh,
  moved,
  paired,
  repeat,
  ring,
  solid,
  stretched,
  tilted,
} from "../shapes/mesh.ts";
import {
  ball,
  beam,
  block,
  box,
  card,
  drum,
  faceted,
  spanning,
  turned,
} from "../shapes/primitives.ts";
import { tuft } from "./plants.ts";
import { type Design, still } from "./prop.ts";
import { shadow } from "./shadows.ts";
import { foliage } from "./trees.ts";

/** Fences, walls and hedges are this long, from west to east. */
export const PANEL = 6;

export function fence(): Design {
  const posts = repeat(3, (i) => moved(block([0.14, 0.14, 1.15], TIMBER), [2 * i - 2, 0, 0]));
  const rails = [0.45, 0.9].map((z) => beam([-3, 0, z], [3, 0, z], 0.09, PALE_WOOD));
  return still([
    { mesh: join(posts, ...rails, barrier(boxHull([-3, -0.07, 0], [3, 0.07, 1]))), within: 200 },
  ]);
}

export function stoneWall(): Design {
  const section: Xy[] = [
    [-0.35, -0.3],
    [0.35, -0.3],
    [0.26, 0.85],
    [0, 1],
    [-0.26, 0.85],
  ];
  const pier = moved(block([0.8, 0.8, 1.2], FIELDSTONE), [-3, 0, 0]);
  return still([
    { mesh: join(solid(faceted(hullAlongX(section, -3, 3), FIELDSTONE)), pier), within: 260 },
  ]);
}

export function hedge(): Design {
  const clumps = [-2.2, -0.7, 0.7, 2.2].map(
    (x, i) => [x, 0, 0.6, 0.95 + 0.25 * chance(i, 1)] as const,
  );
  return still([
    {
      mesh: join(foliage(clumps, OAK_LEAVES, 9), barrier(boxHull([-3, -0.5, 0], [3, 0.5, 1.3]))),
      within: 220,
    },
  ]);
}

export function haystack(): Design {
  const look = join(
    turned(10, THATCH, [1.4, 0, 1.7, 1, 1.25, 2.1, 0, 3]),
    block([0.1, 0.1, 3.6], TIMBER),
  );
  return { parts: [{ look }, shadow(5)], cylinder: { radius: 1.6, height: 2.4 } };
}

/** A square of standing corn, a panel wide. */
export function wheat(): Design {
  const mesh = repeat(49, (i) =>
    moved(
      tuft(1.15 + 0.2 * chance(i, 2), WHEAT),
      [0.86 * ((i % 7) - 3), 0.86 * (Math.floor(i / 7) - 3), 0],
      90 * chance(i, 3),
    ),
  );
  return still([{ mesh, within: 130 }]);
}

export function vegetables(): Design {
  const mesh = repeat(18, (i) => {
    const head = stretched(
      ball(0.2 + 0.12 * chance(i, 4), 6, i % 3 ? CABBAGE : PUMPKIN),
      [1, 1, 0.75],
    );
    return moved(head, [Math.floor(i / 3) - 2.5, 2 * (i % 3) - 2, 0.12]);
  });
  return still([{ mesh, within: 90 }]);
}

export function scarecrow(): Design {
  return still(
    join(
      block([0.08, 0.08, 1.9], TIMBER),
      beam([-0.8, 0, 1.55], [0.8, 0, 1.6], 0.13, QUILT),
      turned(6, QUILT, [0.36, 0.8, 0.24, 1.6, 0, 1.68]),
      moved(ball(0.18, 6, SACKING), [0, 0, 1.85]),
      turned(8, THATCH, [0, 1.94, 0.4, 1.92, 0.16, 2.03, 0, 2.25]),
    ),
  );
}

/** It stands upright about the origin, and its axle runs north. */
export function wheel(radius: number, spokes: number, thickness: number): Mesh {
  const [inner, half] = [radius - thickness, thickness / 2];
  const rim = turned(2 * spokes, TIMBER, [
    inner,
    half,
    inner,
    -half,
    radius,
    -half,
    radius,
    half,
    inner,
    half,
  ]);
  return tilted(
    join(rim, ring(spokes, beam([0, 0, 0], [0, inner + 0.01, 0], half, PALE_WOOD))),
    "x",
    90,
  );
}

export function cart(): Design {
  const sides = paired(
    box([0.7, -1.2, 0], [0.76, 1.2, 0.5], DARK_BOARDS),
    beam([0.55, 1.2, 0], [0.45, 3, 0], 0.08, TIMBER),
  );
  const load = moved(stretched(ball(0.8, 7, THATCH), [0.9, 1.45, 0.8]), [0, 0, 0.45]);
  const body = join(box([-0.7, -1.2, -0.06], [0.7, 1.2, 0], DARK_BOARDS), sides, load);
  const wheels = copies(wheel(0.65, 6, 0.1), [-0.9, 0, 0.65, 90], [0.9, 0, 0.65, 90]);
  const look = join(
    moved(tilted(body, "x", -13), [0, 0, 0.75]),
    wheels,
    barrier(boxHull([-0.95, -1.2, 0], [0.95, 1.2, 1.4])),
  );
  return { parts: [{ look }, shadow(4.2)] };
}

export function woodpile(): Design {
  const log = spanning([0, 0, 0], [0, 0.8, 0], (length) => drum(0.14, length, 5, BARK));
  const rows = [7, 6, 5, 4].map((count, row) =>
    repeat(count, (i) =>
      moved(log, [0.28 * (i - count / 2 + 0.5), 0.1 * chance(i, row), 0.14 + 0.24 * row]),
    ),
  );
  return still([{ mesh: join(...rows, barrier(boxHull([-1, 0, 0], [1, 0.9, 1]))), within: 110 }]);
}

export function washingLine(): Design {
  const washing = [LINEN, QUILT, LINEN, RED_AWNING].map((cloth, i) =>
    moved(
      tilted(
        moved(card(0.95, 1.2 - 0.2 * (i % 2), cloth), [0, 0, 0.2 * (i % 2) - 1.2]),
        "x",
        6 + 4 * i,
      ),
      [1.2 * i - 1.8, 0, 2.1],
    ),
  );
  const posts = copies(block([0.09, 0.09, 2.25], TIMBER), [-2.7, 0, 0], [2.7, 0, 0]);
  return still([
    {
      mesh: join(posts, beam([-2.7, 0, 2.1], [2.7, 0, 2.1], 0.02, SACKING), ...washing),
      within: 140,
    },
  ]);
}

export function anvil(): Design {
  const horn = moved(tilted(turned(5, IRON, [0.09, 0, 0, 0.35]), "y", 90), [0.25, 0, 0.83]);
  const look = join(
    drum(0.33, 0.5, 8, BARK),
    box([-0.14, -0.08, 0.5], [0.14, 0.08, 0.76], IRON),
    box([-0.3, -0.1, 0.76], [0.25, 0.1, 0.92], IRON),
    horn,
  );
  return { parts: [{ look }], cylinder: { radius: 0.35, height: 0.9 } };
}

/** Its door faces north. */
export function tent(): Design {
  const canvas = solid(
    faceted(
      hullAlongY(
        [
          [-1.5, 0],
          [1.5, 0],
          [0, 2],
        ],
        -1.6,
        1.6,
      ),
      LINEN,
    ),
  );
  const door = faceted(
    hullAlongY(
      [
        [-0.6, 0],
        [0.6, 0],
        [0, 1.7],
      ],
      1.6,
      1.62,
    ),
    IRON,
  );
  const guys = ring(
    2,
    join(
      beam([0, 1.66, 0], [0, 1.66, 2.3], 0.06, TIMBER),
      beam([0, 1.66, 2.1], [0, 3.2, 0], 0.02, SACKING),
    ),
  );
  return { parts: [{ look: join(canvas, door, guys) }, shadow(5.5)] };
}

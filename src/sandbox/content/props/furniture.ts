import { BANNER, BOOKS, BRASS, IRON, LINEN, POTTERY, QUILT, RUG } from "../art/furnishing.ts";
import { DRESSED_STONE, SANDSTONE } from "../art/stone.ts";
import { DARK_BOARDS, FLOORBOARDS, PALE_WOOD, TIMBER } from "../art/wood.ts";
import { boxHull, hullAlongX, type Xyz } from "../shapes/hull.ts";
import {
  barrier,
  join,
  type Mesh,
  moved,
  repeat,
  solid,
  stretched,
  tilted,
} from "../shapes/mesh.ts";
import { ball, beam, block, box, card, drum, faceted, lathe } from "../shapes/primitives.ts";
import { type Design, still } from "./prop.ts";

// Everything here faces north. What stands against a wall has its back at the origin.

function bulk([width, depth, height]: Xyz): Mesh {
  return barrier(boxHull([-width / 2, -depth / 2, 0], [width / 2, depth / 2, height]));
}

/** A top on four legs. */
export function trestle([width, depth, height]: Xyz): Mesh {
  const legs = repeat(4, (i) => {
    const x = (i % 2 ? 1 : -1) * (width / 2 - 0.12);
    const y = (i < 2 ? 1 : -1) * (depth / 2 - 0.08);
    return moved(block([0.09, 0.09, height - 0.07], TIMBER), [x, y, 0]);
  });
  const top = moved(block([width, depth, 0.07], FLOORBOARDS), [0, 0, height - 0.07]);
  return join(legs, top, bulk([width, depth, height]));
}

function crockery(): Mesh {
  const jug = lathe(
    [
      [0.06, 0],
      [0.11, 0.1],
      [0.05, 0.22],
      [0.07, 0.27],
      [0, 0.22],
    ],
    8,
    POTTERY,
  );
  const bowl = lathe(
    [
      [0.06, 0],
      [0.16, 0.07],
      [0.14, 0.07],
      [0, 0.02],
    ],
    8,
    POTTERY,
  );
  const mug = drum(0.05, 0.11, 6, BRASS);
  return join(
    jug,
    moved(bowl, [0.5, 0.12, 0]),
    moved(mug, [-0.35, -0.2, 0]),
    moved(mug, [-0.6, 0.2, 0]),
  );
}

export function diningTable(): Design {
  const benches = [-0.8, 0.8].map((y) => moved(trestle([1.8, 0.32, 0.45]), [0, y, 0]));
  return still(join(trestle([2, 0.9, 0.8]), moved(crockery(), [0, 0, 0.8]), ...benches));
}

export function bench(): Design {
  return still(trestle([1.9, 0.42, 0.46]));
}

export function counter(): Design {
  const top = moved(block([3.4, 0.8, 0.08], PALE_WOOD), [0, 0, 1]);
  return still(
    join(solid(block([3.2, 0.6, 1], DARK_BOARDS)), top, moved(crockery(), [0.6, 0, 1.08])),
  );
}

export function bed(): Design {
  const pillow = moved(stretched(ball(0.2, 8, LINEN), [1.9, 1, 0.45]), [0, 0.35, 0.54]);
  return still(
    join(
      box([-0.62, 0, 0], [0.62, 0.08, 1.05], DARK_BOARDS),
      box([-0.62, 2.1, 0], [0.62, 2.18, 0.7], DARK_BOARDS),
      box([-0.55, 0.08, 0.2], [0.55, 0.7, 0.48], LINEN),
      box([-0.6, 0.7, 0.16], [0.6, 2.1, 0.53], QUILT),
      pillow,
      barrier(boxHull([-0.62, 0, 0], [0.62, 2.18, 0.53])),
    ),
  );
}

export function bookcase(): Design {
  const shelves = repeat(5, (i) =>
    box([-0.8, 0.03, 0.5 * i], [0.8, 0.38, 0.5 * i + 0.08], PALE_WOOD),
  );
  const books = repeat(4, (i) => moved(card(1.6, 0.42, BOOKS), [0, 0.3, 0.5 * i + 0.08], 180));
  const sides = [-0.86, 0.8].map((x) => box([x, 0.02, 0], [x + 0.06, 0.4, 2.12], TIMBER));
  return still(join(shelves, books, ...sides, barrier(boxHull([-0.86, 0, 0], [0.86, 0.4, 2.12]))));
}

export function rug(): Design {
  return still(moved(tilted(card(3, 2.2, RUG), "x", -90), [0, -1.1, 0.02]));
}

export function barrel(): Design {
  const staves = lathe(
    [
      [0.34, 0],
      [0.42, 0.3],
      [0.42, 0.7],
      [0.34, 1],
      [0.34, 1],
      [0, 0.97],
    ],
    10,
    DARK_BOARDS,
  );
  const hoops = [0.28, 0.66].map((z) =>
    lathe(
      [
        [0.43, z],
        [0.43, z + 0.06],
      ],
      10,
      IRON,
    ),
  );
  return { parts: [{ look: join(staves, ...hoops) }], cylinder: { radius: 0.42, height: 1 } };
}

export function crate(): Design {
  const battens = repeat(4, (side) => {
    const brace = beam([-0.38, 0.41, 0.07], [0.38, 0.41, 0.83], 0.08, TIMBER);
    const rims = [0.04, 0.87].map((z) => beam([-0.38, 0.42, z], [0.38, 0.42, z], 0.09, TIMBER));
    const post = box([0.38, 0.38, 0], [0.47, 0.47, 0.92], TIMBER);
    return moved(join(brace, ...rims, post), [0, 0, 0], 90 * side);
  });
  return still(join(solid(block([0.86, 0.86, 0.9], FLOORBOARDS)), battens));
}

export function chest(): Design {
  const body = (half: number): ReturnType<typeof hullAlongX> =>
    hullAlongX(
      [
        [0, 0],
        [0.6, 0],
        [0.6, 0.5],
        [0.45, 0.66],
        [0.15, 0.66],
        [0, 0.5],
      ],
      -half,
      half,
    );
  const strap = stretched(faceted(body(0.04), IRON), [1, 1.03, 1.03]);
  const lock = box([-0.06, 0.6, 0.36], [0.06, 0.63, 0.52], BRASS);
  const straps = [-0.35, 0.35].map((x) => moved(strap, [x, 0, 0]));
  return still(join(solid(faceted(body(0.55), DARK_BOARDS)), ...straps, lock));
}

export function banner(): Design {
  const pole = beam([-0.8, 0.12, 4.4], [0.8, 0.12, 4.4], 0.07, TIMBER);
  return still(join(pole, moved(card(1.3, 2.6, BANNER), [0, 0.12, 1.8], 180)));
}

export function sarcophagus(): Design {
  const lid = hullAlongX(
    [
      [-0.6, 0.85],
      [0.6, 0.85],
      [0.6, 1],
      [0, 1.2],
      [-0.6, 1],
    ],
    -1.25,
    1.25,
  );
  const plinth = block([2.6, 1.3, 0.15], DRESSED_STONE);
  return still(
    join(plinth, solid(block([2.3, 1, 0.85], SANDSTONE)), solid(faceted(lid, DRESSED_STONE))),
  );
}

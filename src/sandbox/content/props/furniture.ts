import { LANDSCAPE } from "../art/emblems.ts";
import { BANNER, BOOKS, BRASS, IRON, LINEN, QUILT, RUG, SACKING } from "../art/furnishing.ts";
import { ROUND_SHADE } from "../art/shade.ts";
import { DRESSED_STONE, SANDSTONE } from "../art/stone.ts";
import {
  DARK_BOARDS,
  FLOORBOARDS,
  GREEN_BOARDS,
  PALE_WOOD,
  PANELLING,
  TIMBER,
} from "../art/wood.ts";
import { indoors } from "../paint/material.ts";
import { boxHull, hullAlongX, type Xy, type Xyz } from "../shapes/hull.ts";
import {
  barrier,
  copies,
  join,
  type Mesh,
  moved,
  repainted,
  repeat,
  ring,
  rotated,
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
  cut,
  drum,
  faceted,
  mat,
  sheet,
  turned,
} from "../shapes/primitives.ts";
import { type Design, still } from "./prop.ts";
import { crockery, shelfLoad, supper } from "./wares.ts";

// Everything here faces north. What stands against a wall has its back at the origin.

function furnishing(mesh: Mesh): Design {
  return still(repainted(mesh, indoors));
}

/** A top on four legs. */
export function trestle([width, depth, height]: Xyz): Mesh {
  const legs = repeat(4, (i) => {
    const x = (i % 2 ? 1 : -1) * (width / 2 - 0.12);
    const y = (i < 2 ? 1 : -1) * (depth / 2 - 0.08);
    return moved(block([0.09, 0.09, height - 0.07], TIMBER), [x, y, 0]);
  });
  const top = moved(block([width, depth, 0.07], FLOORBOARDS), [0, 0, height - 0.07]);
  const bulk = barrier(boxHull([-width / 2, -depth / 2, 0], [width / 2, depth / 2, height]));
  return join(legs, top, bulk);
}

export function diningTable(): Design {
  const benches = [-0.8, 0.8].map((y) => moved(trestle([1.8, 0.32, 0.45]), [0, y, 0]));
  return furnishing(
    join(
      trestle([2, 0.9, 0.8]),
      moved(supper(), [0, 0, 0.8]),
      ...benches,
      mat([3.2, 2.8, 0.012], ROUND_SHADE),
    ),
  );
}

export function bench(): Design {
  return still(trestle([1.9, 0.42, 0.46]));
}

export function counter(): Design {
  const top = moved(block([3.4, 0.8, 0.08], PALE_WOOD), [0, 0, 1]);
  return furnishing(
    join(
      solid(block([3.2, 0.6, 1], PANELLING)),
      top,
      moved(crockery(), [0.6, 0, 1.08]),
      mat([4.6, 1.7, 0.012], ROUND_SHADE),
    ),
  );
}

export function bed(): Design {
  const pillow = moved(stretched(ball(0.2, 8, LINEN), [1.9, 1, 0.45]), [0, 0.35, 0.54]);
  return furnishing(
    join(
      box([-0.62, 0, 0], [0.62, 0.08, 1.05], DARK_BOARDS),
      box([-0.62, 2.1, 0], [0.62, 2.18, 0.7], DARK_BOARDS),
      box([-0.55, 0.08, 0.2], [0.55, 0.7, 0.48], LINEN),
      box([-0.6, 0.7, 0.16], [0.6, 2.1, 0.53], QUILT),
      pillow,
      moved(mat([2.2, 2.9, 0.012], ROUND_SHADE), [0, 1.2, 0]),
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
  return furnishing(
    join(shelves, books, ...sides, barrier(boxHull([-0.86, 0, 0], [0.86, 0.4, 2.12]))),
  );
}

export function rug(): Design {
  return still(mat([3, 2.2, 0.02], RUG));
}

function cask(): Mesh {
  const staves = turned(
    10,
    DARK_BOARDS,
    [0.34, 0, 0.42, 0.3, 0.42, 0.7, 0.34, 1, 0.31, 1, 0.31, 0.96],
  );
  const hoops = [0.28, 0.66].map((z) => turned(10, IRON, [0.43, z, 0.43, z + 0.06]));
  return join(staves, cut(turned(10, FLOORBOARDS, [0.31, 0.96, 0, 0.96])), ...hoops);
}

export function barrel(): Design {
  return { parts: [{ look: cask() }], cylinder: { radius: 0.42, height: 1 } };
}

export function crate(): Design {
  const battens = repeat(4, (side) => {
    const brace = beam([-0.38, 0.41, 0.07], [0.38, 0.41, 0.83], 0.08, TIMBER);
    const rims = [0.04, 0.87].map((z) => beam([-0.38, 0.42, z], [0.38, 0.42, z], 0.09, TIMBER));
    const post = box([0.38, 0.38, 0], [0.47, 0.47, 0.92], TIMBER);
    return rotated(join(brace, ...rims, post), 90 * side);
  });
  return still(join(solid(block([0.86, 0.86, 0.9], FLOORBOARDS)), battens));
}

export function chest(): Design {
  const section: Xy[] = [
    [0, 0],
    [0.6, 0],
    [0.6, 0.5],
    [0.45, 0.66],
    [0.15, 0.66],
    [0, 0.5],
  ];
  const strap = stretched(faceted(hullAlongX(section, -0.04, 0.04), IRON), [1, 1.03, 1.03]);
  const lock = box([-0.06, 0.6, 0.36], [0.06, 0.63, 0.52], BRASS);
  const body = solid(faceted(hullAlongX(section, -0.55, 0.55), DARK_BOARDS));
  return furnishing(join(body, copies(strap, [-0.35, 0, 0], [0.35, 0, 0]), lock));
}

/** Shelves of crockery and bottles over a cupboard. */
export function dresser(): Design {
  const shelves = repeat(3, (i) =>
    moved(
      join(
        box([-0.85, 0.04, -0.04], [0.85, 0.32, 0], PALE_WOOD),
        moved(shelfLoad(i), [0, 0.18, 0]),
      ),
      [0, 0, 1.25 + 0.42 * i],
    ),
  );
  return furnishing(
    join(
      solid(box([-0.9, 0, 0], [0.9, 0.5, 0.9], PANELLING)),
      box([-0.95, 0, 0.9], [0.95, 0.55, 0.95], PALE_WOOD),
      box([-0.85, 0, 0.95], [0.85, 0.06, 2.45], DARK_BOARDS),
      copies(box([-0.03, 0, 0.95], [0.03, 0.34, 2.45], TIMBER), [-0.88, 0, 0], [0.88, 0, 0]),
      box([-0.97, 0, 2.45], [0.97, 0.4, 2.53], TIMBER),
      shelves,
    ),
  );
}

/** Hangs on a wall, and is in nobody's way. */
export function shelf(): Design {
  const brackets = [-0.6, 0.6].map((x) => beam([x, 0, 1.5], [x, 0.24, 1.78], 0.05, TIMBER));
  const board = box([-0.85, 0, 1.76], [0.85, 0.3, 1.8], PALE_WOOD);
  return furnishing(join(board, ...brackets, moved(shelfLoad(4), [0, 0.16, 1.8])));
}

export function painting(): Design {
  const canvas = moved(card(1.1, 0.75, LANDSCAPE), [0, 0.115, 1.55], 180);
  return furnishing(join(box([-0.62, 0, 1.48], [0.62, 0.11, 2.37], TIMBER), canvas));
}

export function wardrobe(): Design {
  const cornice = box([-0.72, 0, 2.05], [0.72, 0.66, 2.15], TIMBER);
  return furnishing(join(solid(box([-0.65, 0, 0], [0.65, 0.6, 2.05], GREEN_BOARDS)), cornice));
}

export function stool(): Design {
  const legs = ring(3, beam([0, 0.2, 0], [0, 0.1, 0.55], 0.05, TIMBER));
  return furnishing(join(legs, moved(drum(0.2, 0.06, 8, PALE_WOOD), [0, 0, 0.52])));
}

export function loom(): Design {
  const side = join(
    beam([0, 0.1, 0], [0, 0.1, 2], 0.1, PALE_WOOD),
    beam([0, 1.1, 0], [0, 1.1, 0.95], 0.1, PALE_WOOD),
    beam([0, 0.1, 0.8], [0, 1.1, 0.8], 0.08, PALE_WOOD),
  );
  const rollers = [
    [0.1, 1.9],
    [1.1, 0.9],
  ].map(([y, z]) => beam([-0.9, y, z], [0.9, y, z], 0.12, TIMBER));
  const warp = sheet(
    [
      [0.7, 0.55, 1.3],
      [-0.7, 0.55, 1.3],
      [-0.7, 0.17, 1.9],
      [0.7, 0.17, 1.9],
    ],
    LINEN,
  );
  const cloth = sheet(
    [
      [0.7, 1.1, 0.97],
      [-0.7, 1.1, 0.97],
      [-0.7, 0.55, 1.3],
      [0.7, 0.55, 1.3],
    ],
    RUG,
  );
  const bulk = barrier(boxHull([-0.9, 0, 0], [0.9, 1.15, 1.9]));
  return furnishing(join(copies(side, [-0.8, 0, 0], [0.8, 0, 0]), ...rollers, warp, cloth, bulk));
}

export function sacks(): Design {
  const sack = turned(7, SACKING, [0.2, 0, 0.3, 0.12, 0.28, 0.5, 0.07, 0.68, 0.13, 0.78, 0, 0.72]);
  return furnishing(
    join(
      copies(sack, [0, 0, 0], [0.55, 0.1, 0, 40]),
      moved(tilted(sack, "x", -80), [0.25, 0.35, 0.24], 70),
    ),
  );
}

/** Three casks on their sides, against a wall. */
export function kegs(): Design {
  const keg = join(
    moved(tilted(cask(), "x", -90), [0, 0.05, 0]),
    beam([0, 1, -0.15], [0, 1.15, -0.15], 0.05, BRASS),
  );
  const bulk = barrier(boxHull([-0.9, 0, 0], [0.9, 1.05, 1.6]));
  return furnishing(join(copies(keg, [-0.44, 0, 0.44], [0.44, 0, 0.44], [0, 0, 1.19]), bulk));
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

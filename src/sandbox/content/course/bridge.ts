import { COBBLES } from "../art/ground.ts";
import { DRESSED_STONE, FIELDSTONE } from "../art/stone.ts";
import type { Material } from "../paint/material.ts";
import { type Design, still } from "../props/prop.ts";
import { hullAlongX, uprightHull, type Xy } from "../shapes/hull.ts";
import { join, type Mesh, moved, repeat, ring, solid } from "../shapes/mesh.ts";
import { faceted } from "../shapes/primitives.ts";
import { paved } from "./obstacles.ts";

export const HALF_LENGTH = 27;
const HALF_WIDTH = 3;
const CROWN = 5.2;
/** Below the water, since a wading body sinks. */
const FOOT = -1.5;
const SLICES = 6;

const DECK: Material = { tile: 5, picture: COBBLES };

/** From the middle outwards: where each arch springs and lands, and how high it is. */
const ARCHES = [
  { from: -5, to: 5, rise: 4.3 },
  { from: 7, to: 14, rise: 3.1 },
];

function deckAt(y: number): number {
  return CROWN * (1 - (y / HALF_LENGTH) ** 2);
}

/** One half of the bridge, as the edges of the slices that it is built of: along, and underside. */
function soffit(): Xy[] {
  const curves = ARCHES.flatMap(({ from, to, rise }) =>
    Array.from({ length: SLICES + 1 }, (_, joint): Xy => {
      const angle = (Math.PI * joint) / SLICES;
      const y = Math.round(500 * (from + to - (to - from) * Math.cos(angle))) / 1000;
      return [y, FOOT + (rise - FOOT) * Math.sin(angle)];
    }),
  );
  return [...curves.filter(([y]) => y >= 0), [18, FOOT], [22.5, FOOT], [HALF_LENGTH, FOOT]];
}

function slice([near, nearFoot]: Xy, [far, farFoot]: Xy): Mesh {
  const band = (low: number, high: number): Xy[] => [
    [near, deckAt(near) + low],
    [far, deckAt(far) + low],
    [far, deckAt(far) + high],
    [near, deckAt(near) + high],
  ];
  const body: Xy[] = [
    [near, nearFoot],
    [far, farFoot],
    [far, deckAt(far)],
    [near, deckAt(near)],
  ];
  const archStones: Xy[] = [
    [near, nearFoot - 0.02],
    [far, farFoot - 0.02],
    [far, farFoot + 0.6],
    [near, nearFoot + 0.6],
  ];
  const sides = [-HALF_WIDTH - 0.4, HALF_WIDTH].map((x) =>
    join(
      solid(faceted(hullAlongX(band(-0.3, 0.9), x, x + 0.4), FIELDSTONE)),
      faceted(hullAlongX(band(0.9, 1.05), x - 0.07, x + 0.47), DRESSED_STONE),
    ),
  );
  return join(
    paved(hullAlongX(body, -HALF_WIDTH, HALF_WIDTH), DECK),
    faceted(hullAlongX(archStones, -HALF_WIDTH - 0.1, HALF_WIDTH + 0.1), DRESSED_STONE),
    ...sides,
  );
}

/** A humpbacked bridge of three arches, which runs north and south from its middle. */
export function bridge(): Design {
  const edges = soffit();
  const cutwater = solid(
    faceted(
      uprightHull(
        [
          [0, -1],
          [1.6, 0],
          [0, 1],
        ],
        FOOT,
        2.4,
      ),
      FIELDSTONE,
    ),
  );
  const half = join(
    repeat(edges.length - 1, (i) => slice(edges[i], edges[i + 1])),
    moved(ring(2, moved(cutwater, [HALF_WIDTH, 0, 0])), [0, 6, 0]),
  );
  return still(ring(2, half));
}

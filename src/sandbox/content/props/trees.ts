import { addScaled, normalise, scale, subtract, UP, vec3 } from "../../../geometry/vector.ts";
import type { Clump } from "../art/foliage.ts";
import * as art from "../art/foliage.ts";
import { BARK, BIRCH_BARK } from "../art/wood.ts";
import type { Material } from "../paint/material.ts";
import { chance, mottle } from "../paint/noise.ts";
import { boxHull } from "../shapes/hull.ts";
import {
  barrier,
  GOLDEN_ANGLE,
  join,
  type Mesh,
  mapCorners,
  moved,
  repeat,
  rotated,
  tilted,
  warped,
} from "../shapes/mesh.ts";
import { ball, card, drum, lathe, spanning } from "../shapes/primitives.ts";
import { type Design, still } from "./prop.ts";

/** How far each level of detail is drawn, in metres. */
const RANGE = { full: 80, plain: 130, card: 900 };

function clumpOf(radius: number, leaves: art.Leaves, sprays: number): Mesh {
  const isDetailed = sprays > 8;
  const mass = warped(ball(radius * 0.76, isDetailed ? 6 : 4, leaves.mass), (point) =>
    scale(point, 0.8 + 0.4 * mottle(point.x + point.z, point.y - point.z)),
  );
  const size = radius * (isDetailed ? 1.4 : 2);
  const fringe = repeat(sprays, (i) => {
    const spray = moved(
      card(size, size, leaves.spray),
      [0, 0, -size / 2],
      70 * chance(i, sprays) - 35,
    );
    const elevation = 80 - (120 * (i + 0.5)) / sprays;
    return rotated(
      tilted(moved(spray, [0, radius * (isDetailed ? 0.76 : 0.55), 0]), "x", elevation),
      GOLDEN_ANGLE * i,
    );
  });
  // Lit as one soft ball, and not as separate cards.
  return mapCorners(join(mass, fringe), (corner) => ({
    ...corner,
    normal: normalise(addScaled(corner.point, UP, radius * 0.6)),
  }));
}

/** `sprays` is the number of ragged cards on each clump. */
export function foliage(clumps: readonly Clump[], leaves: art.Leaves, sprays: number): Mesh {
  return join(
    ...clumps.map(([x, y, z, radius], i) =>
      moved(clumpOf(radius, leaves, sprays), [x, y, z], 70 * i),
    ),
  );
}

function trunk(radius: number, height: number, sides: number, bark: Material): Mesh {
  return lathe(
    [
      [radius * 2, -0.8],
      [radius * 1.1, 0.5],
      [radius * 0.6, height],
    ],
    sides,
    bark,
  );
}

function tree(levels: [Mesh, Mesh], distant: Mesh, radius: number): Design {
  const lit = normalise(subtract(UP, vec3(0, 0.3, 0)));
  const look = [
    { mesh: levels[0], within: RANGE.full },
    { mesh: levels[1], within: RANGE.plain },
    {
      mesh: mapCorners(distant, (corner) => ({ ...corner, normal: lit })),
      within: RANGE.card,
      billboard: "upright",
    },
  ] as const;
  return { parts: [{ look }], cylinder: { radius, height: 6 } };
}

function broadleaf(
  clumps: readonly Clump[],
  leaves: art.Leaves,
  bark: Material,
  girth: number,
): Design {
  const [[, , top, topRadius], ...lower] = clumps;
  const boughs = lower.map(([x, y, z]) =>
    spanning([0, 0, z * 0.5], [x, y, z], (span) =>
      lathe(
        [
          [girth * 0.55, 0],
          [girth * 0.2, span],
        ],
        5,
        bark,
      ),
    ),
  );
  const full = join(trunk(girth, top, 7, bark), ...boughs, foliage(clumps, leaves, 14));
  const plain = join(trunk(girth, top, 4, bark), foliage(clumps, leaves, 6));
  const width = 2 * Math.max(...clumps.map(([x, , , radius]) => Math.abs(x) + radius * 1.3));
  const height = top + topRadius * 1.3;
  const distant = card(width, height, art.portrait(clumps, leaves, [width, height]));
  return tree([full, plain], distant, girth * 1.15);
}

const SPREADING_CROWN: Clump[] = [
  [0.2, 0, 8.6, 2.5],
  [2.9, 0.7, 6.4, 2.2],
  [-0.6, 2.7, 6.8, 2.1],
  [-2.9, -0.3, 6, 2.1],
  [0.5, -2.6, 5.7, 2],
];

export function oak(): Design {
  return broadleaf(SPREADING_CROWN, art.OAK_LEAVES, BARK, 0.45);
}

export function copperBeech(): Design {
  return broadleaf(SPREADING_CROWN, art.COPPER_LEAVES, BARK, 0.38);
}

export function birch(): Design {
  const crown: Clump[] = [
    [0, 0, 7.8, 1.6],
    [0.9, 0.3, 5.8, 1.7],
    [-0.9, -0.4, 4.9, 1.5],
  ];
  return broadleaf(crown, art.BIRCH_LEAVES, BIRCH_BARK, 0.2);
}

export function poplar(): Design {
  const crown: Clump[] = [
    [0, 0, 12.6, 1.1],
    [0.1, 0.2, 10.6, 1.5],
    [-0.2, -0.1, 8.2, 1.8],
    [0.2, 0, 5.8, 1.9],
    [0, -0.2, 3.8, 1.5],
  ];
  return broadleaf(crown, art.POPLAR_LEAVES, BARK, 0.3);
}

export function appleTree(): Design {
  const crown: Clump[] = [
    [0, 0, 4.2, 1.4],
    [1.5, 0.4, 3.3, 1.2],
    [-1.2, 1, 3.4, 1.2],
    [-0.5, -1.4, 3.1, 1.1],
  ];
  return broadleaf(crown, art.BLOSSOM, BARK, 0.18);
}

export function fir(): Design {
  const height = 13;
  const boughs = (tiers: number, sides: number): Mesh =>
    repeat(tiers, (tier) => {
      const foot = 2.2 + ((height - 3.4) * tier) / tiers;
      const radius = 3.1 * (1 - tier / (tiers + 0.8));
      const cone = lathe(
        [
          [radius, 0],
          [0, 1.4 + 12 / tiers],
        ],
        sides,
        art.FIR_BOUGHS,
      );
      return moved(cone, [0, 0, foot], 47 * tier);
    });
  const full = join(trunk(0.32, height - 3, 6, BARK), boughs(6, 10));
  const plain = join(trunk(0.32, 5, 3, BARK), boughs(4, 6));
  return tree([full, plain], card(6.4, height + 0.5, art.DISTANT_FIR), 0.4);
}

export function fallenLog(): Design {
  const log = spanning([-2, 0, 0.2], [2, 0, 0.15], (span) => drum(0.36, span, 7, BARK));
  return still([
    { mesh: join(log, barrier(boxHull([-2, -0.3, -0.4], [2, 0.3, 0.5]))), within: 110 },
  ]);
}

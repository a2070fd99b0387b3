import { UP } from "../../../geometry/vector.ts";
import { GRASS_CLUMP, OAK_LEAVES, WILD_FLOWERS } from "../art/foliage.ts";
import { APPLE, LINEN } from "../art/furnishing.ts";
import type { Material } from "../paint/material.ts";
import { chance } from "../paint/noise.ts";
import { join, type Mesh, mapCorners, moved, repeat, stretched } from "../shapes/mesh.ts";
import { card, lathe } from "../shapes/primitives.ts";
import { type Design, still } from "./prop.ts";
import { foliage } from "./trees.ts";

/** Crossed cards, lit as the ground is so that they blend into it. */
export function tuft(size: number, material: Material): Mesh {
  const cards = repeat(2, (i) => moved(card(size, size, material), [0, 0, -0.04], 90 * i));
  return mapCorners(cards, (corner) => ({ ...corner, normal: UP }));
}

function patch(count: number, radius: number, plant: (luck: number) => Mesh): Mesh {
  return repeat(count, (i) => {
    const out = moved(plant(chance(i, count)), [0, radius * Math.sqrt(i / count), 0]);
    return moved(out, [0, 0, 0], 137.5 * i);
  });
}

export function flowerPatch(): Design {
  return still([
    { mesh: patch(7, 1.3, (luck) => tuft(0.5 + 0.3 * luck, WILD_FLOWERS)), within: 70 },
  ]);
}

export function grassPatch(): Design {
  return still([
    { mesh: patch(9, 1.5, (luck) => tuft(0.45 + 0.4 * luck, GRASS_CLUMP)), within: 60 },
  ]);
}

export function toadstools(): Design {
  const stalk = lathe(
    [
      [0.05, -0.1],
      [0.035, 0.2],
    ],
    5,
    LINEN,
  );
  const cap = lathe(
    [
      [0, 0.17],
      [0.15, 0.17],
      [0.1, 0.25],
      [0, 0.28],
    ],
    7,
    APPLE,
  );
  const toadstool = (luck: number): Mesh => stretched(join(stalk, cap), [1, 1, 0.6 + luck]);
  return still([{ mesh: patch(4, 0.6, toadstool), within: 55 }]);
}

export function bush(): Design {
  const clumps = [
    [0, 0, 0.5, 0.9],
    [0.7, 0.3, 0.3, 0.6],
  ] as const;
  return still([{ mesh: foliage(clumps, OAK_LEAVES, 7), within: 130 }]);
}

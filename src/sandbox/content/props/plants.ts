import { UP } from "../../../geometry/vector.ts";
import { OAK_LEAVES } from "../art/foliage.ts";
import { APPLE, LINEN } from "../art/furnishing.ts";
import * as herbs from "../art/herbs.ts";
import type { Material } from "../paint/material.ts";
import { chance } from "../paint/noise.ts";
import {
  GOLDEN_ANGLE,
  join,
  type Mesh,
  mapCorners,
  moved,
  repeat,
  ring,
  rotated,
  stretched,
} from "../shapes/mesh.ts";
import { card, lathe, mat, sheet } from "../shapes/primitives.ts";
import { type Design, type Prop, still } from "./prop.ts";
import { foliage } from "./trees.ts";

/** Crossed cards, lit as the ground is so that they blend into it. */
export function tuft(size: number, material: Material): Mesh {
  const cards = repeat(2, (i) => moved(card(size, size, material), [0, 0, -0.04], 90 * i));
  return mapCorners(cards, (corner) => ({ ...corner, normal: UP }));
}

function patch(count: number, radius: number, plant: (luck: number) => Mesh): Mesh {
  return repeat(count, (i) => {
    const out = moved(plant(chance(i, count)), [0, radius * Math.sqrt(i / count), 0]);
    return rotated(out, GOLDEN_ANGLE * i);
  });
}

function drift(material: Material, count: number, size: number): Prop {
  const plant = (luck: number): Mesh => tuft(size * (0.7 + 0.6 * luck), material);
  return () => still([{ mesh: patch(count, 0.55 * Math.sqrt(count), plant), within: 70 }]);
}

export const flowerPatch = drift(herbs.WILD_FLOWERS, 10, 0.6);
export const grassPatch = drift(herbs.GRASS_CLUMP, 14, 0.6);
export const poppies = drift(herbs.POPPIES, 12, 0.65);
export const lupins = drift(herbs.LUPINS, 7, 1);
export const reeds = drift(herbs.REEDS, 9, 1.5);

export function ferns(): Design {
  const frond = sheet(
    [
      [-0.25, 0, 0],
      [0.25, 0, 0],
      [0.25, 0.9, 0.7],
      [-0.25, 0.9, 0.7],
    ],
    herbs.FERN,
  );
  const fern = (luck: number): Mesh => stretched(ring(6, frond), [1, 1, 0.7 + 0.6 * luck]);
  return still([{ mesh: patch(3, 1.6, fern), within: 65 }]);
}

export function lilyPads(): Design {
  return still([{ mesh: mat([4, 4, 0.04], herbs.LILY_PADS), within: 90 }]);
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
  return still([{ mesh: foliage(clumps, OAK_LEAVES, 9), within: 130 }]);
}

/** A few flowers, and what dances over them. */
export function fireflies(): Design {
  return { ...flowerPatch(), source: { kind: "fireflies", at: [0, 0, 0] } };
}

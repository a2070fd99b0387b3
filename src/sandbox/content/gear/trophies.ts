import type { Material } from "../paint/material.ts";
import { blend, ink } from "../paint/texel.ts";
import type { Xy } from "../shapes/hull.ts";
import { join, type Mesh, paired, rotated } from "../shapes/mesh.ts";
import { box, lathe, lump, plate, symmetric } from "../shapes/primitives.ts";
import { curve, rod, tube } from "../shapes/tube.ts";
import { ASH, BONE, HOLLOW, mottled, PARCHMENT, painted } from "./materials.ts";

export function pelt(): Mesh {
  const half: Xy[] = [
    [0, -0.46],
    [0.05, -0.26],
    [0.27, -0.34],
    [0.17, -0.1],
    [0.17, 0.08],
    [0.28, 0.26],
    [0.1, 0.24],
    [0, 0.4],
  ];
  return plate(symmetric(half), [0, 0.03, 0], mottled(0x58544e, 0xa8a296, 4));
}

export const fang = (): Mesh =>
  tube(
    [
      [0, 0, -0.01, 0],
      ...curve(4, (along) => [0.06 * along * along, 0, 0.17 * along, 0.03 * (1 - along ** 1.6)]),
    ],
    6,
    BONE,
  );

export const ratTail = (): Mesh =>
  tube(
    curve(9, (along) => [0.06 * Math.sin(along * 7), 0, 0.3 * along, 0.02 * (1 - along)]),
    5,
    mottled(0xb07870, 0xdca498),
  );

export function silk(): Mesh {
  const thread = painted((_, v) => blend(ink(0xb8bcc8), ink(0xf4f4f8), Math.abs(Math.sin(v * 25))));
  return join(
    rod(-0.03, 0.21, 0.008, ASH),
    lathe(
      [
        [0, 0],
        [0.05, 0.05],
        [0.05, 0.13],
        [0, 0.18],
      ],
      7,
      thread,
    ),
  );
}

/** It faces north, as a creature does, and has no lower jaw. */
export function cranium(eyes?: Material): Mesh {
  const dome = tube(
    [
      [0, 0.035, 0.025, 0],
      [0, 0.04, 0.03, 0.046, 0.058],
      [0, 0.02, 0.075, 0.068, 0.083],
      [0, 0, 0.13, 0.078, 0.1],
      [0, -0.005, 0.185, 0.062, 0.08],
      [0, -0.005, 0.212, 0],
    ],
    10,
    BONE,
  );
  const socket = lump([0.033, 0.083, 0.11], [0.025, 0.017, 0.023], HOLLOW);
  const glint = eyes ? [lump([0.033, 0.098, 0.11], 0.011, eyes, 4)] : [];
  const nose = lump([0, 0.098, 0.072], [0.012, 0.008, 0.018], HOLLOW, 4);
  const teeth = [0.008, 0.024].map((x) =>
    box([x - 0.006, 0.08 - x / 2, 0.008], [x + 0.006, 0.1 - x / 2, 0.036], PARCHMENT),
  );
  return join(dome, nose, paired(socket, ...glint, ...teeth));
}

export const skull = (): Mesh => rotated(cranium(), 180);

import { join, type Mesh, moved, paired, repeat } from "../shapes/mesh.ts";
import { lathe, lump, plate, symmetric } from "../shapes/primitives.ts";
import { hoop, rod, tube } from "../shapes/tube.ts";
import { leafAt } from "./food.ts";
import { ASH, GOLD, glowing, LEAF, mottled, SAPPHIRE, SCARLET } from "./materials.ts";

export function scarab(): Mesh {
  const shell = glowing(0x38a898, 0.15);
  const legs = [-0.035, 0, 0.035].map((z) =>
    tube(
      [
        [0.03, 0, z / 2, 0.006],
        [0.07, 0, z * 1.3, 0.006],
        [0.078, 0, z * 2.2 - 0.012, 0],
      ],
      3,
      GOLD,
    ),
  );
  const wings = lump([0.02, -0.005, -0.012], [0.03, 0.025, 0.055], shell);
  return join(paired(wings, ...legs), lump([0, 0, 0.048], [0.032, 0.02, 0.026], GOLD));
}

export function herb(): Mesh {
  const leaves = repeat(6, (at) =>
    leafAt([0, 0, 0.06 + 0.045 * (at >> 1)], 0.1 - 0.008 * at, at % 2 ? 55 : -55),
  );
  return join(
    rod(0, 0.18, 0.005, LEAF),
    leaves,
    lump([0, 0, 0.2], [0.018, 0.018, 0.035], { colour: 0xb070e0 }),
  );
}

export function powder(): Mesh {
  const dish = lathe(
    [
      [0, 0],
      [0.06, 0],
      [0.1, 0.04],
      [0.1, 0.04],
      [0.085, 0.035],
    ],
    8,
    mottled(0x8c4c2c, 0xb8703c),
  );
  return join(
    dish,
    lathe(
      [
        [0.086, 0.035],
        [0.04, 0.07],
        [0, 0.11],
      ],
      8,
      mottled(0xc8c4d8, 0xf0ecf8, 4),
    ),
  );
}

export function talisman(): Mesh {
  const tablet = plate(
    symmetric([
      [0, 0],
      [0.05, 0.04],
      [0.06, 0.14],
      [0, 0.17],
    ]),
    [0, 0.018, 0.09],
    ASH,
  );
  return join(
    tablet,
    lump([0, -0.016, 0.095], [0.02, 0.01, 0.028], SAPPHIRE),
    moved(hoop(0.03, 0.005, SCARLET, 6), [0, 0, 0.19]),
  );
}

export function taper(): Mesh {
  const flame = lathe(
    [
      [0, 0.205],
      [0.016, 0.225],
      [0, 0.28],
    ],
    5,
    glowing(0xffc040),
  );
  return join(rod(0, 0.2, 0.017, mottled(0x7848b0, 0xb888e0)), flame);
}

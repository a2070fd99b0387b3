import type { Material } from "../paint/material.ts";
import { join, type Mesh, moved, paired, stretched, tilted } from "../shapes/mesh.ts";
import { box, lathe, lump, plate, symmetric } from "../shapes/primitives.ts";
import { hoop, rod, tube } from "../shapes/tube.ts";
import {
  CANVAS,
  GOLD,
  HIDE,
  LEAF,
  mottled,
  PARCHMENT,
  RUBY,
  SCARLET,
  STEEL,
  WALNUT,
} from "./materials.ts";

export function key(): Mesh {
  const wards = [0.17, 0.215].map((z) => box([0, -0.007, z], [0.05, 0.007, z + 0.026], GOLD));
  return join(hoop(0.042, 0.013, GOLD, 8), rod(0.04, 0.24, 0.011, GOLD), ...wards);
}

export function lockpick(): Mesh {
  const pick = tube(
    [
      [0, 0, 0.08, 0.006],
      [0, 0, 0.21, 0.005],
      [0.025, 0, 0.235, 0.005],
      [0.02, 0, 0.26, 0],
    ],
    4,
    STEEL,
  );
  return join(rod(0, 0.09, 0.014, WALNUT), pick);
}

export function pack(): Mesh {
  const bag = stretched(
    lathe(
      [
        [0, 0],
        [0.17, 0.02],
        [0.19, 0.18],
        [0.15, 0.36],
        [0, 0.39],
      ],
      8,
      HIDE,
    ),
    [1, 0.7, 1],
  );
  const flap = lump([0, -0.025, 0.31], [0.17, 0.125, 0.1], WALNUT, 8);
  const strap = box([0.06, -0.15, 0.12], [0.09, -0.1, 0.3], WALNUT);
  const buckle = box([0.052, -0.156, 0.18], [0.098, -0.14, 0.215], GOLD);
  const bedroll = moved(tilted(rod(-0.2, 0.2, 0.055, LEAF), "y", 90), [0, 0.02, 0.44]);
  return join(bag, flap, paired(strap, buckle), bedroll);
}

function pouch(size: number, cloth: Material): Mesh {
  const bag = lathe(
    [
      [0, 0],
      [0.4, 0.04],
      [0.5, 0.35],
      [0.14, 0.78],
      [0.3, 1],
      [0, 0.92],
    ],
    8,
    cloth,
  );
  return stretched(join(bag, rod(0.74, 0.8, 0.18, SCARLET)), [size, size, size]);
}

export const salvageBag = (): Mesh =>
  join(pouch(0.3, CANVAS), box([0.02, -0.2, 0], [0.18, -0.13, 0.05], STEEL));

export function book(): Mesh {
  const leather = mottled(0x5a1c20, 0x8c3030);
  const boards = [0, 0.055].map((z) => box([-0.11, -0.15, z], [0.11, 0.15, z + 0.012], leather));
  const device = plate(
    symmetric([
      [0, -0.08],
      [0.055, 0],
      [0, 0.08],
    ]),
    [0, 0.008, 0],
    GOLD,
  );
  return join(
    ...boards,
    box([-0.118, -0.15, 0], [-0.1, 0.15, 0.067], leather),
    box([-0.1, -0.14, 0.012], [0.1, 0.14, 0.055], PARCHMENT),
    moved(tilted(device, "x", -90), [0, 0, 0.068]),
  );
}

export function scroll(): Mesh {
  const seal = lump([0, -0.036, 0], [0.024, 0.01, 0.024], RUBY);
  return join(
    rod(-0.13, 0.13, 0.034, PARCHMENT),
    rod(-0.17, 0.17, 0.012, WALNUT),
    rod(-0.012, 0.012, 0.038, SCARLET),
    seal,
  );
}

export function healingKit(): Mesh {
  const leaf = plate(
    symmetric([
      [0, 0.025],
      [0.04, 0.07],
      [0, 0.135],
    ]),
    [0, 0.008, 0.07],
    LEAF,
  );
  const bandage = moved(tilted(rod(-0.08, 0.08, 0.035, PARCHMENT), "y", 90), [0, 0, 0.185]);
  const ends = paired(box([0.085, -0.056, 0], [0.11, 0.056, 0.155], HIDE));
  return join(
    box([-0.12, -0.05, 0], [0.12, 0.05, 0.15], PARCHMENT),
    ends,
    moved(leaf, [0, -0.052, 0]),
    bandage,
  );
}

/** Each stands on the origin, with its best side to the south. */
import type { Material } from "../paint/material.ts";
import { mottle } from "../paint/noise.ts";
import { blend, ease, ink, ramp } from "../paint/texel.ts";
import type { Xy, Xyz } from "../shapes/hull.ts";
import { uprightHull } from "../shapes/hull.ts";
import {
  join,
  type Mesh,
  moved,
  outlineOf,
  repeat,
  ring,
  stretched,
  tilted,
} from "../shapes/mesh.ts";
import { box, drum, faceted, lathe } from "../shapes/primitives.ts";
import { curve, hoop, lump, paired, plate, symmetric, tube } from "../shapes/tube.ts";
import { rod } from "./arms.ts";
import {
  ASH,
  BONE,
  CANVAS,
  GOLD,
  glowing,
  HIDE,
  HOLLOW,
  mottled,
  PARCHMENT,
  painted,
  RUBY,
  SAPPHIRE,
  SCARLET,
  STEEL,
  WALNUT,
} from "./materials.ts";

const LEAF = mottled(0x3c7a2c, 0x78b848);
const GLASS: Material = { colour: 0xc8e0e4, translucency: 0.25 };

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

export function coins(): Mesh {
  const edge = painted((_, v) => blend(ink(0x9a6c18), ink(0xf4cc50), ease(0.1, 0.5, (v * 8) % 1)));
  const stack = (at: Xyz, height: number): Mesh =>
    moved(
      join(
        lathe(
          [
            [0.04, 0],
            [0.04, height],
          ],
          8,
          edge,
        ),
        lathe(
          [
            [0.04, height],
            [0, height],
          ],
          8,
          GOLD,
        ),
      ),
      at,
    );
  const loose = moved(tilted(drum(0.04, 0.008, 8, GOLD), "x", 55), [0.05, -0.07, 0.035]);
  return join(
    stack([0, 0.03, 0], 0.12),
    stack([-0.065, -0.02, 0], 0.07),
    stack([0.075, 0.02, 0], 0.05),
    loose,
  );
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

/** The shapes differ too, so that no one need tell them by colour. */
function bottle(belly: readonly Xy[], colour: number): Mesh {
  const [, neck] = belly[belly.length - 1];
  const glass = lathe(
    [
      [0.024, neck],
      [0.02, neck + 0.04],
      [0.03, neck + 0.05],
    ],
    8,
    GLASS,
  );
  return join(
    lathe(belly, 8, glowing(colour, 0.35)),
    glass,
    rod(neck + 0.03, neck + 0.07, 0.018, ASH),
  );
}

export const healthPotion = (): Mesh =>
  bottle(
    [
      [0, 0],
      [0.045, 0.005],
      [0.075, 0.06],
      [0.06, 0.115],
      [0.024, 0.14],
    ],
    0xe02830,
  );
export const staminaPotion = (): Mesh =>
  bottle(
    [
      [0, 0],
      [0.08, 0],
      [0.078, 0.025],
      [0.024, 0.14],
    ],
    0xf0c428,
  );
export const manaPotion = (): Mesh =>
  bottle(
    [
      [0, 0],
      [0.03, 0],
      [0.055, 0.13],
      [0.024, 0.17],
    ],
    0x3870f0,
  );
export const tincture = (): Mesh =>
  bottle(
    [
      [0, 0],
      [0.035, 0],
      [0.035, 0.08],
      [0.024, 0.1],
    ],
    0x40c8a0,
  );

export function bread(): Mesh {
  const tones = ramp(0x8a4c1c, 0xc88838, 0xf0dca8);
  const crust = painted((u, v) => {
    const top = Math.abs(2 * u - 1);
    return tones(
      0.3 * mottle(u, v, 4) +
        0.15 +
        0.6 * ease(0.7, 0.95, Math.sin(v * 26 + top * 3)) * ease(0.5, 0.7, top),
    );
  });
  const loaf = curve(6, (along) => [
    0,
    0.32 * along - 0.16,
    0.055,
    along % 1 && 0.08 * Math.sin(Math.PI * along) ** 0.4,
    along % 1 && 0.06 * Math.sin(Math.PI * along) ** 0.4,
  ]);
  return moved(tube(loaf, 8, crust), [0, 0, 0], 75);
}

function leafAt(at: Xyz, length: number, lean: number): Mesh {
  const outline = symmetric([
    [0, 0],
    [0.26 * length, 0.45 * length],
    [0, length],
  ]);
  return moved(tilted(plate(outline, [0, 0.004, length / 2], LEAF), "y", lean), at);
}

export function apple(): Mesh {
  const fruit = lathe(
    [
      [0, 0.008],
      [0.03, 0],
      [0.058, 0.055],
      [0.04, 0.098],
      [0, 0.088],
    ],
    8,
    mottled(0xa81c1c, 0xe85830, 2),
  );
  return join(fruit, rod(0.085, 0.12, 0.004, WALNUT), leafAt([0, 0, 0.108], 0.055, 65));
}

export function cheese(): Mesh {
  const curd = painted((u, v) =>
    blend(ink(0xf4d05c), ink(0xb88828), ease(0.66, 0.72, mottle(u, v, 5))),
  );
  return faceted(
    uprightHull(
      [
        [-0.12, -0.02],
        [0.09, -0.08],
        [0.12, 0],
        [0.08, 0.09],
      ],
      0,
      0.085,
    ),
    curd,
  );
}

export function meat(): Mesh {
  const roast = lathe(
    [
      [0.018, 0.07],
      [0.07, 0.17],
      [0.06, 0.24],
      [0, 0.27],
    ],
    7,
    mottled(0x6e2c14, 0xb86430),
  );
  return join(roast, rod(0, 0.09, 0.014, BONE), paired(lump([0.014, 0, -0.005], 0.02, BONE)));
}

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

export function circlet(radius: number, metal: Material, jewel: Material): Mesh {
  const band = lathe(
    [
      [1, 0],
      [1.04, 0.4],
      [1.04, 0.4],
      [0.94, 0.4],
      [0.94, 0.4],
      [0.92, 0],
      [0.92, 0],
      [1, 0],
    ],
    12,
    metal,
  );
  const tine = plate(
    [
      [-0.4, 0.35],
      [0.4, 0.35],
      [0, 1.15],
    ],
    [0, 0.07, 0.5],
    metal,
  );
  const point = join(moved(tine, [0, -0.97, 0]), lump([0, -1.04, 0.3], 0.14, jewel, 4));
  return stretched(join(band, ring(6, point)), [radius, radius, radius]);
}

export const crown = (): Mesh => circlet(0.115, GOLD, RUBY);

function cut(radius: number, material: Material): Mesh {
  const stone = lathe(
    [
      [0, 0],
      [1, 0.95],
      [0.6, 1.35],
      [0, 1.35],
    ],
    6,
    material,
  );
  return stretched(faceted(stone.faces.map(outlineOf), material), [radius, radius, radius]);
}

export const gem = (): Mesh => cut(0.06, glowing(0x30c868, 0.3));
export const fingerRing = (): Mesh =>
  join(hoop(0.04, 0.009, GOLD), moved(cut(0.024, RUBY), [0, 0, 0.036]));

export function amulet(): Mesh {
  const chain = moved(stretched(hoop(0.07, 0.005, GOLD), [0.9, 1, 1]), [0, 0, 0.105]);
  return join(chain, hoop(0.036, 0.011, GOLD, 8), lump([0, 0, 0], [0.032, 0.016, 0.032], SAPPHIRE));
}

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

export const skull = (): Mesh => moved(cranium(), [0, 0, 0], 180);

import type { Material } from "../paint/material.ts";
import { blend, ease, ink } from "../paint/texel.ts";
import type { Xyz } from "../shapes/hull.ts";
import { join, type Mesh, moved, ring, stretched, tilted } from "../shapes/mesh.ts";
import { cut, drum, lathe, lump, plate } from "../shapes/primitives.ts";
import { hoop } from "../shapes/tube.ts";
import { GOLD, glowing, painted, RUBY, SAPPHIRE } from "./materials.ts";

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

function gemstone(radius: number, material: Material): Mesh {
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
  return stretched(cut(stone), [radius, radius, radius]);
}

export const gem = (): Mesh => gemstone(0.06, glowing(0x30c868, 0.3));
export const fingerRing = (): Mesh =>
  join(hoop(0.04, 0.009, GOLD), moved(gemstone(0.024, RUBY), [0, 0, 0.036]));

export function amulet(): Mesh {
  const chain = moved(stretched(hoop(0.07, 0.005, GOLD), [0.9, 1, 1]), [0, 0, 0.105]);
  return join(chain, hoop(0.036, 0.011, GOLD, 8), lump([0, 0, 0], [0.032, 0.016, 0.032], SAPPHIRE));
}

import type { Material } from "../paint/material.ts";
import type { Xy } from "../shapes/hull.ts";
import { join, type Mesh } from "../shapes/mesh.ts";
import { lathe } from "../shapes/primitives.ts";
import { rod } from "../shapes/tube.ts";
import { ASH, glowing } from "./materials.ts";

const GLASS: Material = { colour: 0xc8e0e4, translucency: 0.25 };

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

/** The bare body, in linen smallclothes. */
import { ease } from "../../paint/texel.ts";
import { type Dab, type Flesh, flesh } from "../flesh.ts";
import { RAMPS } from "../ids.ts";
import type { Ring } from "../loft.ts";
import { bareSkin, cloth, line } from "./markings.ts";

/** The skeleton's parts but the head. The left limbs and the right share theirs. */
export type Slot =
  "abdomen" | "thigh" | "shin" | "foot" | "toes" | "chest" | "upperArm" | "forearm" | "hand";

export const RINGS = {
  abdomen: [
    [-0.15, 0, 0],
    [-0.11, 0.13, 0.085],
    [-0.04, 0.172, 0.118, -0.008],
    [0.06, 0.156, 0.11],
    [0.115, 0.152, 0.108],
    [0.17, 0, 0],
  ],
  thigh: [
    [-0.495, 0, 0],
    [-0.455, 0.053, 0.056],
    [-0.38, 0.06, 0.065],
    [-0.17, 0.083, 0.092, 0.006],
    [-0.02, 0.082, 0.094],
    [0.06, 0, 0],
  ],
  shin: [
    [-0.46, 0, 0],
    [-0.425, 0.034, 0.04],
    [-0.34, 0.034, 0.038],
    [-0.15, 0.056, 0.062, -0.01],
    [0, 0.052, 0.055],
    [0.05, 0, 0],
  ],
  // These two are lofted from heel to toe and then laid down, so their "forward" is downward.
  foot: [
    [-0.068, 0, 0, 0.055],
    [-0.05, 0.034, 0.042, 0.043],
    [0.03, 0.042, 0.052, 0.033],
    [0.125, 0.049, 0.025, 0.06],
    [0.145, 0, 0, 0.062],
  ],
  toes: [
    [-0.025, 0, 0, -0.024],
    [0, 0.049, 0.024, -0.025],
    [0.05, 0.042, 0.016, -0.017],
    [0.07, 0, 0, -0.014],
  ],
  chest: [
    [-0.06, 0, 0],
    [0, 0.14, 0.098],
    [0.06, 0.148, 0.106],
    [0.2, 0.16, 0.114, 0.004],
    [0.26, 0.172, 0.12, 0.008],
    [0.32, 0.182, 0.12, 0.008],
    [0.41, 0.192, 0.092],
    [0.458, 0.13, 0.068, -0.008],
    [0.494, 0.054, 0.05, -0.006],
    [0.5, 0, 0],
  ],
  upperArm: [
    [-0.335, 0, 0],
    [-0.3, 0.039, 0.042],
    [-0.16, 0.049, 0.055],
    [-0.045, 0.059, 0.062],
    [0.01, 0.046, 0.052],
    [0.036, 0, 0],
  ],
  forearm: [
    [-0.28, 0, 0],
    [-0.255, 0.025, 0.03],
    [-0.16, 0.034, 0.038],
    [-0.07, 0.043, 0.046],
    [0, 0.04, 0.043],
    [0.035, 0, 0],
  ],
  hand: [
    [-0.148, 0, 0],
    [-0.128, 0.022, 0.037],
    [-0.08, 0.027, 0.048],
    [-0.035, 0.024, 0.041],
    [0, 0.023, 0.029],
    [0.02, 0, 0],
  ],
  thumb: [
    [-0.105, 0, 0, 0.062],
    [-0.085, 0.012, 0.012, 0.06],
    [-0.04, 0.016, 0.017, 0.04],
    [-0.01, 0, 0, 0.02],
  ],
} as const satisfies Record<Slot | "thumb", readonly Ring[]>;

/** What a woman's rings are to a man's, from each height up: times as wide, as deep, and metres forward. */
const WOMAN: Readonly<Record<Slot, readonly Ring[]>> = {
  abdomen: [
    [-1, 1.05, 1.03],
    [0.05, 0.88, 0.9],
  ],
  thigh: [
    [-1, 0.94, 0.94],
    [-0.2, 1.02, 1],
  ],
  shin: [[-1, 0.92, 0.92]],
  foot: [[-1, 0.88, 1]],
  toes: [[-1, 0.88, 1]],
  chest: [
    [-1, 0.83, 0.86],
    [0.15, 0.84, 0.88],
    [0.25, 0.88, 1.08, 0.024],
    [0.3, 0.87, 1.04, 0.02],
    [0.38, 0.91, 0.9],
    [0.48, 0.9, 0.92],
  ],
  upperArm: [[-1, 0.84, 0.84]],
  forearm: [[-1, 0.85, 0.85]],
  hand: [[-1, 0.85, 0.86]],
};

/** The heights stay, so the same pictures fit. */
export function womanly(slot: Slot, piece: Flesh): Flesh {
  const rings = piece.rings.map(([z, width, depth, forward = 0]): Ring => {
    const [, wider, deeper, ahead = 0] =
      WOMAN[slot].findLast(([from]) => from <= z) ?? WOMAN[slot][0];
    return [z, width * wider, depth * deeper, forward + ahead];
  });
  return { ...piece, rings };
}

/** So many metres further out, as clothes are. */
export function padded(rings: readonly Ring[], metres: number): Ring[] {
  return rings.map(([z, width, depth, forward]) =>
    width > 0 ? [z, width + metres, depth + metres, forward] : [z, 0, 0, forward],
  );
}

function linen(around: number, z: number): Dab {
  return [RAMPS.linen, cloth(around, z)];
}

function vest(around: number, z: number): Dab {
  const side = Math.abs(around);
  const edge =
    0.36 + 0.13 * (line(side - 0.27, 0.2) + line(side - 0.73, 0.2)) - 0.07 * line(side - 0.5, 0.14);
  return z > edge
    ? bareSkin(around, z)
    : [RAMPS.linen, cloth(around, z) - 0.15 * line(z - edge, 0.015)];
}

function knuckles(around: number, z: number): Dab {
  const fingers = z < -0.085 ? ease(0.6, 1, Math.cos(around * 8 * Math.PI)) : 0;
  return [RAMPS.skin, bareSkin(around, z)[1] - 0.14 * fingers];
}

/** The size of picture for a small or plain piece, in texels. */
export const SMALL = [32, 32] as const;

export const BODY: Readonly<Record<Slot, readonly Flesh[]>> = {
  abdomen: [flesh(12, linen, RINGS.abdomen, SMALL)],
  thigh: [
    flesh(
      8,
      (around, z) => (z > -0.26 ? linen(around, z) : bareSkin(around, z)),
      RINGS.thigh,
      SMALL,
    ),
  ],
  shin: [flesh(8, bareSkin, RINGS.shin, SMALL)],
  foot: [flesh(8, bareSkin, RINGS.foot, SMALL)],
  toes: [flesh(8, bareSkin, RINGS.toes, SMALL)],
  chest: [flesh(12, vest, RINGS.chest)],
  upperArm: [flesh(8, bareSkin, RINGS.upperArm, SMALL)],
  forearm: [flesh(8, bareSkin, RINGS.forearm, SMALL)],
  hand: [flesh(8, knuckles, RINGS.hand, SMALL), flesh(5, bareSkin, RINGS.thumb, SMALL)],
};

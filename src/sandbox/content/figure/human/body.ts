import type { RecordSet } from "../../record-set.ts";
import { join, type Mesh, moved, tilted } from "../../shapes/mesh.ts";
import { FIGURE } from "../ids.ts";
import { addFlesh, type Flesh } from "../rigging/flesh.ts";
import * as markings from "./markings.ts";

// biome-ignore-start format: each row of rings reads from the bottom up
const ABDOMEN: Flesh = {
  sides: 12,
  markings: markings.beltAndHem,
  picture: { size: [128, 64] },
  rings: [
    [-0.14, 0, 0],
    [-0.088, 0.15, 0.1],
    [-0.085, 0.198, 0.138, 0.008],
    [-0.01, 0.178, 0.125, -0.004],
    [0.06, 0.158, 0.113],
    [0.115, 0.154, 0.11],
    [0.16, 0, 0],
  ],
};
const CHEST: Flesh = {
  sides: 12,
  markings: markings.tunic,
  picture: { size: [128, 128] },
  rings: [
    [-0.06, 0, 0],
    [0, 0.142, 0.1],
    [0.05, 0.156, 0.112],
    [0.2, 0.17, 0.122, 0.006],
    [0.32, 0.19, 0.124, 0.008],
    [0.41, 0.2, 0.096],
    [0.462, 0.14, 0.07, -0.008],
    [0.497, 0.056, 0.052, -0.006],
    [0.5, 0, 0],
  ],
};
const THIGH: Flesh = {
  sides: 8,
  markings: markings.breeches,
  rings: [
    [-0.495, 0, 0],
    [-0.455, 0.058, 0.06],
    [-0.38, 0.066, 0.07],
    [-0.17, 0.087, 0.096, 0.006],
    [-0.02, 0.076, 0.088],
    [0.06, 0, 0],
  ],
};
const SHIN: Flesh = {
  sides: 8,
  markings: markings.bootLeg,
  rings: [
    [-0.47, 0, 0],
    [-0.43, 0.045, 0.054],
    [-0.34, 0.043, 0.048],
    [-0.192, 0.059, 0.064, -0.008],
    [-0.19, 0.067, 0.072, -0.008],
    [-0.12, 0.072, 0.078, -0.008],
    [-0.118, 0.06, 0.066, -0.008],
    [0, 0.059, 0.062],
    [0.05, 0, 0],
  ],
};
// These two are lofted from heel to toe and then laid down, so their "forward" is downward.
const FOOT: Flesh = {
  sides: 8,
  markings: markings.bootFoot,
  picture: { size: [32, 32] },
  rings: [
    [-0.074, 0, 0, 0.05],
    [-0.055, 0.04, 0.047, 0.04],
    [0.03, 0.05, 0.06, 0.027],
    [0.125, 0.055, 0.032, 0.055],
    [0.145, 0, 0, 0.058],
  ],
};
const TOES: Flesh = {
  sides: 8,
  markings: markings.bootFoot,
  picture: { size: [32, 16] },
  rings: [
    [-0.025, 0, 0, -0.028],
    [0, 0.055, 0.031, -0.029],
    [0.055, 0.043, 0.025, -0.024],
    [0.085, 0, 0, -0.02],
  ],
};
const UPPER_ARM: Flesh = {
  sides: 8,
  markings: markings.sleeve,
  rings: [
    [-0.34, 0, 0],
    [-0.3, 0.045, 0.048],
    [-0.16, 0.055, 0.06],
    [-0.03, 0.061, 0.067],
    [0.025, 0.043, 0.05],
    [0.045, 0, 0],
  ],
};
const FOREARM: Flesh = {
  sides: 8,
  markings: markings.cuffAndBracer,
  rings: [
    [-0.28, 0, 0],
    [-0.255, 0.028, 0.033],
    [-0.16, 0.038, 0.042],
    [-0.092, 0.041, 0.045],
    [-0.09, 0.052, 0.056],
    [0, 0.046, 0.049],
    [0.04, 0, 0],
  ],
};
const HAND: Flesh = {
  sides: 8,
  markings: markings.knuckles,
  picture: { size: [32, 32] },
  rings: [
    [-0.148, 0, 0],
    [-0.128, 0.022, 0.037],
    [-0.08, 0.027, 0.048],
    [-0.035, 0.024, 0.041],
    [0, 0.023, 0.029],
    [0.02, 0, 0],
  ],
};
const THUMB: Flesh = {
  sides: 5,
  markings: markings.bareSkin,
  picture: { size: [8, 8] },
  rings: [
    [-0.105, 0, 0, 0.062],
    [-0.085, 0.012, 0.012, 0.06],
    [-0.04, 0.016, 0.017, 0.04],
    [-0.01, 0, 0, 0.02],
  ],
};

const STRIP = { reach: 0.5, size: [128, 32] } as const;
const SKULL: Flesh = {
  sides: 12,
  markings: markings.face,
  insets: [
    { ...STRIP, heights: [0.152, 0.215], id: FIGURE.textures.eyes },
    { ...STRIP, heights: [0.115, 0.152], id: FIGURE.textures.nose },
    { ...STRIP, heights: [0.058, 0.115], id: FIGURE.textures.mouth },
  ],
  rings: [
    [-0.03, 0, 0],
    [-0.01, 0.052, 0.054, -0.006],
    [0.045, 0.048, 0.052],
    [0.058, 0.052, 0.07, 0.018],
    [0.082, 0.066, 0.083, 0.018],
    [0.115, 0.074, 0.092, 0.012],
    [0.152, 0.079, 0.097, 0.006],
    [0.215, 0.079, 0.098, 0.005],
    [0.255, 0.06, 0.076],
    [0.275, 0, 0],
  ],
};
/** It sits back from the skull, so that the face comes through. */
const HAIR: Flesh = {
  sides: 12,
  markings: markings.locks,
  picture: { id: FIGURE.textures.hair },
  rings: [
    [0.075, 0, 0, -0.045],
    [0.09, 0.062, 0.045, -0.042],
    [0.15, 0.08, 0.07, -0.036],
    [0.205, 0.09, 0.093, -0.016],
    [0.232, 0.088, 0.106, 0.002],
    [0.268, 0.066, 0.084, 0.004],
    [0.29, 0, 0],
  ],
};
const NOSE: Flesh = {
  sides: 4,
  markings: markings.bareSkin,
  picture: { size: [8, 8] },
  rings: [
    [0.121, 0, 0, 0.1],
    [0.131, 0.019, 0.024, 0.101],
    [0.188, 0, 0, 0.099],
  ],
};
const EAR: Flesh = {
  sides: 5,
  markings: markings.bareSkin,
  picture: { size: [8, 8] },
  rings: [
    [0.126, 0, 0, 0.006],
    [0.142, 0.008, 0.013, 0.003],
    [0.17, 0.011, 0.018],
    [0.184, 0, 0],
  ],
};
// biome-ignore-end format: each row of rings reads from the bottom up

/** A mesh for each of the skeleton's parts. The left limbs and the right share theirs. */
export function addBodyMeshes(records: RecordSet): Mesh[] {
  const flesh = (piece: Flesh): Mesh => addFlesh(records, FIGURE.palette, piece);
  const laidDown = (piece: Flesh): Mesh => tilted(flesh(piece), "x", -90);
  const leg = [flesh(THIGH), flesh(SHIN), laidDown(FOOT), laidDown(TOES)];
  const arm = [flesh(UPPER_ARM), flesh(FOREARM), join(flesh(HAND), flesh(THUMB))];
  const ear = flesh(EAR);
  const ears = [-0.08, 0.08].map((x) => moved(ear, [x, 0.004, 0]));
  const head = join(flesh(SKULL), flesh(HAIR), flesh(NOSE), ...ears);
  return [flesh(ABDOMEN), ...leg, ...leg, flesh(CHEST), ...arm, ...arm, head];
}

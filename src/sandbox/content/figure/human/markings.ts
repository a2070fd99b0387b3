import { mottle } from "../../paint/noise.ts";
import { ease } from "../../paint/texel.ts";
import { PALETTE_RANGES } from "../ids.ts";
import type { Dab } from "../rigging/flesh.ts";

const { skin, hair, eyes, shirt, trousers, boots, leather, brass, grey } = PALETTE_RANGES;

/** 1 at the centre of an oval, and fading to nothing at its edge. */
function spot(across: number, up: number, width: number, height: number): number {
  return ease(1, 0, Math.hypot(across / width, up / height));
}

function line(from: number, width: number): number {
  return ease(width, 0, Math.abs(from));
}

/** Long soft folds, and a fine weave. */
function cloth(around: number, z: number): number {
  const folds = mottle(around * 1.5, z * 0.9, 1) - 0.5;
  return 0.52 + 0.26 * folds + 0.08 * (mottle(around * 6, z * 22, 2) - 0.5);
}

function hide(around: number, z: number): number {
  return 0.46 + 0.24 * (mottle(around, z * 5, 3) - 0.5);
}

export function bareSkin(around: number, z: number): Dab {
  return [skin, 0.53 + 0.05 * (mottle(around, z * 4, 4) - 0.5)];
}

/** A band of zigzag stitching that edges the tunic. `up` runs from 0 to 1 across it. */
function braid(around: number, up: number): Dab {
  const zigzag = Math.abs(((Math.abs(around) * 10) % 1) - 0.5) * 1.2 + 0.2;
  return Math.abs(up - zigzag) < 0.2 ? [brass, 0.55] : [shirt, 0.24];
}

export function tunic(around: number, z: number): Dab {
  const side = Math.abs(around);
  const neckline = 0.35 + side * 0.95;
  if (z > neckline || z > 0.492) return [skin, 0.46];
  if (z > neckline - 0.026 || z > 0.478) return [brass, 0.5];
  const laced = side < 0.05 && z > 0.22 && Math.abs(((z * 26) % 1) - side * 16) < 0.22;
  if (laced) return [leather, 0.7];
  const seams = line(side - 0.5, 0.04) + (z > 0.21 ? line(side, 0.03) : 0);
  return [shirt, cloth(around, z) - 0.14 * seams + 0.1 * ease(0, 0.4, z) - 0.07];
}

export function beltAndHem(around: number, z: number): Dab {
  const side = Math.abs(around);
  if (z < -0.085) return [trousers, cloth(around, z) - 0.12];
  if (z < -0.045) return braid(around, (z + 0.085) / 0.04);
  if (z < 0.06 || z > 0.115) return [shirt, cloth(around * 2, z) - 0.2 * line(z - 0.06, 0.035)];
  const buckle = Math.max(side / 0.075, Math.abs(z - 0.0875) / 0.027);
  if (buckle < 1 && buckle > 0.5) return [brass, 0.7];
  return [leather, hide(around, z) - 0.1 * ease(0.015, 0.027, Math.abs(z - 0.0875))];
}

export function breeches(around: number, z: number): Dab {
  const seam = line(Math.abs(around) - 0.5, 0.05);
  return [trousers, cloth(around, z) - 0.1 * seam + 0.1 * spot(around, z + 0.42, 0.5, 0.14)];
}

export function bootLeg(around: number, z: number): Dab {
  if (z > -0.12) return [trousers, cloth(around, z) - 0.16 * line(z + 0.12, 0.05)];
  if (z > -0.19) return [boots, hide(around, z) + 0.2];
  if (Math.abs(z + 0.36) < 0.012) return [leather, 0.25];
  return [boots, hide(around, z) - 0.2 * line(z + 0.19, 0.035) + 0.08 * line(around, 0.4)];
}

/** A foot is lofted from heel to toe, with its sole as the front. */
export function bootFoot(around: number, z: number): Dab {
  if (Math.abs(around) < 0.34) return [leather, 0.14];
  return [boots, hide(around, z) + 0.1 * ease(0.6, 1, Math.abs(around))];
}

export function sleeve(around: number, z: number): Dab {
  return [shirt, cloth(around, z) + 0.07 * ease(-0.1, 0.04, z) - 0.08 * line(z + 0.03, 0.014)];
}

export function cuffAndBracer(around: number, z: number): Dab {
  if (z > -0.055) return sleeve(around, z - 0.3);
  if (z > -0.09) return braid(around / 2, (z + 0.09) / 0.035);
  if (z > -0.16 || z < -0.25) return bareSkin(around, z);
  const strap = line(z + 0.18, 0.008) + line(z + 0.23, 0.008);
  return [leather, hide(around, z) - 0.22 * strap];
}

export function knuckles(around: number, z: number): Dab {
  const fingers = z < -0.085 ? ease(0.6, 1, Math.cos(around * 8 * Math.PI)) : 0;
  return [skin, bareSkin(around, z)[1] - 0.14 * fingers];
}

export function locks(around: number, z: number): Dab {
  return [hair, 0.42 + 0.5 * (mottle(around * 4, z * 1.2, 5) - 0.5) + 0.14 * line(z - 0.255, 0.03)];
}

const EYE = { side: 0.128, z: 0.172 };

function eye(side: number, z: number): Dab | undefined {
  const [out, up] = [side - EYE.side, z - EYE.z];
  const opening = Math.hypot(out / 0.062, up / 0.0078);
  const iris = Math.hypot(out / 0.029, (up - 0.001) / 0.0075);
  if (opening < 1 && iris < 1) return iris < 0.45 ? [grey, 0] : [eyes, 0.45];
  if (opening < 1) return [grey, 0.92];
  if (opening < 1.3 && up > 0) return [hair, 0.1];
  const brow = up - 0.021 + 1.1 * (out - 0.012) ** 2;
  return Math.abs(out - 0.008) < 0.078 && Math.abs(brow) < 0.0036 ? [hair, 0.3] : undefined;
}

function hairline(side: number): number {
  const temple = 0.238 - 0.085 * ease(0.26, 0.42, side);
  return temple - 0.065 * ease(0.52, 0.72, side);
}

export function face(around: number, z: number): Dab {
  const side = Math.abs(around);
  if (z > hairline(side)) return locks(around, z);
  const shadows =
    0.12 * spot(side - EYE.side, z - EYE.z - 0.003, 0.12, 0.022) +
    0.14 * spot(side, z - 0.122, 0.1, 0.008) +
    0.42 * spot(side, z - 0.099 - 0.3 * side * side, 0.135, 0.0042) +
    0.1 * spot(side, z - 0.097, 0.13, 0.014) +
    0.12 * line(z - 0.04, 0.025);
  const lights = 0.06 * spot(side - 0.2, z - 0.14, 0.15, 0.03);
  return eye(side, z) ?? [skin, bareSkin(around, z)[1] - shadows + lights];
}

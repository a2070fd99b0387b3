/** Faces, painted round the skull. `side` is the distance round from the nose. */
import type { Sex } from "../../catalogue.ts";
import { chance, mottle } from "../../paint/noise.ts";
import { ease } from "../../paint/texel.ts";
import type { Dab, Markings } from "../flesh.ts";
import { RAMPS } from "../ids.ts";
import { bareSkin, blot, line } from "./markings.ts";

const { skin, lips, hair, eyes, grey } = RAMPS;

export function locks(around: number, z: number): Dab {
  return [hair, 0.42 + 0.5 * (mottle(around * 4, z * 1.2, 5) - 0.5) + 0.14 * line(z - 0.255, 0.03)];
}

const EYE = { side: 0.135, z: 0.172 };

/** Metres high; how much the outer corner and the brow rise; and the brow's half thickness. */
type EyeShape = readonly [height: number, slant: number, browSlant: number, brow: number];

// biome-ignore format: a row for each sex
const EYE_SHAPES: Readonly<Record<Sex, readonly EyeShape[]>> = {
  male: [[0.0078, 0, 0, 0.004], [0.0064, 0.015, 0.075, 0.0052], [0.0094, 0, -0.045, 0.0036], [0.006, 0.045, 0.02, 0.003]],
  female: [[0.0094, 0.02, 0.01, 0.0024], [0.0078, 0.05, 0.06, 0.0022], [0.011, 0, -0.03, 0.002], [0.008, -0.012, 0.02, 0.0034]],
};

function eye(sex: Sex, choice: number, side: number, z: number): Dab | undefined {
  const [height, slant, browSlant, browWidth] = EYE_SHAPES[sex][choice];
  const out = side - EYE.side;
  const up = z - EYE.z - slant * out;
  const opening = Math.sqrt((out / 0.066) ** 2 + (up / height) ** 2);
  if (opening < 1) {
    const iris = Math.hypot(out / 0.034, (up - 0.0012) / 0.0088);
    if (iris < 0.42) return [grey, 0];
    return iris < 1
      ? [eyes, 0.5 - 30 * up - 0.2 * ease(0.7, 1, iris)]
      : [grey, 0.93 - 20 * Math.max(0, up)];
  }
  if (up > -0.001 && opening < (sex === "female" ? 1.36 : 1.24)) return [grey, 0.04];
  const brow = z - EYE.z - 0.022 - browSlant * out + 1.1 * (out - 0.012) ** 2;
  const isBrow = Math.abs(out - 0.008) < 0.082 && Math.abs(brow) < browWidth * (1 - 4 * out);
  return isBrow ? [hair, 0.28] : undefined;
}

/** Plain, freckled, lined and scarred. Gives how much darker the skin is. */
function weathering(choice: number, around: number, z: number): number {
  const side = Math.abs(around);
  if (choice === 1) {
    const isFreckle = chance(Math.floor(around * 110), Math.floor(z * 420)) > 0.82;
    return isFreckle ? 0.16 * ease(0.3, 0.15, side) * line(z - 0.14, 0.018) : 0;
  }
  if (choice === 2)
    return 0.13 * line(side - 0.085 - 2.4 * (0.135 - z), 0.02) * line(z - 0.126, 0.016);
  return choice === 3
    ? 0.2 * line(around - 0.2 + 2 * (z - 0.134), 0.014) * line(z - 0.134, 0.022)
    : 0;
}

/** Half width, half height, and how far the corners turn up. */
// biome-ignore format: a row for each sex
const MOUTHS: Readonly<Record<Sex, readonly (readonly number[])[]>> = {
  male: [[0.12, 0.0042, 0.22], [0.115, 0.004, 0], [0.11, 0.0042, 0.1], [0.11, 0.0042, 0.1]],
  female: [[0.108, 0.0068, 0.3], [0.095, 0.009, 0.1], [0.125, 0.0058, 0.42], [0.1, 0.005, -0.1]],
};

function mouth(sex: Sex, choice: number, side: number, z: number): Dab | undefined {
  const [width, height, smile] = MOUTHS[sex][choice];
  const up = z - 0.098 - smile * side * side;
  if (side > width) return undefined;
  if (Math.abs(up) < 0.0011) return [lips, 0.2];
  const isLip = Math.abs(up) < height * (1 - (side / width) ** 2) * (up > 0 ? 0.8 : 1.15);
  return isLip ? [lips, (up > 0 ? 0.44 : 0.53) + (sex === "male" ? 0.07 : 0)] : undefined;
}

/** None, a moustache, a goatee and a full beard. */
function isWhiskered(choice: number, side: number, z: number): boolean {
  const moustache = side < 0.15 && Math.abs(z - 0.109 + 0.6 * side * side) < 0.0058;
  const goatee = side < 0.11 && z < 0.088;
  const beard = z < 0.09 + 0.024 * ease(0.1, 0.2, side) && side < 0.47;
  return [false, moustache, moustache || goatee, moustache || beard][choice];
}

function hairline(side: number): number {
  const temple = 0.238 - 0.085 * ease(0.26, 0.42, side);
  return temple - 0.065 * ease(0.52, 0.72, side);
}

/** The same `choice` of every feature. Strips of it are then mixed and matched. */
export function face(sex: Sex, choice: number, bald = false): Markings {
  return (around, z) => {
    const side = Math.abs(around);
    if (!bald && z > hairline(side)) return locks(around, z);
    const feature = z > 0.15 ? eye(sex, choice, side, z) : mouth(sex, choice, side, z);
    if (feature) return feature;
    if (sex === "male" && z < 0.115 && isWhiskered(choice, side, z))
      return locks(around * 2, z * 3);
    const shadows =
      0.1 * blot(side - EYE.side, z - EYE.z - 0.003, 0.12, 0.022) +
      0.14 * blot(side, z - 0.122, 0.1, 0.008) +
      0.08 * blot(side, z - 0.085, 0.1, 0.007) +
      0.1 * line(z - 0.04, 0.025) +
      weathering(choice, around, z);
    const lights = 0.06 * blot(side - 0.2, z - 0.14, 0.15, 0.03);
    return [skin, bareSkin(around, z)[1] - shadows + lights];
  };
}

import type { Sex } from "../../catalogue.ts";
import type { HairStyle } from "../choices.ts";
import type { Flesh, Patch } from "../flesh.ts";
import type { Ring } from "../loft.ts";
import { locks } from "./faces.ts";

/** One picture serves for all hair. */
const HAIR: Patch = { markings: locks, heights: [-0.2, 0.36], size: [64, 128] };

const hair = (sides: number, ...rings: Ring[]): Flesh => ({ sides, rings, patches: [HAIR] });

/** Hair sits back from the skull, so that the face comes through. */
const TOP: readonly Ring[] = [
  [0.232, 0.089, 0.107, 0.002],
  [0.268, 0.067, 0.085, 0.004],
  [0.29, 0, 0],
];

const NAPE: readonly Ring[] = [
  [0.075, 0, 0, -0.045],
  [0.09, 0.062, 0.045, -0.042],
  [0.15, 0.08, 0.07, -0.036],
  [0.205, 0.09, 0.093, -0.016],
];

const FRAMING: readonly Ring[] = [
  [0.15, 0.103, 0.088, -0.026],
  [0.205, 0.099, 0.1, -0.012],
];

const CROPPED = hair(12, ...NAPE, ...TOP);

export const BRAID = hair(
  5,
  [-0.16, 0, 0, 0.11],
  [-0.11, 0.02, 0.02, 0.105],
  [-0.08, 0.012, 0.012, 0.095],
  [-0.03, 0.024, 0.024, 0.075],
  [0.01, 0.018, 0.018, 0.05],
  [0.06, 0.027, 0.027, 0.015],
  [0.1, 0.022, 0.022, -0.012],
  [0.17, 0.025, 0.03, -0.025],
  [0.2, 0, 0, -0.02],
);

export const HAIRCUTS: Readonly<Record<HairStyle, readonly Flesh[]>> = {
  bald: [],
  cropped: [CROPPED],
  shaggy: [hair(12, [0.07, 0, 0, -0.04], [0.045, 0.09, 0.062, -0.05], ...FRAMING, ...TOP)],
  tied: [
    CROPPED,
    hair(
      6,
      [-0.05, 0, 0, -0.135],
      [0.04, 0.026, 0.024, -0.145],
      [0.14, 0.036, 0.032, -0.145],
      [0.2, 0.02, 0.022, -0.122],
      [0.225, 0, 0, -0.095],
    ),
  ],
  bob: [
    hair(
      12,
      [0.09, 0, 0, -0.03],
      [0.062, 0.088, 0.074, -0.028],
      [0.1, 0.106, 0.088, -0.026],
      ...FRAMING,
      ...TOP,
    ),
  ],
  long: [
    hair(
      12,
      [-0.17, 0, 0, -0.13],
      [-0.1, 0.085, 0.03, -0.112],
      [0, 0.105, 0.052, -0.075],
      [0.08, 0.104, 0.076, -0.042],
      ...FRAMING,
      ...TOP,
    ),
  ],
  bun: [
    CROPPED,
    hair(
      8,
      [0.205, 0, 0, -0.1],
      [0.225, 0.04, 0.04, -0.1],
      [0.265, 0.052, 0.05, -0.092],
      [0.3, 0.035, 0.035, -0.085],
      [0.315, 0, 0, -0.08],
    ),
  ],
  braids: [CROPPED],
};

/** What shows below a hat. */
export const UNDER_A_HAT: Readonly<Record<Sex, Flesh>> = {
  male: hair(12, ...NAPE, [0.23, 0, 0]),
  female: hair(
    12,
    [0.04, 0, 0, -0.05],
    [0.02, 0.088, 0.06, -0.055],
    [0.1, 0.1, 0.08, -0.036],
    [0.15, 0.098, 0.084, -0.028],
    [0.205, 0.09, 0.093, -0.016],
    [0.23, 0, 0],
  ),
};

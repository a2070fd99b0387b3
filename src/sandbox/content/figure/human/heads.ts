import { PEOPLE, type Sex } from "../../catalogue.ts";
import { addGfxObj } from "../../compile/gfx-obj.ts";
import { addIcon } from "../../icons/icon.ts";
import { type Sketch, sketch } from "../../icons/sketch.ts";
import type { Material } from "../../paint/material.ts";
import type { RecordSet } from "../../record-set.ts";
import { join, type Mesh, moved, paired } from "../../shapes/mesh.ts";
import {
  featureIcon,
  featureTexture,
  HAIR_STYLES,
  type HairStyle,
  headMesh,
  STRIP_CHOICES,
  STRIPS,
} from "../choices.ts";
import { type Flesh, flesh, type Patch, type Sculptor } from "../flesh.ts";
import type { Ring } from "../loft.ts";
import { paletteOf } from "../palette.ts";
import { SMALL } from "./body.ts";
import { face, locks } from "./faces.ts";
import { bareSkin } from "./markings.ts";

const STRIP_HEIGHTS = {
  eyes: [0.152, 0.215],
  nose: [0.115, 0.152],
  mouth: [0.058, 0.115],
} as const;
const CROWN: readonly Ring[] = [
  [0.152, 0.079, 0.097, 0.006],
  [0.215, 0.079, 0.098, 0.005],
  [0.255, 0.06, 0.076],
  [0.275, 0, 0],
];
const SKULLS: Readonly<Record<Sex, readonly Ring[]>> = {
  male: [
    [-0.03, 0, 0],
    [-0.01, 0.052, 0.054, -0.006],
    [0.045, 0.049, 0.053],
    [0.058, 0.055, 0.072, 0.02],
    [0.082, 0.068, 0.084, 0.018],
    [0.115, 0.075, 0.092, 0.012],
    ...CROWN,
  ],
  female: [
    [-0.03, 0, 0],
    [-0.01, 0.044, 0.046, -0.006],
    [0.05, 0.04, 0.044],
    [0.064, 0.043, 0.064, 0.021],
    [0.086, 0.06, 0.079, 0.018],
    [0.115, 0.072, 0.09, 0.012],
    ...CROWN,
  ],
};
const NOSES: Readonly<Record<Sex, Flesh>> = {
  male: flesh(
    4,
    bareSkin,
    [
      [0.121, 0, 0, 0.1],
      [0.131, 0.018, 0.023, 0.101],
      [0.186, 0, 0, 0.099],
    ],
    SMALL,
  ),
  female: flesh(
    4,
    bareSkin,
    [
      [0.123, 0, 0, 0.1],
      [0.132, 0.014, 0.018, 0.1],
      [0.176, 0, 0, 0.099],
    ],
    SMALL,
  ),
};
const EAR = flesh(
  5,
  bareSkin,
  [
    [0.126, 0, 0, 0.006],
    [0.142, 0.008, 0.013, 0.003],
    [0.17, 0.011, 0.018],
    [0.184, 0, 0],
  ],
  SMALL,
);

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
const BRAID = hair(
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

const STYLES: Readonly<Record<HairStyle, readonly Flesh[]>> = {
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
const UNDER_A_HAT: Readonly<Record<Sex, Flesh>> = {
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

type Strip = (typeof STRIPS)[number];

function strip(sex: Sex, feature: Strip, choice: number, bald = false): Patch {
  const id = featureTexture(sex, feature, choice, bald);
  return {
    markings: face(sex, choice, bald),
    heights: STRIP_HEIGHTS[feature],
    reach: 0.5,
    size: [128, 32],
    id,
  };
}

function scalp(sex: Sex, bald = false): Patch {
  return {
    markings: face(sex, 0, bald),
    heights: [-0.03, 0.275],
    id: featureTexture(sex, "hair", 0, bald),
  };
}

const PORTRAIT = { turn: 155, focus: [0, 0, 0.15, 0.16], fill: 1 } as const;

/** Adds one sex's heads, faces and their icons. Gives the head that hats are put on. */
export function addHeads(records: RecordSet, sculptor: Sculptor, sex: Sex): Mesh {
  const { colours } = paletteOf();
  const patches = [...STRIPS.map((feature) => strip(sex, feature, 0)), scalp(sex)];
  const skull = sculptor.mesh({ sides: 16, rings: SKULLS[sex], patches });
  const bare = join(
    skull,
    sculptor.mesh(NOSES[sex]),
    paired(moved(sculptor.mesh(EAR), [0.08, 0.004, 0])),
  );
  const usual = patches.map((patch) => sculptor.picture(patch));

  function addPortrait(drawing: Sketch, id: number, swaps: Record<number, Patch> = {}): void {
    const shown = new Map<Material | undefined, Material>(
      usual.map((picture, at) => [picture, swaps[at] ? sculptor.picture(swaps[at]) : picture]),
    );
    const materials = drawing.materials.map((material) => shown.get(material) ?? material);
    addIcon(records, { ...drawing, materials }, id, colours);
  }

  const heads = HAIR_STYLES[sex].map((style, choice) => {
    const braids = style === "braids" ? [paired(moved(sculptor.mesh(BRAID), [0.078, 0, 0]))] : [];
    const head = join(bare, ...STYLES[style].map((piece) => sculptor.mesh(piece)), ...braids);
    addGfxObj(records, head, headMesh(sex, choice));
    const shaved =
      style === "bald" ? { 0: strip(sex, "eyes", 0, true), 3: scalp(sex, true) } : undefined;
    addPortrait(sketch(head, PORTRAIT), featureIcon(sex, "hair", choice), shaved);
    return head;
  });
  addPortrait(sketch(heads[0], PORTRAIT), PEOPLE[sex].icon);

  STRIPS.forEach((feature, at) => {
    const [low, high] = STRIP_HEIGHTS[feature];
    const closeUp = sketch(heads[0], {
      turn: 180,
      focus: [0, 0, (low + high) / 2, 0.065],
      fill: 1,
    });
    for (let choice = 0; choice < STRIP_CHOICES; choice++) {
      const swaps = choice > 0 ? { [at]: strip(sex, feature, choice) } : undefined;
      addPortrait(closeUp, featureIcon(sex, feature, choice), swaps);
      if (choice > 0 && feature === "eyes" && sex === "male")
        sculptor.picture(strip(sex, feature, choice, true));
    }
  });
  return join(bare, sculptor.mesh(UNDER_A_HAT[sex]));
}

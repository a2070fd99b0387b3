import { PEOPLE, type Sex } from "../../catalogue.ts";
import { addGfxObj } from "../../compile/gfx-obj.ts";
import { addIcon } from "../../icons/icon.ts";
import { type Sketch, sketch } from "../../icons/sketch.ts";
import type { Material } from "../../paint/material.ts";
import type { RecordSet } from "../../record-set.ts";
import { join, type Mesh, moved, paired } from "../../shapes/mesh.ts";
import {
  type Feature,
  featureIcon,
  featureTexture,
  HAIR_STYLES,
  headMesh,
  STRIP_CHOICES,
  STRIPS,
} from "../choices.ts";
import { type Flesh, flesh, type Patch, type Sculptor } from "../flesh.ts";
import type { Ring } from "../loft.ts";
import { paletteOf } from "../palette.ts";
import { SMALL } from "./body.ts";
import { face } from "./faces.ts";
import { BRAID, HAIRCUTS, UNDER_A_HAT } from "./hair.ts";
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
  const features: readonly Feature[] = [...STRIPS, "hair"];
  const patches = features.map((feature) =>
    feature === "hair" ? scalp(sex) : strip(sex, feature, 0),
  );
  const skull = sculptor.mesh({ sides: 16, rings: SKULLS[sex], patches });
  const bare = join(
    skull,
    sculptor.mesh(NOSES[sex]),
    paired(moved(sculptor.mesh(EAR), [0.08, 0.004, 0])),
  );
  const usual = patches.map((patch) => sculptor.picture(patch));

  function addPortrait(
    drawing: Sketch,
    id: number,
    swaps: Partial<Record<Feature, Patch>> = {},
  ): void {
    const shown = new Map<Material | undefined, Material>(
      usual.map((picture, at) => [picture, sculptor.picture(swaps[features[at]] ?? patches[at])]),
    );
    const materials = drawing.materials.map((material) => shown.get(material) ?? material);
    addIcon(records, { ...drawing, materials }, id, colours);
  }

  const heads = HAIR_STYLES[sex].map((style, choice) => {
    const braids = style === "braids" ? [paired(moved(sculptor.mesh(BRAID), [0.078, 0, 0]))] : [];
    const head = join(bare, ...HAIRCUTS[style].map((piece) => sculptor.mesh(piece)), ...braids);
    addGfxObj(records, head, headMesh(sex, choice));
    const shaved =
      style === "bald" ? { eyes: strip(sex, "eyes", 0, true), hair: scalp(sex, true) } : undefined;
    addPortrait(sketch(head, PORTRAIT), featureIcon(sex, "hair", choice), shaved);
    return head;
  });
  addPortrait(sketch(heads[0], PORTRAIT), PEOPLE[sex].icon);

  for (const feature of STRIPS) {
    const [low, high] = STRIP_HEIGHTS[feature];
    const closeUp = sketch(heads[0], {
      turn: 180,
      focus: [0, 0, (low + high) / 2, 0.065],
      fill: 1,
    });
    for (let choice = 0; choice < STRIP_CHOICES; choice++) {
      const swaps = choice > 0 ? { [feature]: strip(sex, feature, choice) } : undefined;
      addPortrait(closeUp, featureIcon(sex, feature, choice), swaps);
      // No icon shows these, but a bald man's appearance names them.
      if (choice > 0 && feature === "eyes" && sex === "male")
        sculptor.picture(strip(sex, feature, choice, true));
    }
  }
  return join(bare, sculptor.mesh(UNDER_A_HAT[sex]));
}

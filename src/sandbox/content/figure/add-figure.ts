import { Placement, type Setup, SetupFlag } from "../../../dat/records/models/setup.ts";
import { frame } from "../../../geometry/frame.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { STANCE } from "../../../motion/commands.ts";
import { PEOPLE } from "../catalogue.ts";
import { addGfxObj } from "../compile/gfx-obj.ts";
import type { RecordSet } from "../record-set.ts";
import { addBodyMeshes } from "./human/body.ts";
import { addHumanMotions } from "./human/motions.ts";
import { arrange, PARTS } from "./human/skeleton.ts";
import { AT_EASE } from "./human/stances.ts";
import { FIGURE } from "./ids.ts";
import { paletteOf } from "./palette.ts";
import { Repertoire } from "./rigging/repertoire.ts";

/** Retail's human, so that doors, steps and ledges are the same to ours. */
const BUILD = {
  spheres: [0.475, 1.35].map((z) => ({ centre: vec3(0, 0, z), radius: 0.48 })),
  height: 1.835,
  radius: 0.679,
  stepUp: 0.6,
  stepDown: 1.5,
};

const HOLDS = { rightHand: 1, leftHand: 2, shield: 3 };

function holdingLocations(): Setup["holdingLocations"] {
  const grip = frame(vec3(0, 0, -0.085));
  return new Map([
    [HOLDS.rightHand, { part: PARTS.indexOf("rightHand"), frame: grip }],
    [HOLDS.leftHand, { part: PARTS.indexOf("leftHand"), frame: grip }],
    [HOLDS.shield, { part: PARTS.indexOf("leftForearm"), frame: frame(vec3(-0.055, 0, -0.15)) }],
  ]);
}

function addSetup(records: RecordSet): void {
  const parts = addBodyMeshes(records).map((mesh, part) =>
    records.once(mesh, () =>
      addGfxObj(records, mesh, PARTS[part] === "head" ? FIGURE.head : undefined),
    ),
  );
  const bounds = { centre: vec3(0, 0, BUILD.height / 2), radius: 1.1 };
  const setup: Setup = {
    ...BUILD,
    flags: SetupFlag.AllowFreeHeading,
    parts,
    holdingLocations: holdingLocations(),
    connectionPoints: new Map(),
    placements: new Map([[Placement.Default, { frames: arrange(AT_EASE), hooks: [] }]]),
    cylinders: [],
    sortingSphere: bounds,
    selectionSphere: bounds,
    lights: new Map(),
    defaultAnimation: 0,
    defaultScript: 0,
    defaultMotionTable: 0,
    defaultSoundTable: PEOPLE.male.soundTable,
    defaultScriptTable: PEOPLE.male.scriptTable,
  };
  records.add("Setup", setup, FIGURE.setup);
}

/** Adds the human that players and townspeople are. */
export function addFigure(records: RecordSet): void {
  records.add("Palette", paletteOf(), FIGURE.palette);
  addSetup(records);
  const human = new Repertoire(records, arrange, STANCE.peace);
  addHumanMotions(human);
  records.add("MotionTable", human.table, FIGURE.motionTable);
}

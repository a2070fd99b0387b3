import { Placement, type Setup, SetupFlag } from "../../../dat/records/models/setup.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { STANCE } from "../../../motion/commands.ts";
import { PEOPLE, type Sex } from "../catalogue.ts";
import { FIST, SHIELD_STRAP } from "../gear/grips.ts";
import type { RecordSet } from "../record-set.ts";
import { manoeuvresOf } from "../rigging/manoeuvres.ts";
import { Repertoire } from "../rigging/repertoire.ts";
import type { Mesh } from "../shapes/mesh.ts";
import { headMesh } from "./choices.ts";
import { BODY } from "./human/body.ts";
import { addHeads } from "./human/heads.ts";
import { addHumanMotions, STANCES } from "./human/motions.ts";
import { arrange, PARTS } from "./human/skeleton.ts";
import { AT_EASE } from "./human/stances.ts";
import { FIGURE } from "./ids.ts";
import { paletteOf } from "./palette.ts";
import { SLOTS, Tailor } from "./tailor.ts";
import type { Fitting } from "./wardrobe.ts";

/** How far a person steps up and down, in metres. */
export const STEPS = { stepUp: 0.6, stepDown: 1.5 };

/** Retail's human, so that doors, steps and ledges are the same to ours. */
const BUILD = {
  spheres: [0.475, 1.35].map((z) => ({ centre: vec3(0, 0, z), radius: 0.48 })),
  height: 1.835,
  radius: 0.679,
  ...STEPS,
};

const HOLDS = { rightHand: 1, leftHand: 2, shield: 3, leftWeapon: 8 };

function holdingLocations(): Setup["holdingLocations"] {
  const leftFist = { part: PARTS.indexOf("leftHand"), frame: FIST };
  return new Map([
    [HOLDS.rightHand, { part: PARTS.indexOf("rightHand"), frame: FIST }],
    [HOLDS.leftHand, leftFist],
    [HOLDS.shield, { part: PARTS.indexOf("leftForearm"), frame: SHIELD_STRAP }],
    [HOLDS.leftWeapon, leftFist],
  ]);
}

/** Gives the head that hats are put on. */
function addBody(records: RecordSet, tailor: Tailor, sex: Sex): Mesh {
  const bounds = { centre: vec3(0, 0, BUILD.height / 2), radius: 1.1 };
  const setup: Setup = {
    ...BUILD,
    flags: SetupFlag.AllowFreeHeading,
    parts: [...SLOTS.map((slot) => tailor.part(sex, slot, BODY[slot])), headMesh(sex, 0)],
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
    defaultSoundTable: PEOPLE[sex].soundTable,
    defaultScriptTable: PEOPLE[sex].scriptTable,
  };
  records.add("Setup", setup, PEOPLE[sex].setup);
  return addHeads(records, tailor.sculptor, sex);
}

/** Adds the humans that players and townspeople are. Gives what their clothes are fitted to. */
export function addFigure(records: RecordSet): Fitting {
  records.add("Palette", paletteOf(), FIGURE.palette);
  const tailor = new Tailor(records);
  const heads = {
    male: addBody(records, tailor, "male"),
    female: addBody(records, tailor, "female"),
  };

  const human = new Repertoire(records, arrange, STANCE.peace);
  addHumanMotions(human);
  records.add("MotionTable", human.table, FIGURE.motionTable);
  const manoeuvres = STANCES.flatMap(({ stance, attacks = [] }) => manoeuvresOf(stance, attacks));
  records.add("CombatTable", { manoeuvres }, PEOPLE.male.combatTable);
  return { tailor, heads };
}

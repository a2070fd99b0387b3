import { Placement, type Setup } from "../../../dat/records/models/setup.ts";
import { type Frame, frame } from "../../../geometry/frame.ts";
import { compose, quat, rotate } from "../../../geometry/quaternion.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { LOOSE_THING } from "../catalogue.ts";
import { setupOf } from "../compile/model.ts";
import type { Design } from "../props/prop.ts";
import type { RecordSet } from "../record-set.ts";
import { rotationOf } from "../rigging/joints.ts";
import { type Mesh, outlineOf } from "../shapes/mesh.ts";
import { boundsOf } from "../shapes/polygon.ts";

const ON_ITS_BACK = rotationOf([90, 0, 0]);
const SMALLEST_RADIUS = 0.05;

/** Centred on the origin, and just clear of the ground. */
function restingFrame(mesh: Mesh, lies: boolean): Frame {
  const orientation = lies ? compose(rotationOf([0, 0, -50]), ON_ITS_BACK) : quat();
  const points = mesh.faces.flatMap(outlineOf).map((point) => rotate(orientation, point));
  const { low, high } = boundsOf(points);
  return frame(vec3(-(low.x + high.x) / 2, -(low.y + high.y) / 2, 0.005 - low.z), orientation);
}

interface Carriage extends Pick<Design, "light"> {
  readonly lies?: boolean;
  /** Its frame for each placement but those on the ground. */
  readonly held?: readonly (readonly [placement: number, Frame])[];
}

/** The Setup of something that can be dropped. It needs a sphere to fall or to fly. */
export function looseSetup(records: RecordSet, mesh: Mesh, carriage: Carriage): Setup {
  const { lies = false, held = [], light } = carriage;
  const resting = restingFrame(mesh, lies);
  const setup = setupOf(records, { parts: [{ look: mesh, frame: resting }], light });
  const poses = [[Placement.Default, resting], [Placement.Resting, resting], ...held] as const;
  return {
    ...setup,
    placements: new Map(poses.map(([key, pose]) => [key, { frames: [pose], hooks: [] }])),
    spheres: [{ centre: vec3(0, 0, SMALLEST_RADIUS), radius: SMALLEST_RADIUS }],
    defaultSoundTable: LOOSE_THING.soundTable,
    defaultScriptTable: LOOSE_THING.scriptTable,
  };
}

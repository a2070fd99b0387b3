import type { Frame } from "../../../geometry/frame.ts";
import { BRASS, IRON } from "../art/furnishing.ts";
import { DARK_BOARDS } from "../art/wood.ts";
import { SOUND_TABLES } from "../catalogue.ts";
import { setupOf } from "../compile/model.ts";
import { hook, only } from "../effects/script.ts";
import { DOOR_MOTION_TABLE, DOORWAY, SETUPS } from "../model-ids.ts";
import type { RecordSet } from "../record-set.ts";
import { frameAt, join, type Mesh, moved, solid } from "../shapes/mesh.ts";
import { ball, box } from "../shapes/primitives.ts";
import { addHingedMotions } from "./hinged.ts";

/** Its hinge is at the origin. */
function leaf(): Mesh {
  const { width, height } = DOORWAY;
  const straps = [0.4, 1.85].map((z) =>
    box([0.01, -0.055, z], [width * 0.8, 0.055, z + 0.1], IRON),
  );
  const knobs = [-0.08, 0.08].map((y) => moved(ball(0.05, 6, BRASS), [width - 0.18, y, 1.1]));
  return join(solid(box([0, -0.04, 0], [width, 0.04, height], DARK_BOARDS)), ...straps, ...knobs);
}

/** It swings away to the north. */
function parts(openness: number): Frame[] {
  return [frameAt([-DOORWAY.width / 2, 0, 0], -85 * openness)];
}

export function addDoor(records: RecordSet): void {
  const effects = [
    only("Forward", hook({ type: "Ethereal", ethereal: true })),
    only("Backward", hook({ type: "Ethereal", ethereal: false })),
  ];
  const setup = {
    ...setupOf(records, { parts: [{ look: leaf(), frame: parts(0)[0] }] }),
    defaultMotionTable: addHingedMotions(records, { parts, effects }, DOOR_MOTION_TABLE),
    defaultSoundTable: SOUND_TABLES.door,
  };
  records.add("Setup", setup, SETUPS.door);
}

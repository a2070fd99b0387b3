import { type AnimationHook, HookDirection } from "../../../dat/records/models/animation-hook.ts";
import {
  type MotionData,
  type MotionTable,
  motionKey,
} from "../../../dat/records/models/motion-table.ts";
import type { Frame } from "../../../geometry/frame.ts";
import { STANCE, STATE } from "../../../motion/commands.ts";
import { BRASS, IRON } from "../art/furnishing.ts";
import { DARK_BOARDS } from "../art/wood.ts";
import { addAnimation, FRAME_RATE } from "../compile/animation.ts";
import { setupOf } from "../compile/model.ts";
import { DOOR_MOTION_TABLE, DOORWAY, SETUPS } from "../model-ids.ts";
import { ease } from "../paint/texel.ts";
import type { RecordSet } from "../record-set.ts";
import { frameAt, join, type Mesh, moved, solid } from "../shapes/mesh.ts";
import { ball, box } from "../shapes/primitives.ts";

const LAST_FRAME = 20;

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
function hingeAt(frame: number): Frame {
  return frameAt([-DOORWAY.width / 2, 0, 0], -85 * ease(0, LAST_FRAME, frame));
}

function addSwing(records: RecordSet): number {
  const hooks: AnimationHook[] = [
    { type: "Ethereal", direction: HookDirection.Forward, ethereal: true },
    { type: "Ethereal", direction: HookDirection.Backward, ethereal: false },
  ];
  const keyframes = Array.from({ length: LAST_FRAME + 1 }, (_, frame) => ({
    parts: [hingeAt(frame)],
    hooks: frame === 1 ? hooks : [],
  }));
  return addAnimation(records, keyframes);
}

/** On is open. As with retail's doors, closing is the opening animation played backwards. */
export function addDoor(records: RecordSet): void {
  const animation = addSwing(records);
  const play = (lowFrame: number, highFrame: number, frameRate: number): MotionData => ({
    rules: 0,
    flags: 0,
    clips: [{ animation, lowFrame, highFrame, frameRate }],
  });
  const shut = motionKey(STANCE.peace, STATE.off);
  const open = motionKey(STANCE.peace, STATE.on);
  const table: MotionTable = {
    defaultStance: STANCE.peace,
    stanceDefaults: new Map([[STANCE.peace, STATE.off]]),
    cycles: new Map([
      [shut, play(0, 0, 0)],
      [open, play(LAST_FRAME, LAST_FRAME, 0)],
    ]),
    modifiers: new Map(),
    links: new Map([
      [shut, new Map<number, MotionData>([[STATE.on, play(0, LAST_FRAME, FRAME_RATE)]])],
      [open, new Map<number, MotionData>([[STATE.off, play(0, LAST_FRAME, -FRAME_RATE)]])],
    ]),
  };
  const defaultMotionTable = records.add("MotionTable", table, DOOR_MOTION_TABLE);
  const setup = setupOf(records, { parts: [{ look: leaf(), frame: hingeAt(0) }] });
  records.add("Setup", { ...setup, defaultMotionTable }, SETUPS.door);
}

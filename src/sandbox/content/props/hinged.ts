import {
  type MotionData,
  type MotionTable,
  motionKey,
} from "../../../dat/records/models/motion-table.ts";
import type { Frame } from "../../../geometry/frame.ts";
import { STANCE, STATE } from "../../../motion/commands.ts";
import { addAnimation, FRAMES_PER_SECOND } from "../compile/animation.ts";
import { type Effect, only, sound } from "../effects/script.ts";
import { ease } from "../paint/texel.ts";
import type { RecordSet } from "../record-set.ts";

const LAST_FRAME = 20;
const CREAK_AND_SLAM = [only("Forward", sound("open")), only("Backward", sound("close"))];

/** Something that opens and shuts. */
interface Hinged {
  /** Its parts' frames, from 0 when it is shut to 1 when it is open. */
  readonly parts: (openness: number) => Frame[];
  /** What happens as it leaves or reaches the shut position. */
  readonly effects?: readonly Effect[];
}

/** On is open. As with retail's doors, closing is the opening animation played backwards. */
export function addHingedMotions(records: RecordSet, hinged: Hinged, id: number): number {
  const { parts, effects = [] } = hinged;
  const hooks = [...effects, ...CREAK_AND_SLAM].map((effect) => effect(records));
  const keyframes = Array.from({ length: LAST_FRAME + 1 }, (_, frame) => ({
    parts: parts(ease(0, LAST_FRAME, frame)),
    hooks: frame === 1 ? hooks : [],
  }));
  const animation = addAnimation(records, keyframes);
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
      [shut, new Map<number, MotionData>([[STATE.on, play(0, LAST_FRAME, FRAMES_PER_SECOND)]])],
      [open, new Map<number, MotionData>([[STATE.off, play(0, LAST_FRAME, -FRAMES_PER_SECOND)]])],
    ]),
  };
  return records.add("MotionTable", table, id);
}

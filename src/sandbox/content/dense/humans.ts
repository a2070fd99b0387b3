// Retail's humans have as many parts again as ours, for cloaks and tails. Most bodies leave them unseen.
import { FLOATS_PER_FRAME } from "../../../dat/records/models/animation.ts";
import { frame } from "../../../geometry/frame.ts";
import { PEOPLE } from "../catalogue.ts";
import { packFrames } from "../compile/animation.ts";
import { addDetailLevels, DEGRADE_ALLOWANCE } from "../compile/gfx-obj.ts";
import { PARTS } from "../figure/human/skeleton.ts";
import { FIGURE } from "../figure/ids.ts";
import type { RecordSet } from "../record-set.ts";
import { card } from "../shapes/primitives.ts";
import { times } from "./scale.ts";

/** Retail's id, which ACE knows. */
const PLACEHOLDER = 0x010001ec;
const SPARE_FRAMES = times(34 - PARTS.length, () => frame());

/** As retail's, only its degrade table hides it. It is garish, so that a client that draws it shows. */
function addPlaceholder(records: RecordSet): void {
  const mesh = card(0.5, 0.5, { colour: 0xff00ff, reverse: "same" });
  addDetailLevels(records, [{ mesh, within: DEGRADE_ALLOWANCE }], PLACEHOLDER);
}

function widenAnimation(records: RecordSet, id: number): void {
  const spare = packFrames(SPARE_FRAMES);
  records.revise("Animation", id, (animation) => {
    const { partCount, frameCount, poses } = animation;
    const own = partCount * FLOATS_PER_FRAME;
    const partFrames = new Float32Array(frameCount * (own + spare.length));
    for (let at = 0; at < frameCount; at++) {
      partFrames.set(
        poses.partFrames.subarray(at * own, (at + 1) * own),
        at * (own + spare.length),
      );
      partFrames.set(spare, at * (own + spare.length) + own);
    }
    return {
      ...animation,
      partCount: partCount + SPARE_FRAMES.length,
      poses: { ...poses, partFrames },
    };
  });
}

export function addSpareParts(records: RecordSet): void {
  addPlaceholder(records);
  for (const { setup: id } of Object.values(PEOPLE)) {
    records.revise("Setup", id, (setup) => {
      for (const { frames } of setup.placements.values()) frames.push(...SPARE_FRAMES);
      return { ...setup, parts: [...setup.parts, ...SPARE_FRAMES.map(() => PLACEHOLDER)] };
    });
  }
  const { cycles, links } = records.read("MotionTable", FIGURE.motionTable);
  const clips = [cycles, ...links.values()].flatMap((motions) =>
    [...motions.values()].flatMap((motion) => motion.clips),
  );
  for (const id of new Set(clips.map(({ animation }) => animation))) widenAnimation(records, id);
}

/** How the walking dead move. They have a person's joints. */
import { type Frame, frame } from "../../../geometry/frame.ts";
import { blendQuats } from "../../../geometry/quaternion.ts";
import { clamp, mix } from "../../../geometry/scalar.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { sound } from "../effects/script.ts";
import { flinching } from "../figure/human/fighting.ts";
import { type Gait, gaitCycle, RUN, TURN_SPEED, turning, WALK } from "../figure/human/gaits.ts";
import {
  both,
  type Change,
  type Handle,
  type HumanPosture,
  type HumanTake,
  PARTS,
} from "../figure/human/skeleton.ts";
import { breathing } from "../figure/human/stances.ts";
import { chance } from "../paint/noise.ts";
import { rotationOf } from "../rigging/joints.ts";
import { cued, keyed } from "../rigging/take.ts";
import type { Manner } from "./species.ts";

const TRUDGE: Gait = {
  ...WALK,
  speed: 1.2,
  seconds: 1.1,
  duty: 0.58,
  landing: 0.34,
  lean: 12,
  hipHeight: 0.925,
  vault: 0.02,
};
const CHARGE: Gait = { ...RUN, speed: 3.2, seconds: 0.8, duty: 0.32, footLift: 0.22, lean: 18 };

/** Going forward, with its weapons held as they are in `bearing`. */
function advancing(gait: Gait, bearing: HumanPosture, size: number): HumanTake {
  const take = gaitCycle(gait);
  const { rightHand, rightHandTurn, rightElbow } = bearing;
  return {
    ...take,
    travel: (progress) => progress * gait.speed * gait.seconds * size,
    posture: (progress) => ({ ...take.posture(progress), rightHand, rightHandTurn, rightElbow }),
  };
}

const DEFIANT: Change = {
  ...both({ Hand: [0.36, 0.14, 0.24], Elbow: [1, 0, -0.6] }),
  chestTurn: [-14, 0, 10],
  headTurn: [-22, 0, 0],
};

/** Where a part ends in the heap: a little out from where it stood, and on its side. */
function fallen({ origin }: Frame, part: number, size: number): Frame {
  const luck = (seed: number): number => chance(part, seed) - 0.5;
  const name = PARTS[part];
  if (name === "head") return frame(vec3(0.1 * size, 0.42 * size, 0.03), rotationOf([-20, 24, 30]));
  const height = name === "chest" || name === "abdomen" ? 0.12 : 0.06 + 0.04 * luck(4);
  const at = vec3(
    origin.x + 0.4 * luck(1) * size,
    origin.y / 2 + 0.4 * luck(2) * size,
    height * size,
  );
  // On its side, a hand's weapon and a forearm's shield lie flat as well.
  return frame(at, rotationOf([0, name === "leftForearm" ? 90 : -90, 360 * luck(3)]));
}

/** Whatever held it together lets go. */
function collapsing(from: HumanPosture, size: number): HumanTake {
  const take = keyed(from, [
    [0.3, DEFIANT],
    [1.3, {}],
  ]);
  const unjointed = (parts: Frame[], progress: number): Frame[] =>
    parts.map((part, at) => {
      const share = clamp((progress - 0.25 - (0.12 * part.origin.z) / size) / 0.36, 0, 1);
      const end = fallen(part, at, size);
      const [was, now] = [part.origin, end.origin];
      const origin = vec3(
        mix(was.x, now.x, share),
        mix(was.y, now.y, share),
        mix(was.z, now.z, share ** 2),
      );
      return frame(origin, blendQuats(part.orientation, end.orientation, share));
    });
  return cued({ ...take, unjointed }, [0.04, sound("death")], [0.6, sound("thump")]);
}

/** `size` is how many times a person's its skeleton is. */
export function undead(
  calm: HumanPosture,
  wary: HumanPosture,
  attacks: readonly HumanTake[],
  size = 1,
): Manner<Handle> {
  return {
    calm: breathing(calm),
    wary: breathing(wary),
    walk: advancing(TRUDGE, calm, size),
    run: advancing(CHARGE, wary, size),
    turn: turning,
    turnSpeed: TURN_SPEED,
    attacks,
    flinch: (from) => flinching(from)[1],
    roar: (from) =>
      cued(
        keyed(from, [
          [0.4, DEFIANT],
          [1.4, { headTurn: [-26, 0, 14] }],
          [1.8, from],
        ]),
        [0.25, sound("specialAttack")],
      ),
    death: (from) => collapsing(from, size),
  };
}

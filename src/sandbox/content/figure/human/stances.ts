import { blendPostures, keyed } from "../../rigging/take.ts";
import type { HumanPosture, HumanTake } from "./skeleton.ts";

/** From the body's midline. Every stance and gait keeps it, so that no foot is dragged sideways. */
export const FOOT_APART = 0.11;

export const AT_EASE: HumanPosture = {
  hips: [0, 0, 0.972],
  hipsTurn: [0, 0, 0],
  chestTurn: [0, 0, 0],
  headTurn: [0, 0, 0],
  leftFoot: [FOOT_APART, 0, 0],
  rightFoot: [FOOT_APART, 0, 0],
  leftFootTurn: [0, 0, 7],
  rightFootTurn: [0, 0, 7],
  leftHand: [0.065, 0.045, -0.548],
  rightHand: [0.065, 0.045, -0.548],
  leftHandTurn: [0, 0, 0],
  rightHandTurn: [0, 0, 0],
  leftElbow: [0.3, -1, -0.3],
  rightElbow: [0.3, -1, -0.3],
};

/** Side on, with the right foot drawn back and the left where it stood. */
const BRACED: HumanPosture = {
  ...AT_EASE,
  hips: [0, -0.17, 0.9],
  hipsTurn: [4, 0, -24],
  chestTurn: [6, 0, 6],
  headTurn: [-6, 0, 18],
  rightFoot: [FOOT_APART, -0.44, 0],
  rightFootTurn: [0, 0, 40],
  leftElbow: [0.4, -0.3, -1],
  rightElbow: [0.4, -0.3, -1],
};

export const FISTS_UP: HumanPosture = {
  ...BRACED,
  leftHand: [-0.02, 0.36, -0.02],
  rightHand: [-0.09, 0.24, -0.03],
};

export const SWORD_READY: HumanPosture = {
  ...BRACED,
  leftHand: [0.04, 0.33, -0.24],
  rightHand: [0.04, 0.32, -0.3],
  rightHandTurn: [10, 0, 0],
};

/** The left forearm lies across the body, which turns a shield on it to the front. */
export const SHIELD_READY: HumanPosture = {
  ...SWORD_READY,
  leftHand: [-0.07, 0.26, -0.19],
  leftElbow: [1, 0.2, -1],
  rightHand: [0.1, 0.28, -0.3],
};

export const BOW_READY: HumanPosture = {
  ...BRACED,
  hips: [0, -0.17, 0.925],
  hipsTurn: [2, 0, -40],
  chestTurn: [4, 0, -8],
  headTurn: [-2, 0, 46],
  leftHand: [0.22, 0.3, -0.34],
  rightHand: [-0.2, 0.24, -0.3],
  rightElbow: [1, 0.4, -0.5],
};

export const CASTING_READY: HumanPosture = {
  ...BRACED,
  hips: [0, -0.17, 0.925],
  leftHand: [0.12, 0.36, -0.22],
  leftHandTurn: [0, 0, 60],
  rightHand: [0.02, 0.34, -0.24],
};

export function breathing(posture: HumanPosture): HumanTake {
  const [x, y, z] = posture.hips;
  const [lean, tilt, twist] = posture.chestTurn;
  const [nod, cock, look] = posture.headTurn;
  return keyed(posture, [
    [
      1.4,
      {
        hips: [x + 0.006, y, z - 0.005],
        chestTurn: [lean + 1.8, tilt - 0.6, twist],
        headTurn: [nod - 1.2, cock, look + 1.5],
      },
    ],
    [3, posture],
  ]);
}

/** Changes stance, stepping with the right foot. */
export function shifting(from: HumanPosture, to: HumanPosture): HumanTake {
  const take = keyed(from, [[0.5, to]]);
  return {
    ...take,
    posture(progress) {
      const posture = take.posture(progress);
      const [x, y] = posture.rightFoot;
      const raised = { ...posture, rightFoot: [x, y, 0.07] } as const;
      return blendPostures(posture, raised, Math.sin(Math.PI * progress));
    },
  };
}

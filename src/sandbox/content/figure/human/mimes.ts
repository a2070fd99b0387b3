/** The lesser emotes. Each is a posture or two, which one command shows and another holds. */
import type { Command } from "../../../../motion/commands.ts";
import type { Shared } from "../../rigging/commands.ts";
import { toAndFro } from "../../rigging/take.ts";
import { ELBOW_DOWN, ELBOW_OUT, gesture, held, rightHandAt, taking } from "./gestures.ts";
import { both, type Change, type HumanTake } from "./skeleton.ts";

interface Mime {
  readonly actions?: readonly Command[];
  readonly state?: Command;
  readonly posture: Change;
  /** What it goes to and fro with. */
  readonly beat?: Change;
}

const AT_BROW = rightHandAt([-0.08, 0.2, 0.2], ELBOW_OUT);
const FOLDED: Change = {
  leftHand: [-0.24, 0.19, -0.2],
  rightHand: [-0.24, 0.22, -0.24],
  ...both({ Elbow: [1, 0.3, -1] }),
};

const MIMES_BY_NAME: Readonly<Record<string, Mime>> = {
  blowKiss: {
    actions: [0x1300007c],
    posture: rightHandAt([-0.14, 0.2, 0.04]),
    beat: rightHandAt([0, 0.5, 0.04]),
  },
  scratchHead: {
    actions: [0x1300008b],
    state: 0x430000f4,
    posture: { ...rightHandAt([0, 0.04, 0.27], ELBOW_OUT), headTurn: [8, -8, 0] },
    beat: { rightHand: [-0.02, 0.08, 0.3] },
  },
  smackHead: { actions: [0x1300008c], posture: { ...AT_BROW, headTurn: [16, 0, 0] } },
  scanHorizon: {
    actions: [0x13000150],
    posture: { ...AT_BROW, chestTurn: [6, 0, 22] },
    beat: { chestTurn: [6, 0, -22] },
  },
  tapFoot: {
    actions: [0x1300008d],
    state: 0x430000f5,
    posture: { ...FOLDED, rightFootTurn: [-24, 0, 14] },
    beat: { rightFootTurn: [0, 0, 14] },
  },
  foldArms: { state: 0x430000ee, posture: FOLDED },
  shiver: {
    actions: [0x13000094],
    state: 0x430000ef,
    posture: { ...FOLDED, chestTurn: [12, 0, 4] },
    beat: { chestTurn: [12, 0, -4] },
  },
  yawn: {
    actions: [0x13000090],
    posture: {
      ...both({ Hand: [0.36, -0.04, 0.32], Elbow: ELBOW_OUT }),
      chestTurn: [-12, 0, 0],
      headTurn: [-20, 0, 0],
    },
  },
  cringe: {
    actions: [0x13000091, 0x13000099],
    state: 0x430000fc,
    posture: {
      ...both({ Hand: [-0.02, 0.3, 0.1], Elbow: ELBOW_DOWN }),
      hips: [0, -0.08, 0.9],
      chestTurn: [-6, 0, 14],
      headTurn: [14, 0, 30],
    },
  },
  slouch: {
    actions: [0x13000096],
    state: 0x430000fa,
    posture: { chestTurn: [20, 0, 0], headTurn: [22, 0, 0], ...both({ Hand: [0.04, 0.2, -0.52] }) },
  },
  winded: {
    actions: [0x1300009a],
    state: 0x430000fd,
    posture: {
      hips: [0, -0.14, 0.87],
      hipsTurn: [34, 0, 0],
      chestTurn: [22, 0, 0],
      headTurn: [-20, 0, 0],
      ...both({ Hand: [-0.04, 0.24, -0.48] }),
    },
    beat: { chestTurn: [17, 0, 0] },
  },
  shoo: {
    actions: [0x13000095, 0x130000cb],
    posture: rightHandAt([0, 0.28, -0.3]),
    beat: rightHandAt([0.1, 0.48, -0.12]),
  },
  knock: {
    actions: [0x1300014f],
    posture: rightHandAt([0, 0.3, 0.06]),
    beat: { rightHand: [0, 0.42, 0.02] },
  },
  pointLeft: {
    actions: [0x1300014c, 0x1300014a],
    state: 0x43000140,
    posture: { leftHand: [0.55, 0.1, 0.04], headTurn: [0, 0, 55] },
  },
  pointRight: {
    actions: [0x1300014d, 0x1300014b],
    state: 0x43000141,
    posture: { rightHand: [0.55, 0.1, 0.04], headTurn: [0, 0, -55] },
  },
  pointDown: {
    actions: [0x1300014e, 0x13000152],
    state: 0x43000143,
    posture: { rightHand: [0, 0.36, -0.43], headTurn: [28, 0, 0] },
  },
  think: {
    state: 0x43000147,
    posture: { ...FOLDED, ...rightHandAt([-0.15, 0.18, -0.02]), headTurn: [12, 6, 0] },
  },
  read: {
    state: 0x43000146,
    posture: { ...both({ Hand: [-0.08, 0.32, -0.2], Elbow: ELBOW_DOWN }), headTurn: [24, 0, 0] },
  },
  atEase: { state: 0x43000149, posture: both({ Hand: [-0.1, -0.18, -0.43], Elbow: [1, -0.6, 0] }) },
  // Warming the hands, and binding one's own wounds or another's.
  busyHands: {
    actions: [0x13000119, 0x1000010e, 0x1000010f],
    posture: {
      leftHand: [-0.12, 0.3, -0.22],
      rightHand: [-0.15, 0.34, -0.16],
      headTurn: [22, 0, 0],
    },
    beat: { rightHand: [-0.15, 0.24, -0.28] },
  },
  dance: {
    actions: [0x13000151, 0x1200009b],
    state: 0x43000144,
    posture: {
      hips: [0.07, 0, 0.9],
      chestTurn: [0, -12, 16],
      leftHand: [0.2, 0.2, 0.36],
      rightHand: [0.2, 0.2, -0.3],
    },
    beat: {
      hips: [-0.07, 0, 0.9],
      chestTurn: [0, 12, -16],
      leftHand: [0.2, 0.2, -0.3],
      rightHand: [0.2, 0.2, 0.36],
    },
  },
};

export const MIMES = Object.values(MIMES_BY_NAME).flatMap(
  ({ actions, posture, beat }): Shared<HumanTake>[] => {
    if (!actions) return [];
    return [
      [actions, beat ? gesture(...toAndFro(0.4, 0.28, 2, [posture, beat])) : held(posture, 0.6)],
    ];
  },
);

export const STANDING_POSES = Object.values(MIMES_BY_NAME).flatMap(
  ({ state, posture }): Shared<HumanTake>[] => (state ? [[[state], taking(posture, 0.4)]] : []),
);

import { STATE } from "../../../../motion/commands.ts";
import { sound } from "../../effects/script.ts";
import type { Shared } from "../../rigging/commands.ts";
import { cued, keyed, type Triple, toAndFro } from "../../rigging/take.ts";
import { both, type Change, type HumanKey, type HumanPosture, type HumanTake } from "./skeleton.ts";
import { AT_EASE, FOOT_APART } from "./stances.ts";

export const ELBOW_DOWN: Triple = [0.5, 0, -1];
export const ELBOW_OUT: Triple = [1, 0.1, -0.4];

export function rightHandAt(rightHand: Triple, rightElbow = ELBOW_DOWN): Change {
  return { rightHand, rightElbow };
}

/** Goes through the keys and comes back to standing at ease. */
export function gesture(...keys: HumanKey[]): HumanTake {
  return keyed(AT_EASE, [...keys, [keys[keys.length - 1][0] + 0.4, AT_EASE]]);
}

export function held(change: Change, seconds: number): HumanTake {
  return gesture([0.4, change], [0.4 + seconds, {}]);
}

function waving(height: number): HumanTake {
  const palm: Change = { rightHandTurn: [0, 0, 80], headTurn: [0, -4, 0] };
  const outwards = { ...palm, ...rightHandAt([0.36, 0.17, height - 0.04]) };
  return gesture(...toAndFro(0.4, 0.18, 3, [outwards, rightHandAt([0.16, 0.19, height])]));
}

const BOWING: Change = {
  hips: [0, -0.09, 0.955],
  hipsTurn: [30, 0, 0],
  chestTurn: [26, 0, 0],
  headTurn: [12, 0, 0],
  ...rightHandAt([-0.2, 0.17, -0.24], ELBOW_OUT),
  leftHand: [0.12, -0.2, -0.48],
};
const POINTING = rightHandAt([0, 0.56, 0.04]);
const SALUTING: Change = { ...rightHandAt([0, 0.17, 0.17], ELBOW_OUT), chestTurn: [-3, 0, 0] };
const AKIMBO = both({ Hand: [0.03, 0.02, -0.37], Elbow: [1, -0.3, 0], HandTurn: [0, 20, 0] });
const ARMS_RAISED = both({ Hand: [0.2, 0.12, 0.48], Elbow: ELBOW_OUT });
const AT_MOUTH = rightHandAt([-0.13, 0.21, 0.02]);
const KNEELING: Change = {
  hips: [0, -0.3, 0.53],
  rightFoot: [FOOT_APART, -0.78, 0],
  rightFootTurn: [70, 0, 0],
  leftHand: [-0.03, 0.28, -0.38],
};
const PRAYING: Change = {
  ...both({ Hand: [-0.17, 0.24, -0.14], Elbow: ELBOW_DOWN }),
  headTurn: [22, 0, 0],
};
const STEPPING_BACK: Change = { hips: [0, -0.12, 0.88], rightFoot: [FOOT_APART, -0.4, 0.08] };

function clapping(): HumanKey[] {
  const apart = both({ Hand: [-0.04, 0.3, -0.18], Elbow: ELBOW_DOWN });
  return toAndFro(0.35, 0.13, 5, [apart, both({ Hand: [-0.165, 0.31, -0.17] })]);
}

/** Gathers itself, then throws its arms wide as the portal takes it. */
const RECALLING = gesture(
  [0.6, PRAYING],
  [1.5, { hips: [0, -0.03, 0.9], chestTurn: [12, 0, 0] }],
  [2.2, { ...ARMS_RAISED, hips: [0, 0, 0.975], chestTurn: [-10, 0, 0], headTurn: [-20, 0, 0] }],
  [2.8, both({ Hand: [0.42, 0.05, 0.34] })],
);

/** Played once, from standing at ease. */
export const GESTURES: Readonly<Record<string, Shared<HumanTake>>> = {
  wave: [[0x13000087, 0x1300007b], waving(0.22)],
  waveHigh: [[0x1300008e], waving(0.44)],
  waveLow: [[0x1300008f], waving(0.02)],
  bow: [[0x1300007d], held(BOWING, 0.6)],
  point: [[0x13000084], held(POINTING, 0.8)],
  salute: [[0x1300008a], held(SALUTING, 0.7)],
  akimbo: [[0x13000088, 0x130000cc], held(AKIMBO, 1)],
  clap: [[0x1300007e], gesture(...clapping())],
  cheer: [
    [0x1300004c],
    gesture(
      [0.25, both({ Hand: [0.1, 0.28, 0], Elbow: ELBOW_DOWN })],
      ...toAndFro(0.5, 0.22, 2, [ARMS_RAISED, both({ Hand: [0.22, 0.16, 0.24] })]),
    ),
  ],
  nod: [
    [0x13000083],
    gesture(...toAndFro(0.2, 0.2, 2, [{ headTurn: [20, 0, 0] }, { headTurn: [-4, 0, 0] }])),
  ],
  shakeHead: [
    [0x13000085],
    gesture(...toAndFro(0.2, 0.22, 2, [{ headTurn: [4, 0, 28] }, { headTurn: [4, 0, -28] }])),
  ],
  shrug: [
    [0x13000086],
    held({ ...both({ Hand: [0.22, 0.2, -0.2], HandTurn: [0, 0, 80] }), headTurn: [0, 12, 0] }, 0.4),
  ],
  beckon: [
    [0x1300007a],
    gesture(
      ...toAndFro(0.4, 0.25, 2, [rightHandAt([0, 0.48, -0.1]), rightHandAt([0, 0.24, 0.02])]),
    ),
  ],
  shakeFist: [
    [0x13000079],
    gesture(...toAndFro(0.4, 0.12, 4, [rightHandAt([0, 0.36, 0.14]), rightHandAt([0, 0.27, 0.2])])),
  ],
  laugh: [
    [0x13000080, 0x13000089],
    gesture(
      [0.3, { ...AKIMBO, headTurn: [-16, 0, 0] }],
      ...toAndFro(0.45, 0.12, 4, [{ chestTurn: [-11, 0, 0] }, { chestTurn: [-5, 0, 0] }]),
    ),
  ],
  cry: [
    [0x1300007f],
    gesture(
      [0.5, { ...both({ Hand: [-0.14, 0.23, 0.03], Elbow: ELBOW_DOWN }), headTurn: [26, 0, 0] }],
      ...toAndFro(0.7, 0.18, 3, [{ chestTurn: [14, 0, 0] }, { chestTurn: [9, 0, 0] }]),
    ),
  ],
  mimeEatingOrDrinking: [[0x13000081, 0x13000082], held(AT_MOUTH, 0.7)],
  prayOrPlead: [[0x130000ca, 0x13000093], held(PRAYING, 1)],
  surrender: [[0x13000098], held(ARMS_RAISED, 0.8)],
  kneelOrBindToLifestone: [
    [0x10000057, 0x13000092],
    gesture(
      [0.35, STEPPING_BACK],
      [0.8, { ...KNEELING, ...PRAYING }],
      [1.8, {}],
      [2.2, { ...STEPPING_BACK, rightFootTurn: [10, 0, 7] }],
    ),
  ],
  // Lifestone, house, marketplace, home town and arena; then turning to player-killing.
  recall: [[0x10000153, 0x1000013a, 0x10000166, 0x10000171, 0x10000172, 0x10000167], RECALLING],
  logOut: [[0x1000011e], held(PRAYING, 0.2)],
};

export function taking(change: Change, seconds = 0.5): HumanTake {
  return keyed(AT_EASE, [[seconds, change]]);
}

const SQUATTING: Change = {
  hips: [0, -0.17, 0.5],
  hipsTurn: [28, 0, 0],
  chestTurn: [16, 0, 0],
  headTurn: [-26, 0, 0],
  ...both({ FootTurn: [14, 14, 7], Hand: [-0.02, 0.4, -0.22] }),
};
const SEATED: Change = {
  hips: [0, -0.52, 0.13],
  hipsTurn: [-16, 0, 0],
  chestTurn: [24, 0, 0],
  headTurn: [-6, 0, 0],
  ...both({ FootTurn: [0, 10, 7], Hand: [-0.02, 0.42, -0.14], Elbow: ELBOW_OUT }),
};
const LYING: Change = {
  hips: [0, -0.5, 0.115],
  hipsTurn: [-88, 0, 0],
  chestTurn: [0, 0, 0],
  headTurn: [4, 0, 24],
  ...both({ Foot: [0.17, 0.43, 0], FootTurn: [-62, 0, 16] }),
  ...both({ Hand: [0.24, -0.06, -0.47], Elbow: [1, -0.2, 0] }),
};

/** Reaches for something at one of the five heights that servers tell apart. */
function reaching(level: number): Change {
  const stoop = Math.max(0, 1 - level / 2);
  return {
    hips: [0, -0.04 - 0.16 * stoop, 0.94 - 0.39 * stoop],
    hipsTurn: [5 + 40 * stoop, 0, 0],
    chestTurn: [6 + 30 * stoop, 0, 12],
    headTurn: [12 - 8 * level - 30 * stoop, 0, -10],
    leftHand: [0.08, 0.2 * stoop, -0.46],
    rightHand: [-0.04, 0.46, [-0.12, -0.2, -0.28, 0.06, 0.32][level]],
    rightElbow: ELBOW_DOWN,
  };
}

/** States: each take leads into one, whose last posture is then held. */
export const POSES: Readonly<Record<string, Shared<HumanTake>>> = {
  crouch: [[STATE.crouch], taking(SQUATTING)],
  sit: [
    [STATE.sit, 0x4300013d, 0x4300013e, 0x4300013f, 0x4300011b, 0x4300011c],
    keyed(AT_EASE, [
      [0.5, SQUATTING],
      [1, SEATED],
    ]),
  ],
  lieDown: [
    [STATE.sleep, 0x43000145, 0x43000118],
    keyed(AT_EASE, [
      [0.5, SQUATTING],
      [1, SEATED],
      [1.7, LYING],
    ]),
  ],
  kneel: [
    [0x430000f7],
    keyed(AT_EASE, [
      [0.35, STEPPING_BACK],
      [0.8, KNEELING],
    ]),
  ],
  bow: [[0x430000ec, 0x4300011a], taking(BOWING, 0.6)],
  point: [[0x430000f0], taking(POINTING)],
  salute: [[0x430000f3], taking(SALUTING)],
  akimbo: [[0x430000f2], taking(AKIMBO)],
  pray: [[0x430000eb, 0x430000f8], taking(PRAYING)],
  surrender: [[0x430000fb], taking(ARMS_RAISED)],
};

/** States that servers ask for in any stance, as changes to its ready posture. */
export const CHORES: Readonly<Record<string, Shared<Change>>> = {
  eatOrDrink: [[0x4000001a, 0x4000001b], AT_MOUTH],
  pickUp: [[0x40000018], reaching(0)],
  pickUpAtKnee: [[0x40000136], reaching(1)],
  pickUpAtWaist: [[0x40000137], reaching(2)],
  pickUpAtHead: [[0x40000138], reaching(3)],
  pickUpOverhead: [[0x40000139], reaching(4)],
};

export function dying(ready: HumanPosture): HumanTake {
  const reeling: Change = {
    chestTurn: [-16, 0, 8],
    headTurn: [-22, 0, 0],
    ...both({ Hand: [0.22, 0.24, -0.3] }),
  };
  const take = keyed(ready, [
    [0.2, reeling],
    [0.6, { ...AT_EASE, ...SQUATTING, headTurn: [24, 0, 0] }],
    [0.85, { ...SEATED, headTurn: [24, 0, 0] }],
    [1.15, LYING],
    [1.4, { headTurn: [0, 0, 50] }],
  ]);
  return cued(take, [0.05, sound("death")], [1.1, sound("thump")]);
}

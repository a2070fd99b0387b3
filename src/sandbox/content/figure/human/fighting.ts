import type { Command } from "../../../../motion/commands.ts";
import { type Effect, sound } from "../../effects/script.ts";
import { AttackType } from "../../objects/properties.ts";
import { FLINCHES, PUNCHES, type Shared, series } from "../../rigging/commands.ts";
import type { Attack } from "../../rigging/manoeuvres.ts";
import { cued, keyed, STRIKE, type Triple } from "../../rigging/take.ts";
import type { Change, Handle, HumanPosture, HumanTake } from "./skeleton.ts";
import { FISTS_UP, FOOT_APART, SWORD_READY } from "./stances.ts";

const BLOW_SECONDS = 1;
const WOUND_UP = 0.28;
const IMPACT = 0.45;

/** From 1, high, to -1, low. */
type Height = number;
const HEIGHTS: readonly Height[] = [1, 0, -1];

function blow(
  ready: HumanPosture,
  swing: Effect,
  windUp: Change,
  impact: Change,
  after: Change = {},
): HumanTake {
  const take = keyed(ready, [
    [WOUND_UP, windUp],
    [IMPACT, impact],
    [0.6, after],
    [BLOW_SECONDS, ready],
  ]);
  return cued(take, [WOUND_UP, swing], [IMPACT, STRIKE]);
}

const [JAB, SWEEP] = [sound("swoosh"), sound("swoosh2")];

export const COILED: Change = {
  hips: [0, -0.22, 0.89],
  chestTurn: [2, 0, -22],
  headTurn: [-4, 0, 44],
};

/** The weight thrown forward and the right shoulder brought round. */
export function lunging(height: Height): Change {
  return {
    hips: [0, -0.06, 0.85 + 0.06 * height],
    hipsTurn: [8, 0, 6],
    chestTurn: [8 - 10 * height, 0, 24],
    headTurn: [-8, 0, -28],
    leftHand: [0.16, 0.2, -0.28],
    rightFootTurn: [28, 0, 24],
  };
}

const PUNCH_WRIST: Triple = [0, 0, -70];
const STAB_WRIST: Triple = [62, 0, 0];

export function thrust(ready: HumanPosture, height: Height, wrist = STAB_WRIST): HumanTake {
  return blow(
    ready,
    JAB,
    {
      ...COILED,
      rightHand: [0.08, 0.06, -0.3],
      rightElbow: [0.4, -1, -0.3],
      rightHandTurn: [wrist[0] / 1.4, 0, 0],
    },
    {
      ...lunging(height),
      rightHand: [0.22, 0.51, 0.06 + 0.1 * height],
      rightElbow: ready.rightElbow,
      rightHandTurn: wrist,
    },
  );
}

export function slash(ready: HumanPosture, height: Height): HumanTake {
  return blow(
    ready,
    SWEEP,
    { ...COILED, rightHand: [0.26, 0.1, 0.16 + 0.14 * height], rightElbow: [1, 0.4, -0.6] },
    { ...lunging(height), rightHand: [0.2, 0.5, 0.08 * height], rightHandTurn: [48, 0, -40] },
    { rightHand: [-0.2, 0.4, -0.22 + 0.1 * height] },
  );
}

function backhand(ready: HumanPosture, height: Height): HumanTake {
  return blow(
    ready,
    SWEEP,
    {
      chestTurn: [6, 0, 50],
      headTurn: [-4, 0, -24],
      rightHand: [-0.26, 0.26, 0.06 * height],
      rightElbow: [0.6, 1, -0.5],
    },
    {
      ...lunging(height),
      rightHand: [0.2, 0.5, 0.08 * height],
      rightElbow: [1, 0, -0.5],
      rightHandTurn: [48, 0, 0],
    },
    { chestTurn: [8, 0, 0], headTurn: [-8, 0, -6], rightHand: [0.42, 0.32, -0.1 + 0.1 * height] },
  );
}

function kick(height: Height): HumanTake {
  return blow(
    FISTS_UP,
    SWEEP,
    { hips: [-0.05, -0.05, 0.93], hipsTurn: [0, 0, -6], rightFoot: [FOOT_APART, -0.1, 0.3] },
    {
      hipsTurn: [-22 - 10 * height, 0, 14],
      headTurn: [18 + 8 * height, 0, -18],
      rightFoot: [0.03, 0.72, 0.76 + 0.36 * height],
      rightFootTurn: [-45 - 20 * height, 0, 0],
    },
    { rightFoot: [FOOT_APART, 0.15, 0.35], rightFootTurn: [10, 0, 0] },
  );
}

/** The same blow from the left hand, which leads, so the body need not turn for it. */
function offhand(take: HumanTake): HumanTake {
  const ready = take.posture(0);
  return {
    ...take,
    posture(progress) {
      const posture = take.posture(progress);
      return {
        ...ready,
        hips: posture.hips,
        leftHand: posture.rightHand,
        leftHandTurn: posture.rightHandTurn,
        leftElbow: posture.rightElbow,
      };
    },
  };
}

function attack(
  type: keyof typeof AttackType,
  motions: Command[],
  take: (height: Height) => HumanTake,
): Attack<Handle> {
  return { attackType: AttackType[type], motions, takes: HEIGHTS.map(take) };
}

const PUNCHING = attack("punch", PUNCHES, (height) => thrust(FISTS_UP, height, PUNCH_WRIST));

export const UNARMED_ATTACKS: readonly Attack<Handle>[] = [
  PUNCHING,
  { ...PUNCHING, motions: series(0x10000065, 3) },
  attack("kick", series(0x10000068, 3), kick),
];

/** Of two slashes, ACE takes the first for a powerful blow. */
export function swordAttacks(ready: HumanPosture): Attack<Handle>[] {
  return [
    attack("thrust", [0x1000005a, 0x10000058, 0x10000059], (height) => thrust(ready, height)),
    attack("slash", series(0x1000005b, 3), (height) => slash(ready, height)),
    attack("slash", series(0x1000005e, 3), (height) => backhand(ready, height)),
  ];
}

export const TWIN_BLADES_READY: HumanPosture = {
  ...SWORD_READY,
  leftHand: SWORD_READY.rightHand,
  leftHandTurn: SWORD_READY.rightHandTurn,
};

export const DUAL_WIELD_ATTACKS: readonly Attack<Handle>[] = [
  ...swordAttacks(TWIN_BLADES_READY),
  attack("offhandSlash", series(0x10000173, 3), (height) =>
    offhand(slash(TWIN_BLADES_READY, height)),
  ),
  attack("offhandThrust", series(0x10000176, 3), (height) =>
    offhand(thrust(TWIN_BLADES_READY, height)),
  ),
  attack("punch", series(0x1000018f, 3), (height) =>
    thrust(TWIN_BLADES_READY, height, PUNCH_WRIST),
  ),
];

export function flinching(ready: HumanPosture): Shared<HumanTake> {
  const [, , twist] = ready.chestTurn;
  const take = keyed(ready, [
    [0.1, { chestTurn: [-11, 4, twist], headTurn: [-14, 6, ready.headTurn[2]] }],
    [0.4, ready],
  ]);
  return [FLINCHES, take];
}

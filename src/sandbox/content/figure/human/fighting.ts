import type { Command } from "../../../../motion/commands.ts";
import { keyed, type Triple } from "../rigging/take.ts";
import type { Shared } from "./gestures.ts";
import { both, type Change, type HumanPosture, type HumanTake } from "./skeleton.ts";
import { CASTING_READY, FISTS_UP, FOOT_APART, SWORD_READY } from "./stances.ts";

const BLOW_SECONDS = 1;
const IMPACT = 0.45;

function blow(ready: HumanPosture, windUp: Change, impact: Change, after: Change = {}): HumanTake {
  const take = keyed(ready, [
    [0.28, windUp],
    [IMPACT, impact],
    [0.6, after],
    [BLOW_SECONDS, ready],
  ]);
  return { ...take, cues: [{ at: IMPACT / BLOW_SECONDS, kind: "strike" }] };
}

const COILED: Change = { hips: [0, -0.22, 0.89], chestTurn: [2, 0, -22], headTurn: [-4, 0, 44] };

/** The weight thrown forward and the right shoulder brought round. `height` is from -1 to 1. */
function lunging(height: number): Change {
  return {
    hips: [0, -0.06, 0.86 + 0.04 * height],
    hipsTurn: [8, 0, 6],
    chestTurn: [8 - 8 * height, 0, 24],
    headTurn: [-8, 0, -28],
    rightFootTurn: [28, 0, 24],
  };
}

function thrust(ready: HumanPosture, height: number, wrist: Triple): HumanTake {
  return blow(
    ready,
    { ...COILED, rightHand: [0.06, 0.14, -0.2] },
    { ...lunging(height), rightHand: [0.17, 0.52, 0.08 + 0.14 * height], rightHandTurn: wrist },
  );
}

function slash(height: number): HumanTake {
  return blow(
    SWORD_READY,
    { ...COILED, rightHand: [0.26, 0.08, 0.2 + 0.12 * height], rightElbow: [1, 0.4, -0.6] },
    { ...lunging(height), rightHand: [0.14, 0.52, 0.12 * height], rightHandTurn: [55, 0, -40] },
    { rightHand: [-0.24, 0.38, -0.22 + 0.1 * height] },
  );
}

const KICK = blow(
  FISTS_UP,
  { hips: [-0.05, -0.05, 0.93], hipsTurn: [0, 0, -6], rightFoot: [FOOT_APART, -0.1, 0.3] },
  {
    hipsTurn: [-14, 0, 14],
    headTurn: [12, 0, -18],
    rightFoot: [0.03, 0.68, 0.42],
    rightFootTurn: [-25, 0, 0],
  },
  { rightFoot: [FOOT_APART, 0.15, 0.3] },
);

const PUNCH_WRIST: Triple = [0, 0, -70];
const STAB_WRIST: Triple = [75, 0, 0];

/** Retail's three strengths of each unarmed attack. */
export const UNARMED_ATTACKS: readonly Shared<HumanTake>[] = [
  [[0x10000062, 0x10000065, 0x10000068], thrust(FISTS_UP, 1, PUNCH_WRIST)],
  [[0x10000063, 0x10000066, 0x10000069], thrust(FISTS_UP, 0, PUNCH_WRIST)],
  [[0x10000064, 0x10000067, 0x1000006a], KICK],
];

/** Thrusts, then slashes with their backhands: high, middle and low. */
export const SWORD_ATTACKS: readonly Shared<HumanTake>[] = [
  [[0x1000005a], thrust(SWORD_READY, 1, STAB_WRIST)],
  [[0x10000058], thrust(SWORD_READY, 0, STAB_WRIST)],
  [[0x10000059], thrust(SWORD_READY, -1, STAB_WRIST)],
  [[0x1000005b, 0x1000005e], slash(1)],
  [[0x1000005c, 0x1000005f], slash(0)],
  [[0x1000005d, 0x10000060], slash(-1)],
];

function series(first: Command, count: number): Command[] {
  return Array.from({ length: count }, (_, step) => first + step);
}

export function flinching(ready: HumanPosture): Shared<HumanTake> {
  const take = keyed(ready, [
    [0.1, { chestTurn: [-9, 4, 0], headTurn: [-14, 6, ready.headTurn[2]] }],
    [0.4, ready],
  ]);
  return [series(0x10000051, 4), take];
}

/** What a spell's scarabs call for, plain and purple. */
export const WIND_UPS: Shared<HumanTake> = [
  [...series(0x1000006f, 10), ...series(0x1000012b, 10)],
  keyed(CASTING_READY, [
    [0.35, both({ Hand: [0.36, 0.24, -0.06] })],
    [0.7, { ...both({ Hand: [-0.04, 0.3, 0.28] }), chestTurn: [-6, 0, 14] }],
    [1.1, CASTING_READY],
  ]),
];

/** What a spell's talisman calls for: states, held until the server says that the spell is cast. */
export const CASTS: Shared<HumanTake> = [
  series(0x4000002b, 15),
  keyed(CASTING_READY, [
    [0.45, { ...COILED, ...both({ Hand: [-0.1, 0.22, -0.14] }) }],
    [
      0.8,
      {
        ...lunging(1),
        chestTurn: [4, 0, -4],
        headTurn: [-8, 0, 0],
        ...both({ Hand: [-0.08, 0.53, 0.04], HandTurn: [-50, 0, 0] }),
      },
    ],
  ]),
];

import { CAST_SPELL, type Shared, series } from "../../rigging/commands.ts";
import { keyed } from "../../rigging/take.ts";
import { COILED, lunging } from "./fighting.ts";
import { both, type Change, type HumanTake } from "./skeleton.ts";
import { CASTING_READY } from "./stances.ts";

/** What a spell's scarabs call for, plain and purple. */
export const WIND_UPS: Shared<HumanTake> = [
  [...series(0x1000006f, 10), ...series(0x1000012b, 10)],
  keyed(CASTING_READY, [
    [0.35, both({ Hand: [0.36, 0.24, -0.06] })],
    [0.7, { ...both({ Hand: [0.04, 0.34, 0.28] }), chestTurn: [-6, 0, 14] }],
    [1.1, CASTING_READY],
  ]),
];

export const GATHERING: Change = { ...COILED, ...both({ Hand: [-0.1, 0.22, -0.14] }) };
export const HURLING: Change = {
  ...lunging(1),
  chestTurn: [4, 0, -4],
  headTurn: [-8, 0, 0],
  ...both({ Hand: [-0.08, 0.53, 0.04] }),
  leftHandTurn: [-50, 0, 0],
  rightHandTurn: [45, 0, 0],
};
const OPENING: Change = { ...both({ Hand: [0.4, 0.22, -0.12] }), chestTurn: [-4, 0, 16] };

function cast(first: Change, last: Change): HumanTake {
  return keyed(CASTING_READY, [
    [0.45, first],
    [0.8, last],
  ]);
}

/** What a spell's talisman calls for: states, held until the server says that the spell is cast. */
export const CASTS: readonly Shared<HumanTake>[] = [
  // Blast, harm, the two missiles, penalty and transfer; then a monster's, a staff's and a wand's.
  [
    [0x4000002b, 0x40000030, ...series(0x40000032, 4), CAST_SPELL, 0x400000e0, 0x400000e1],
    cast(GATHERING, HURLING),
  ],
  // To the head, and vision.
  [[0x4000002c, 0x40000036], cast(OPENING, { leftHand: [-0.1, 0.18, 0.16], headTurn: [12, 0, 8] })],
  // To the heart, clapping and praying.
  [
    [0x4000002d, 0x4000002f, 0x40000039],
    cast(OPENING, {
      ...both({ Hand: [-0.14, 0.24, -0.16] }),
      chestTurn: [10, 0, 16],
      headTurn: [18, 0, 8],
    }),
  ],
  // Bonus, heal, enchanting an item and opening a portal.
  [
    [0x4000002e, 0x40000031, 0x40000037, 0x40000038],
    cast(GATHERING, {
      ...both({ Hand: [0.24, 0.26, 0.4] }),
      chestTurn: [-10, 0, 18],
      headTurn: [-18, 0, 6],
    }),
  ],
];

import { landblockAt } from "../../../geometry/cell-id.ts";
import { CRYPT_TRIM } from "../art/crypt.ts";
import { DARK_BOARDS } from "../art/wood.ts";
import { furnished, type Room, room } from "../interiors/room.ts";
import { DOORWAY } from "../model-ids.ts";
import { brazier, torch } from "../props/fire.ts";
import {
  banner,
  barrel,
  bed,
  bookcase,
  crate,
  diningTable,
  rug,
  sacks,
  sarcophagus,
} from "../props/furniture.ts";
import { type Placed, put } from "../props/prop.ts";
import * as relics from "../props/relics.ts";
import { pebbles } from "../props/rocks.ts";
import { sunDisc } from "../props/street.ts";
import type { Xyz } from "../shapes/hull.ts";
import { join, type Mesh, moved, repeat, ring, solid } from "../shapes/mesh.ts";
import { block, box } from "../shapes/primitives.ts";
import type { Site } from "../site.ts";
import {
  catacomb,
  column,
  gap,
  hall,
  passage,
  rotunda,
  staircase,
  torchesAt,
  vault,
} from "./chambers.ts";

export const LEVELS = { upper: 6, lower: 0, pit: -6 };
const { upper, lower, pit } = LEVELS;

const TURNING = furnished(
  vault([4, 4, 4.2]),
  put(pebbles, [0.8, 0.8, 0]),
  put(relics.foxfire, [-1.3, 1.3, 0]),
);
const NICHE = furnished(
  catacomb(vault([3, 3.2, 3])),
  put(sarcophagus, [0.4, 0, 0], 90),
  put(relics.votiveCandles, [-0.8, 1.1, 0]),
);
const LOCKUP = furnished(
  vault([3.4, 4, 3]),
  put(bed, [1, -2, 0]),
  put(relics.manacles, [-1.7, 0, 0], 90),
  put(relics.bones, [-0.9, -0.6, 0]),
  put(relics.cobweb, [-1.7, -2, 3]),
);
const PORTAL_ROOM = furnished(
  rotunda(5, 6),
  put(brazier, [0, 3.8, 0]),
  put(brazier, [0, -3.8, 0]),
  put(sunDisc, [0, 0, 0]),
);

/** In the south-west and north-east corners of a room, at that height. */
function cobwebs([width, depth, height]: Xyz): Placed[] {
  return [
    put(relics.cobweb, [-width / 2, -depth / 2, height]),
    put(relics.cobweb, [width / 2, depth / 2, height], 180),
  ];
}

function colonnade(): Mesh {
  return ring(
    2,
    repeat(4, (i) => moved(column(7.7), [3.6, 4 * i - 6, 0])),
  );
}

function pitSurround(): Mesh {
  const bridge = solid(box([-4.6, -0.8, 0], [4.6, 0.8, 0.15], DARK_BOARDS));
  return join(bridge, ring(4, moved(column(8.6), [5.5, 5.5, 0])));
}

function dais(): Mesh {
  return repeat(2, (i) =>
    moved(solid(block([7 - 2 * i, 6 - 2 * i, 0.25], CRYPT_TRIM)), [0, 3.5, 0.25 * i]),
  );
}

const ENTRY_HALL = room(
  furnished(
    hall([10, 10, 6.5]),
    ...torchesAt(10, -3.3, 3.3),
    put(banner, [-3, 5, 0], 180),
    put(banner, [3, 5, 0], 180),
    put(relics.lightWell(6.5, 0), [0, 0, 0]),
    put(relics.urns, [4.1, 4.2, 0], 200),
    put(pebbles, [-4, 3.6, 0], 90),
    ...cobwebs([10, 10, 4]),
  ),
  [30, -60, upper],
);

/** North from the entry hall, three rooms lie in a straight line that ends at a blank wall. */
const UPPER_HALLS: Room[] = [
  passage([30, -55, upper], [30, -50, upper]),
  room(
    furnished(
      hall([10, 10, 6.5]),
      ...torchesAt(10, -3.3, 3.3),
      put(diningTable, [-3.3, 3.2, 0]),
      put(barrel, [4, 4, 0]),
      put(crate, [4, -4, 0], 15),
      put(relics.bones, [-3.6, -3.6, 0], 40),
      ...cobwebs([10, 10, 4]),
    ),
    [30, -45, upper],
  ),
  passage([30, -40, upper], [30, -35, upper]),
  room(
    furnished(
      hall([14, 20, 8.2], colonnade),
      ...torchesAt(14, -4),
      ...[-6, 2].flatMap((y) => torchesAt(6.4, y)),
      put(relics.carpet(9), [0, -9.5, 0]),
      ...[-5.4, 5.4].map((x) => put(relics.statue, [x, 8.6, 0], 180 + 6 * x)),
      put(relics.urns, [-6, -9, 0]),
      put(relics.bones, [5.6, -6.5, 0], 200),
      ...[-2.2, 2.2].flatMap((x) => [put(brazier, [x, 8.4, 0]), put(banner, [x, 10, 1], 180)]),
    ),
    [30, -25, upper],
  ),
  passage([25, -60, upper], [20, -60, upper]),
  room(PORTAL_ROOM, [15, -60, upper]),
  gap([35, -45, upper], [36, -45, upper], DOORWAY),
  room(
    furnished(
      hall([8, 8, 5]),
      put(torch, [4, 0, 0], 270),
      put(sacks, [-3.2, 3, 0]),
      ...cobwebs([8, 8, 3]),
      put(crate, [3, 3, 0]),
      put(barrel, [3, -3, 0]),
      put(barrel, [2, -3.2, 0]),
    ),
    [40, -45, upper],
  ),
  passage([25, -45, upper], [20, -45, upper]),
  room(
    furnished(
      hall([10, 8, 6]),
      put(torch, [-5, 0, 0], 90),
      put(brazier, [3.5, 2.8, 0]),
      put(rug, [0, 0, 0]),
      ...[-3, -1, 1].flatMap((x) => [put(bookcase, [x, 4, 0], 180), put(bookcase, [x, -4, 0])]),
    ),
    [15, -45, upper],
  ),
];

const LOCKUPS: Room[] = [
  passage([23, -25, upper], [19, -25, upper]),
  room(furnished(catacomb(vault([10, 4, 4.2])), put(torch, [-5, 0, 0], 90)), [14, -25, upper]),
  ...[11.5, 16.5].flatMap((x) => [
    gap([x, -23, upper], [x, -22.5, upper], DOORWAY),
    room(LOCKUP, [x, -20.5, upper], 180),
    gap([x, -27, upper], [x, -27.5, upper], DOORWAY),
    room(LOCKUP, [x, -29.5, upper]),
  ]),
];

/** Whoever falls into the pit climbs back by the stairs to its south. */
const PIT: Room[] = [
  passage([37, -25, upper], [40, -25, upper]),
  staircase([52, -25, lower], [40, -25, upper]),
  passage([52, -25, lower], [55, -25, lower]),
  room(
    furnished(
      hall([20, 20, 9.4], pitSurround),
      ...torchesAt(20, -4, 4),
      put(relics.lightWell(9.4, 6), [0, 0, 0]),
      put(relics.gibbet(4), [3.2, 2.6, 3]),
      put(relics.gibbet(4.6), [-3, -2.8, 2.4]),
      ...[-3.2, 3.2].map((x) => put(relics.statue, [x, 9.1, 0], 180)),
      put(relics.urns, [-8.8, 8.8, 0], 120),
      put(brazier, [-3, 5.5, 0]),
      put(brazier, [3, -5.5, 0]),
    ),
    [65, -25, lower],
  ),
  room(
    furnished(
      vault([8, 8, 6]),
      put(relics.crystals, [-3.2, -3, 0]),
      put(relics.crystals, [3.3, 0, 0], 50),
      put(relics.bones, [-1, 0.5, 0], 160),
      put(relics.bones, [2.4, -2.6, 0], 300),
      ...cobwebs([8, 8, 3]),
      ...cobwebs([8, 8, 5.5]),
      put(pebbles, [1, 2, 0]),
    ),
    [65, -25, pit],
  ),
  catacomb(passage([65, -29, pit], [65, -38, pit])),
  room(TURNING, [65, -40, pit], 180),
  staircase([67, -40, pit], [79, -40, lower]),
  room(TURNING, [81, -40, lower], 90),
  passage([81, -38, lower], [81, -27, lower]),
  room(TURNING, [81, -25, lower]),
  passage([79, -25, lower], [75, -25, lower]),
];

const TOMB: Room[] = [
  catacomb(passage([65, -15, lower], [65, -6, lower])),
  gap([65, -6, lower], [65, -5, lower], DOORWAY),
  room(
    furnished(
      hall([14, 14, 8], dais),
      put(sarcophagus, [0, 3.5, 0.5]),
      put(relics.lightWell(7.5, 0), [0, 3.5, 0.5]),
      put(relics.carpet(3), [0, -5.6, 0]),
      ...[-1, 1].flatMap((side) => [
        put(brazier, [2.9 * side, 1.2, 0.25]),
        put(banner, [2 * side, 7, 1], 180),
        put(relics.statue, [3.6 * side, -6.1, 0]),
        put(relics.votiveCandles, [1.9 * side, 2.2, 0.5]),
        put(relics.urns, [2.9 * side, 5.9, 0.25], 180),
      ]),
    ),
    [65, 2, lower],
  ),
  ...[-2.3, 6.3].flatMap((y) => [
    room(NICHE, [73.5, y, lower]),
    room(NICHE, [56.5, y, lower], 180),
  ]),
  passage([58, 2, lower], [50, 2, lower]),
  room(PORTAL_ROOM, [45, 2, lower]),
  passage([72, 2, lower], [80, 2, lower]),
  room(PORTAL_ROOM, [85, 2, lower]),
];

/** Scripts go to `@teleloc 0x01250126 30 -60 6`, so the entry hall must have that number. */
const ENTRY_HALL_INDEX = 0x26;

export const BARROW: Site = {
  landblock: landblockAt(0x01, 0x25),
  dungeon: [...UPPER_HALLS, ...LOCKUPS, ...PIT, ...TOMB].toSpliced(ENTRY_HALL_INDEX, 0, ENTRY_HALL),
};

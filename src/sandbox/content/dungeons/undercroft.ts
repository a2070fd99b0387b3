import { landblockAt } from "../../../geometry/cell-id.ts";
import { combine } from "../../../geometry/frame.ts";
import type { Position } from "../../../geometry/position.ts";
import { vec3 } from "../../../geometry/vector.ts";
import { CRYPT_WALL, MOSSY_RUBBLE } from "../art/crypt.ts";
import { type Chamber, furnished, type Room, room } from "../interiors/room.ts";
import { brazier, torch } from "../props/fire.ts";
import { put } from "../props/prop.ts";
import { foxfire } from "../props/relics.ts";
import { boxHull, trim, uprightHull, type Xyz } from "../shapes/hull.ts";
import { frameAt } from "../shapes/mesh.ts";
import { planeThrough } from "../shapes/polygon.ts";
import { type Site, spot } from "../site.ts";
import { gap, hall, passage, rotunda, STONE, torchesAt, vault } from "./chambers.ts";

/**
 * It is one landblock north of the barrow and reaches 250 m south, so the two fill the same space,
 * as neighbouring dungeons do in retail's files. Drawing or touching the wrong one shows at once.
 */
const ORIGIN: Xyz = [30, -250, 6];

const TURNING = furnished(vault([4, 4, 4.2]), put(foxfire, [1.3, 1.3, 0]));

/** Narrows to a corner of 20 degrees. */
const WEDGE: Chamber = {
  space: uprightHull(
    [
      [-3, 0],
      [3, 0],
      [0, 17],
    ],
    0,
    4.2,
  ),
  lining: STONE,
  furniture: [put(torch, [2.2, 0, 0])],
};

/** Its floor climbs to the north and, less steeply, to the east. */
const TILTED: Chamber = {
  space: trim(boxHull([-4, 0, -2], [4, 10, 7]), planeThrough(vec3(), vec3(0.1, 0.25, -1))),
  lining: STONE,
  furniture: [put(torch, [-4, 5, 0.85], 90), put(torch, [4, 5, 1.65], 270)],
};

/** From the middle of the rotunda, along its south-west diagonal. */
function southWest(metres: number): Xyz {
  return [-13 - metres * Math.SQRT1_2, -metres * Math.SQRT1_2, 0];
}

/** The figure is 0.96 m wide and 1.84 m tall, so one gap of each pair lets it through. */
const ROOMS: Room[] = [
  room(
    furnished(
      hall([10, 10, 6]),
      ...torchesAt(10, -3.3, 3.3),
      put(foxfire, [-4, 4.2, 0]),
      put(foxfire, [4, -4.2, 0]),
    ),
    [0, 0, 0],
  ),
  passage([0, -5, 0], [0, -9, 0]),
  room(furnished(rotunda(4, 5), put(brazier, [3, 0, 0]), put(brazier, [-3, 0, 0])), [0, -13, 0]),

  gap([0, 5, 0], [0, 6, 0], { width: 1.1, height: 2.4 }),
  gap([3, 5, 0], [3, 6, 0], { width: 0.8, height: 2.4 }),
  room(furnished(hall([10, 8, 5.5]), ...torchesAt(10, 0)), [0, 10, 0]),
  gap([-2.5, 14, 0], [-2.5, 18, 0], { width: 2, height: 2 }),
  gap([2.5, 14, 0], [2.5, 18, 0], { width: 2, height: 1.5 }),
  room(furnished(hall([10, 10, 8]), ...torchesAt(10, -3.3, 3.3)), [0, 23, -2]),
  passage([5, 23, -2], [13, 23, 0]),
  room(TURNING, [15, 23, 0]),
  passage([15, 21, 0], [15, 2, 0]),
  room(TURNING, [15, 0, 0]),
  passage([13, 0, 0], [5, 0, 0]),

  passage([-5, 0, 0], [-8, 0, 0]),
  room(furnished(rotunda(5, 6), put(brazier, [-3.8, 0, 0])), [-13, 0, 0]),
  passage(southWest(5), southWest(12)),
  room(WEDGE, southWest(12), 225),
  passage([-13, 5, 0], [-13, 8, 0]),
  room(TILTED, [-13, 8, 0]),
];

const repaint = new Map([[CRYPT_WALL, MOSSY_RUBBLE]]);

/** The indoor half of the obstacle course. */
export const UNDERCROFT: Site = {
  landblock: landblockAt(0x01, 0x26),
  dungeon: ROOMS.map((each) => ({ ...each, repaint, frame: combine(frameAt(ORIGIN), each.frame) })),
};

function inUndercroft([x, y, z]: Xyz, heading: number): Position {
  return spot(UNDERCROFT, [ORIGIN[0] + x, ORIGIN[1] + y, ORIGIN[2] + z], heading);
}

export const UNDERCROFT_EXIT = inUndercroft([0, -14, 0], 0);

/** Each but the first faces its obstacle. */
export const UNDERCROFT_SPOTS = {
  undercroft: inUndercroft([0, 0, 0], 0),
  narrowDoor: inUndercroft([0, 3, 0], 0),
  tooNarrowDoor: inUndercroft([3, 3, 0], 0),
  lowCeiling: inUndercroft([-2.5, 12, 0], 0),
  tooLowCeiling: inUndercroft([2.5, 12, 0], 0),
  indoorLedge: inUndercroft([-2.5, 16, 0], 0),
  slopingPassage: inUndercroft([2, 23, -2], 90),
  tiltedFloor: inUndercroft([-13, 6.5, 0], 0),
  rotatedRooms: inUndercroft(southWest(2), 225),
  acuteCorner: inUndercroft(southWest(15), 225),
};

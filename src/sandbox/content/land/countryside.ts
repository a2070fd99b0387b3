import { landblockAt } from "../../../geometry/cell-id.ts";
import { DEGREE } from "../../../geometry/scalar.ts";
import { cart, haystack, tent, washingLine, woodpile } from "../props/farm.ts";
import { campfire } from "../props/fire.ts";
import { barrel, bench, crate, sacks } from "../props/furniture.ts";
import * as harbour from "../props/harbour.ts";
import { lampPost } from "../props/lamps.ts";
import { lighthouse, ruinedTower, windmill } from "../props/landmarks.ts";
import { fireflies } from "../props/plants.ts";
import { type Placed, type Prop, put } from "../props/prop.ts";
import { standingStone } from "../props/rocks.ts";
import { fallenLog, poplar } from "../props/trees.ts";
import { fittingsOf, plot, type Site, spot } from "../site.ts";
import { COTTAGE, NARROW_HOUSE, STOREHOUSE } from "../town/houses.ts";
import { SEA_LEVEL } from "./island.ts";
import { groundHeight, sitesOf } from "./siting.ts";
import { HEIGHTS, VALE } from "./vale.ts";

// Layouts here are in the vale's own metres, and may cross landblocks.

/** On the ground, or afloat. */
function onGround(prop: Prop, ...places: [x: number, y: number, heading?: number][]): Placed[] {
  return places.map(([x, y, heading]) => put(prop, [x, y, groundHeight(VALE, [x, y])], heading));
}

function stoneCircle(): Placed[] {
  const stones = Array.from({ length: 8 }, (_, stone) => {
    const bearing = 22.5 + 45 * stone;
    return onGround(standingStone, [
      -284 + 12 * Math.sin(bearing * DEGREE),
      284 + 12 * Math.cos(bearing * DEGREE),
      bearing,
    ]);
  });
  return [...stones.flat(), ...onGround(fireflies, [-288, 288])];
}

function camp(): Placed[] {
  return [
    ...onGround(campfire, [-84, 116]),
    ...onGround(tent, [-89, 120, 130], [-79, 122, 215]),
    ...onGround(fallenLog, [-84, 112.5]),
    ...onGround(crate, [-91, 116, 20]),
    ...onGround(fireflies, [-76, 114]),
  ];
}

function hills(): Placed[] {
  return [
    ...onGround(windmill, [36, 324, 165]),
    ...onGround(haystack, [28, 316]),
    ...onGround(cart, [44, 326, 140]),
    ...onGround(sacks, [39.5, 320, 160]),
    ...onGround(ruinedTower, [374, 204, 30]),
    ...[204, 216, 228, 240, 252].flatMap((y) => onGround(poplar, [104, y, 50 * y])),
  ];
}

function coast(): Placed[] {
  const deck = HEIGHTS.beach;
  const end = -718 - harbour.PIER_LENGTH;
  return [
    put(harbour.pier, [432, -718, deck], 180),
    put(lampPost, [433.2, end + 0.6, deck], 270),
    put(barrel, [431, end + 1, deck]),
    put(crate, [431, end + 2.2, deck], 10),
    put(harbour.fishingBoat, [437.5, -750, SEA_LEVEL], 170),
    put(harbour.stripedBoat, [404, -782, SEA_LEVEL], 250),
    put(harbour.rowingBoat, [427.5, -745, SEA_LEVEL], 20),
    ...onGround(harbour.rowingBoat, [444, -719, 150]),
    ...onGround(harbour.seaStack, [510, -835], [556, -868, 120], [330, -800, 60]),
    ...onGround(lighthouse, [580, -806]),
    ...onGround(barrel, [427, -714], [426.2, -714.6]),
    ...onGround(crate, [437.4, -715, 25]),
    ...onGround(bench, [423, -716, 10]),
    ...onGround(washingLine, [412, -712, 70]),
    ...onGround(woodpile, [450.9, -703, 90]),
  ];
}

const PLOTS = [
  plot(NARROW_HOUSE, [225, 204, HEIGHTS.river], 90),
  plot(COTTAGE, [420, -704, HEIGHTS.beach], 345),
  plot(STOREHOUSE, [446, -703, HEIGHTS.beach], 0),
];

export function countryside(): Site[] {
  const millWheel = put(harbour.millWheel, [229.8, 204, HEIGHTS.river], 90);
  return sitesOf(VALE, PLOTS, [
    ...stoneCircle(),
    ...camp(),
    ...hills(),
    ...coast(),
    millWheel,
    ...fittingsOf(PLOTS),
  ]);
}

export const COUNTRY_SPOTS = {
  /** In a ring of stones, on ground that is level for 20 m each way. */
  wilderness: spot({ landblock: landblockAt(0xa7, 0xb5) }, [100, 92, HEIGHTS.stoneCircle], 90),
  /** Overlooks the town. */
  millHill: spot({ landblock: landblockAt(0xa9, 0xb5) }, [44, 122, HEIGHTS.windmill], 165),
  /** Faces along the pier. */
  beach: spot({ landblock: landblockAt(0xab, 0xb0) }, [48, 56, HEIGHTS.beach], 180),
};

import { landblockAt } from "../../../geometry/cell-id.ts";
import { pick, seededRandom } from "../../../geometry/random.ts";
import { corridor, vault } from "../dungeons/chambers.ts";
import { furnished, type Room, room } from "../interiors/room.ts";
import { torch } from "../props/fire.ts";
import { barrel, crate } from "../props/furniture.ts";
import { put } from "../props/prop.ts";
import type { Xyz } from "../shapes/hull.ts";
import type { Site } from "../site.ts";

const CELLS = 1000;
const SIDE = 22;
/** From one junction to the next. Retail's dungeons have this grid too. */
const PITCH = 10;
const JUNCTION = 6;

const LIT = furnished(vault([JUNCTION, JUNCTION, 4.6]), put(torch, [-3, 2.3, 0], 90));
const JUNCTIONS = [
  LIT,
  furnished(LIT, put(barrel, [2.3, 2.3, 0])),
  furnished(LIT, put(crate, [2.3, -2.3, 0])),
];
const LINK = corridor(PITCH - JUNCTION);

/** Joins a junction to the one east or south of it. */
interface Link {
  readonly from: number;
  readonly to: number;
}

function middleOf(junction: number): Xyz {
  return [PITCH * (junction % SIDE), -PITCH * Math.floor(junction / SIDE), 0];
}

/** Two avenues cross in the middle, so that some views are as long as the maze is wide. */
function isAvenue({ from, to }: Link): boolean {
  return (to === from + 1 ? Math.floor(from / SIDE) : from % SIDE) === SIDE / 2;
}

/** Every junction can be reached. The links to spare make loops. */
function chooseLinks(count: number): Link[] {
  const random = seededRandom(2);
  let groups = Array.from({ length: SIDE * SIDE }, (_, junction) => junction);
  const possible = groups
    .flatMap((from) => [
      ...(from % SIDE < SIDE - 1 ? [{ from, to: from + 1 }] : []),
      ...(from + SIDE < groups.length ? [{ from, to: from + SIDE }] : []),
    ])
    .map((link) => ({ ...link, luck: isAvenue(link) ? 0 : random() }))
    .sort((a, b) => a.luck - b.luck);
  const needed: Link[] = [];
  const spare: Link[] = [];
  for (const link of possible) {
    const [kept, merged] = [groups[link.from], groups[link.to]];
    (kept === merged ? spare : needed).push(link);
    groups = groups.map((group) => (group === merged ? kept : group));
  }
  return [...needed, ...spare].slice(0, count);
}

function linkRoom({ from, to }: Link): Room {
  const [x, y, z] = middleOf(from);
  return to === from + 1
    ? room(LINK, [x + JUNCTION / 2, y, z], 90)
    : room(LINK, [x, y - JUNCTION / 2, z], 180);
}

/** The junctions come first, so their cells' numbers do not depend on the links. */
export function junctions(): Site & { dungeon: Room[] } {
  const random = seededRandom(3);
  return {
    landblock: landblockAt(0x01, 0x30),
    dungeon: Array.from({ length: SIDE * SIDE }, (_, i) =>
      room(pick(random, JUNCTIONS), middleOf(i)),
    ),
  };
}

/** Where the avenues cross. */
export const CROSSING = middleOf((SIDE * SIDE + SIDE) / 2);

export function maze(): Site {
  const { landblock, dungeon } = junctions();
  return { landblock, dungeon: [...dungeon, ...chooseLinks(CELLS - dungeon.length).map(linkRoom)] };
}

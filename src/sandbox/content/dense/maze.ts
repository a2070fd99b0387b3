import { pick, seededRandom } from "../../../geometry/random.ts";
import { CRYPT_WALL } from "../art/crypt.ts";
import { corridor, vault } from "../dungeons/chambers.ts";
import { type Room, room } from "../interiors/room.ts";
import { torch } from "../props/fire.ts";
import { type Placed, put } from "../props/prop.ts";
import { foxfire } from "../props/relics.ts";
import type { Xy, Xyz } from "../shapes/hull.ts";
import type { Stock } from "./ornaments.ts";
import { times } from "./scale.ts";

/** From one junction to the next. Retail's dungeons have this grid too. */
const PITCH = 10;
export const JUNCTION_WIDTH = 6;
const JUNCTION = vault([JUNCTION_WIDTH, JUNCTION_WIDTH, 4.6]);
const LINK = corridor(PITCH - JUNCTION_WIDTH);
/** The chance that a junction has a second link, which makes a loop. */
const LOOP_CHANCE = 0.2;
/** The avenues grow faster than the rest, so that they give views as long as retail's longest. */
const AVENUE_PACE = 0.75;
/** Along every so many rows and columns, all junctions have both links, which makes a long street. */
const STREET_SPACING = 15;
const DISTRICT_WIDTH = 50;

export interface MazePlan {
  readonly cells: number;
  /** The first junction, where two avenues cross. */
  readonly middle: Xyz;
  /** Leaves the north of the middle empty, for a way in. */
  readonly isHalf?: boolean;
  /** From this cell on, the links that make loops have no way into them. */
  readonly oneWayFrom?: number;
}

/** Nearest the middle first, so that each has a neighbour before it. */
function junctionsOf({ cells, isHalf }: MazePlan): Xy[] {
  const reach = Math.ceil(Math.sqrt(cells));
  const steps = times(2 * reach + 1, (step) => step - reach);
  const ring = ([x, y]: Xy): number =>
    Math.max(Math.abs(x), Math.abs(y)) * (x * y === 0 ? AVENUE_PACE : 1);
  return steps
    .flatMap((x) => steps.map((y): Xy => [x, y]))
    .filter(([, y]) => !isHalf || y <= 0)
    .sort((a, b) => ring(a) - ring(b) || Math.hypot(...a) - Math.hypot(...b));
}

/** The headings from a junction towards the middle, and the steps that they make. */
function waysIn([x, y]: Xy): { heading: number; step: Xy }[] {
  return [
    { heading: x < 0 ? 90 : 270, step: [-Math.sign(x), 0] as const },
    { heading: y < 0 ? 0 : 180, step: [0, -Math.sign(y)] as const },
  ].filter(({ step }) => step.some(Boolean));
}

/** It grows outwards, so a maze's first rooms are the same whatever its size. */
export function maze(plan: MazePlan): Room[] {
  const { cells, middle, oneWayFrom = cells } = plan;
  const random = seededRandom(2);
  const rooms: Room[] = [];
  const at = (x: number, y: number): Xyz => [middle[0] + x, middle[1] + y, middle[2]];
  for (const junction of junctionsOf(plan)) {
    if (rooms.length >= cells) break;
    const [x, y] = junction.map((steps) => PITCH * steps);
    const ways = waysIn(junction);
    const needed = pick(random, ways);
    const hasLoop =
      random() < LOOP_CHANCE || junction.some((steps) => steps % STREET_SPACING === 0);
    const link = ({ heading, step: [east, north] }: typeof needed): Room =>
      room(LINK, at(x + (east * JUNCTION_WIDTH) / 2, y + (north * JUNCTION_WIDTH) / 2), heading);
    const spare = ways.find((way) => way !== needed);
    if (needed) rooms.push(link(needed));
    rooms.push(room(JUNCTION, at(x, y)));
    if (spare && hasLoop) rooms.push({ ...link(spare), isOneWay: rooms.length >= oneWayFrom });
  }
  return rooms.slice(0, cells);
}

export function isJunction({ space }: Room): boolean {
  return space === JUNCTION.space;
}

/** By junction, in turn. This gives an academy's share of lights, emitters and particles. */
const LIGHTS: readonly Placed[][] = [
  [put(torch, [-3, 2.3, 0], 90)],
  [],
  [put(foxfire, [-2.3, 2.3, 0])],
  [],
  [],
];

/** Lights and ornaments in the junctions' corners, and walls that differ from district to district. */
export function decorated(rooms: readonly Room[], { props, walls }: Stock): Room[] {
  const repaints = walls.map((wall) => new Map([[CRYPT_WALL, wall]]));
  const ornament = (index: number, y: number): Placed =>
    put(props[index % props.length], [2.4, y, 0]);
  let junctions = 0;
  return rooms.map((each) => {
    const { x, y } = each.frame.origin;
    const district = 7 * Math.round(x / DISTRICT_WIDTH) + Math.round(y / DISTRICT_WIDTH);
    const painted = { ...each, repaint: repaints[Math.abs(district) % repaints.length] };
    if (!isJunction(each)) return painted;
    const turn = junctions++;
    const ornaments = [ornament(2 * turn, 2.4), ornament(2 * turn + 1, -2.4)];
    return { ...painted, furniture: [...LIGHTS[turn % LIGHTS.length], ...ornaments] };
  });
}

// Where the camera flies. Each path depends only on the files.
import { type CellId, landblockOf } from "../../geometry/cell-id.ts";
import { toParent } from "../../geometry/frame.ts";
import { type Position, position, settleOutdoors } from "../../geometry/position.ts";
import { facing, headingTowards } from "../../geometry/quaternion.ts";
import { clamp } from "../../geometry/scalar.ts";
import { addScaled, distance, lerp, type Vec3, vec3 } from "../../geometry/vector.ts";
import type { Cell, Portal } from "../../world/cell.ts";
import { groundHeightAt } from "../../world/terrain.ts";
import { findCell, type World } from "../../world/world.ts";

export interface Pose {
  readonly position: Position;
  /** In degrees, positive upward. */
  readonly pitch: number;
}

/** From 0 at its start to 1 at its end. */
export type Path = (fraction: number) => Pose;

/** In metres. */
const HEIGHT = 14;
const ORBIT = 60;
const CROSSING = 250;
const EYE_HEIGHT = 1.7;
/** Indoors the camera faces along so much of the way round it, and so takes corners smoothly. */
const SMOOTHING = 3;
const DOWNWARD = -10;
const MOST_ROOMS = 10;

/** `x` and `y` may lie beyond the cell's landblock. */
function aloft(world: World, from: CellId, x: number, y: number, heading: number): Pose {
  const spot = position(from, vec3(x, y), facing(heading));
  settleOutdoors(spot);
  const { cell, origin } = spot;
  const terrain = world.terrain.get(landblockOf(cell));
  origin.z = (terrain ? groundHeightAt(terrain, origin.x, origin.y) : 0) + HEIGHT;
  return { position: spot, pitch: DOWNWARD };
}

/** Once round the middle of the landblock, looking in. */
export function orbit(world: World, cell: CellId): Path {
  return (fraction) => {
    const angle = 2 * Math.PI * fraction;
    const [east, north] = [ORBIT * Math.sin(angle), ORBIT * Math.cos(angle)];
    return aloft(world, cell, 96 + east, 96 + north, headingTowards(-east, -north));
  };
}

/** Westward over two borders, so that land is streamed. */
export function crossing(world: World, cell: CellId): Path {
  return (fraction) => aloft(world, cell, 20 - CROSSING * fraction, 96, 270);
}

interface Waypoint {
  readonly point: Vec3;
  /** The room that lies beyond it. */
  readonly cell: CellId;
}

function middleOf({ frame }: Cell, { polygon: { vertices } }: Portal): Vec3 {
  const middle = vec3();
  for (const vertex of vertices) addScaled(middle, vertex, 1 / vertices.length, middle);
  return toParent(frame, middle);
}

/** The doorways on the shortest way to the room that lies furthest off, within so many rooms. */
function doorwaysFrom(world: World, first: Cell): Waypoint[] {
  const ways = new Map<Cell, Waypoint[]>([[first, []]]);
  let furthest: Waypoint[] = [];
  let reach = -1;
  for (const [room, way] of ways) {
    const metres = distance(room.frame.origin, first.frame.origin);
    if (way.length > 0 && metres > reach) [furthest, reach] = [way, metres];
    if (way.length === MOST_ROOMS) continue;
    for (const portal of room.portals) {
      const next = portal.otherCell && findCell(world, portal.otherCell);
      if (next && !ways.has(next))
        ways.set(next, [...way, { point: middleOf(room, portal), cell: next.id }]);
    }
  }
  return furthest;
}

/** Where one is after so many metres along. */
function along(way: readonly Waypoint[], metres: number): Waypoint {
  let left = Math.max(metres, 0);
  for (let index = 0; index < way.length - 1; index++) {
    const [from, to] = [way[index], way[index + 1]];
    const stretch = distance(from.point, to.point);
    if (left < stretch)
      return { point: lerp(from.point, to.point, left / stretch), cell: from.cell };
    left -= stretch;
  }
  return way[way.length - 1];
}

/** From doorway to doorway. Rooms are convex, so that never leads through a wall. */
export function throughRooms(world: World, cell: CellId): Path {
  const first = findCell(world, cell) as Cell;
  const way = doorwaysFrom(world, first);
  if (way.length < 2) {
    const eye = toParent(first.frame, vec3(0, 0, EYE_HEIGHT));
    return (fraction) => ({ position: position(cell, eye, facing(360 * fraction)), pitch: 0 });
  }
  const length = way
    .slice(1)
    .reduce((sum, { point }, at) => sum + distance(way[at].point, point), 0);
  return (fraction) => {
    // In a doorway itself, the camera would be in neither room.
    const metres = clamp(fraction, 0.01, 0.99) * length;
    const [behind, here, ahead] = [-SMOOTHING, 0, SMOOTHING].map((by) => along(way, metres + by));
    const heading = headingTowards(ahead.point.x - behind.point.x, ahead.point.y - behind.point.y);
    return { position: position(here.cell, here.point, facing(heading)), pitch: 0 };
  };
}

import * as nav from "navcat";
import { GameError } from "../../game/waiting.ts";
import type { Position } from "../../geometry/position.ts";
import { clamp } from "../../geometry/scalar.ts";
import {
  add,
  distance,
  lerp,
  normalise,
  scale,
  subtract,
  type Vec3,
  vec3,
} from "../../geometry/vector.ts";
import type { Chart } from "./atlas.ts";
import type { Barriers } from "./barriers.ts";
import { flatDistance, fromNav, pointOf, toNav } from "./flat.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { type Footing, Search } from "./search.ts";
import { TILE_SIZE } from "./tile.ts";

export interface Journey {
  readonly from: Position;
  readonly to: Position;
  /** How near to `to` is near enough. */
  readonly within: number;
  readonly barriers: Barriers;
  /** It has the landblocks round both ends. */
  readonly rehearsal: Rehearsal;
}

/** How far from an end its way onto the mesh may be, and how many such ways are tried. */
const ACCESS = { reach: 3, farthest: 10, height: 2, most: 16 };
/** A search gives up once it has covered this many tiles: as much land as 10 landblocks. */
const MOST_TILES = 2560;
/** So many polygons are searched from the far end too, to find out soon if that is shut in. */
const POCKET_SIZE = 400;
/** The mesh lets a walker brush corners. It goes this much wider where there is room. */
const ELBOW_ROOM = 0.6;

const SIDES = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export function unreachable(why: string): GameError {
  return new GameError(why, { reason: "unreachable" });
}

/** The corners of a way there, on the map. The last is the destination. */
export async function findPath(chart: Chart, journey: Journey): Promise<Vec3[]> {
  const { from, to, within, barriers, rehearsal } = journey;
  const goal = pointOf(to);
  const starts = (await footingsNear(chart, pointOf(from), ACCESS.reach)).filter(
    ({ point }) => !barriers.snagsOn(pointOf(from), point) && rehearsal.walk(from, point),
  );
  const leadsToGoal = ({ point }: Footing): boolean => {
    if (distance(point, goal) < within) return true;
    if (barriers.snagsOn(goal, point)) return false;
    const there = rehearsal.walk(to, point);
    return there !== undefined && rehearsal.walk(there, goal, within) !== undefined;
  };
  const reach = clamp(within, ACCESS.reach, ACCESS.farthest);
  const ends = (await footingsNear(chart, goal, reach)).filter(leadsToGoal);
  if (starts.length === 0) throw unreachable("There is no way to walk from here.");
  if (ends.length === 0) throw unreachable("There is no way to walk there.");

  const outward = new Search(chart.mesh, starts, ends);
  let homeward: Search | undefined = new Search(chart.mesh, ends, starts);
  for (let steps = 0; chart.size < MOST_TILES; steps++) {
    const corners = await advance(chart, outward);
    if (corners) return [...widened(chart.mesh, corners), goal];
    if (homeward && (steps > POCKET_SIZE || (await advance(chart, homeward)))) homeward = undefined;
  }
  throw unreachable("No way there was found. If it is far, walk to somewhere on the way first.");
}

async function advance(chart: Chart, search: Search): Promise<Footing[] | undefined> {
  const { frontier } = search;
  if (!frontier) throw unreachable("There is no way to walk there.");
  for (const [east, north] of SIDES)
    await chart.include(frontier.tileX + east, frontier.tileY + north);
  return search.advance();
}

/** The nearest point of each polygon that is close to a point, nearest first. */
async function footingsNear(chart: Chart, near: Vec3, reach: number): Promise<Footing[]> {
  const tileOf = (metres: number): number => Math.floor(metres / TILE_SIZE);
  for (let column = tileOf(near.x - reach); column <= tileOf(near.x + reach); column++) {
    for (let row = tileOf(near.y - reach); row <= tileOf(near.y + reach); row++) {
      await chart.include(column, row);
    }
  }
  const extent = vec3(reach, reach, ACCESS.height);
  const box: nav.Box3 = [...toNav(subtract(near, extent)), ...toNav(add(near, extent))];
  const found = nav.createGetClosestPointOnPolyResult();
  return nav
    .queryPolygons(chart.mesh, box, nav.ANY_QUERY_FILTER)
    .map((polygon) => ({
      polygon,
      point: fromNav(nav.getClosestPointOnPoly(found, chart.mesh, polygon, toNav(near)).position),
    }))
    .filter(({ point }) => flatDistance(point, near) <= reach)
    .sort((a, b) => distance(a.point, near) - distance(b.point, near))
    .slice(0, ACCESS.most);
}

function widened(mesh: nav.NavMesh, corners: readonly Footing[]): Vec3[] {
  return corners.map(({ polygon, point }, index) => {
    if (index === 0 || index === corners.length - 1) return point;
    const [before, after] = [corners[index - 1], corners[index + 1]].map((other) =>
      normalise({ ...subtract(point, other.point), z: 0 }),
    );
    const outside = add(point, scale(normalise(add(before, after)), ELBOW_ROOM));
    const room = nav.moveAlongSurface(
      mesh,
      polygon,
      toNav(point),
      toNav(outside),
      nav.ANY_QUERY_FILTER,
    );
    // Half way keeps to the middle of a doorway.
    return room.success ? lerp(point, { ...fromNav(room.position), z: point.z }, 0.5) : point;
  });
}

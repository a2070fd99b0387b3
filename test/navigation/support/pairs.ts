/** Pairs of points that real physics can walk between, found with no navigation mesh. */
import { flatDistance, pointOf } from "../../../src/bot/navigation/flat.ts";
import { Rehearsal } from "../../../src/bot/navigation/rehearsal.ts";
import { isIndoors } from "../../../src/geometry/cell-id.ts";
import type { Position } from "../../../src/geometry/position.ts";
import { pick, type Random } from "../../../src/geometry/random.ts";
import { vec3 } from "../../../src/geometry/vector.ts";
import { createBody } from "../../../src/physics/body.ts";
import { SETUPS } from "../../../src/sandbox/content/model-ids.ts";
import { portals, spots } from "../../../src/sandbox/content/places.ts";
import type { TestWorld } from "../../physics/support/world.ts";

/** Where a search begins, how far it goes, and the grid that it keeps to. */
export const REGIONS = {
  town: { hub: spots.town, radius: 60, grid: 1 },
  course: { hub: spots.bridge, radius: 150, grid: 2 },
  hills: { hub: spots.millHill, radius: 170, grid: 3 },
  barrow: { hub: spots.dungeon, radius: 200, grid: 1 },
  undercroft: { hub: spots.undercroft, radius: 200, grid: 1 },
};

export type Region = (typeof REGIONS)[keyof typeof REGIONS];

const STEPS = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(-1, 0, 0), vec3(0, -1, 0)];
const PORTAL_BERTH = 3;

/** Every point of the grid that a chain of straight walks reaches, each of which can be walked back. */
async function flood(world: TestWorld, { hub, radius, grid }: Region): Promise<Position[]> {
  const lockedDoor = createBody({
    model: await world.library.model(SETUPS.door),
    position: spots.tombDoor,
  });
  const walker = createBody({ model: world.figure, position: hub });
  const rehearsal = new Rehearsal(walker, world.landblocks, [lockedDoor]);
  const centre = pointOf(hub);
  const reached = [{ position: hub, east: 0, north: 0 }];
  const heights = new Map<string, number[]>();
  for (const from of reached) {
    const here = pointOf(from.position);
    for (const step of STEPS) {
      const [east, north] = [from.east + step.x, from.north + step.y];
      const next = vec3(centre.x + east * grid, centre.y + north * grid, here.z);
      const known = heights.get(`${east} ${north}`) ?? [];
      if (flatDistance(next, centre) > radius || known.some((z) => Math.abs(z - here.z) < 1.8))
        continue;
      const position = rehearsal.walk(from.position, next);
      if (!position || !rehearsal.walk(position, here)) continue;
      heights.set(`${east} ${north}`, [...known, position.origin.z]);
      reached.push({ position, east, north });
    }
  }
  return reached.map(({ position }) => position);
}

/** Where there are buildings, half of the points are in them. */
export async function pairsIn(world: TestWorld, region: Region, random: Random, count: number) {
  const points = (await flood(world, region)).filter((point) =>
    portals.every(({ position }) => flatDistance(pointOf(position), pointOf(point)) > PORTAL_BERTH),
  );
  const indoors = points.filter(({ cell }) => isIndoors(cell));
  const choose = () => pick(random, indoors.length > 100 && random() < 0.5 ? indoors : points);
  return Array.from({ length: count }, () => ({ from: choose(), to: choose() }));
}

const ROOF_HEIGHT = { least: 4, most: 30 };

/** Places on the town's roofs, where one could stand but which no stairs lead to. */
export function roofsIn(world: TestWorld, random: Random, count: number): Position[] {
  const { hub, radius } = REGIONS.town;
  const rehearsal = new Rehearsal(
    createBody({ model: world.figure, position: hub }),
    world.landblocks,
  );
  const roofs: Position[] = [];
  while (roofs.length < count) {
    const [x, y] = [hub.origin.x, hub.origin.y].map((middle) => middle + radius * (random() - 0.5));
    const place = rehearsal.standAt({
      ...hub,
      origin: vec3(x, y, hub.origin.z + ROOF_HEIGHT.most),
    });
    if (place && place.origin.z > hub.origin.z + ROOF_HEIGHT.least) roofs.push(place);
  }
  return roofs;
}

import { LANDBLOCK_SIZE, outdoorCellAt } from "../../../src/geometry/cell-id.ts";
import { toParent } from "../../../src/geometry/frame.ts";
import { type Position, position } from "../../../src/geometry/position.ts";
import { facing, headingTowards } from "../../../src/geometry/quaternion.ts";
import { between, pick, type Random } from "../../../src/geometry/random.ts";
import { add, subtract, vec3 } from "../../../src/geometry/vector.ts";
import { type Body, createBody, isOnGround } from "../../../src/physics/body.ts";
import { placeBody, placeOnFloor } from "../../../src/physics/placement.ts";
import { extentOf } from "../../../src/physics/shapes/collider.ts";
import type { Landblock, Placement } from "../../../src/world/landblock.ts";
import { groundHeightAt } from "../../../src/world/terrain.ts";
import type { TestWorld } from "./world.ts";

/** Ways to choose a spot in a landblock. Most face something close by, so that a run hits it. */
const SPOTS = {
  terrain: (random: Random, landblock: Landblock) =>
    outdoors(landblock, random() * LANDBLOCK_SIZE, random() * LANDBLOCK_SIZE, random() * 360),
  scenery: (random: Random, landblock: Landblock) => beside(random, landblock, landblock.scenery),
  statics: (random: Random, landblock: Landblock) => beside(random, landblock, landblock.statics),
  buildings: (random: Random, landblock: Landblock) =>
    beside(random, landblock, landblock.buildings),
  rooms: inRoom,
};

export type Surroundings = keyof typeof SPOTS;

export const SURROUNDINGS = Object.keys(SPOTS) as Surroundings[];

function outdoors({ id, terrain }: Landblock, x: number, y: number, heading: number) {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= LANDBLOCK_SIZE) return undefined;
  const origin = vec3(x, y, groundHeightAt(terrain, x, y));
  return position(outdoorCellAt(id, x, y), origin, facing(heading));
}

function beside(random: Random, landblock: Landblock, placements: readonly Placement[]) {
  const solid = placements.filter(({ model }) => extentOf(model) > 0);
  if (solid.length === 0) return undefined;
  const { model, frame, scale } = pick(random, solid);
  const angle = random() * 2 * Math.PI;
  const distance = random() * (Math.min(extentOf(model), model.radius || 12) * scale + 2);
  const away = vec3(Math.sin(angle) * distance, Math.cos(angle) * distance, 0);
  const { x, y } = add(frame.origin, away);
  const back = subtract(frame.origin, vec3(x, y, 0));
  const spot = outdoors(landblock, x, y, headingTowards(back.x, back.y) + between(random, -40, 40));
  // Some start from above, and so come down on top of it.
  if (spot && random() < 0.4) spot.origin.z += 8;
  return spot;
}

function inRoom(random: Random, { cells }: Landblock) {
  const cell = pick(random, cells);
  if (!cell) return undefined;
  const { centre, radius } = cell.structure.collision.bounds;
  const scatter = (): number => between(random, -radius, radius);
  const origin = toParent(cell.frame, add(centre, vec3(scatter(), scatter(), scatter() / 4)));
  return position(cell.id, origin, facing(random() * 360));
}

/** A seeded place where the figure stands, among some of the world's landblocks. */
export function standingSpot(
  world: TestWorld,
  random: Random,
  surroundings: Surroundings,
  among = world.landblocks,
): Position {
  for (let attempt = 0; attempt < 10_000; attempt++) {
    const spot = SPOTS[surroundings](random, pick(random, among));
    if (!spot) continue;
    const body = createBody({ model: world.figure, position: spot });
    const stands = comesToStand(world, body);
    world.space.removeBody(body);
    if (stands) return body.position;
  }
  throw new Error(`nowhere to stand near ${surroundings}`);
}

function comesToStand({ space }: TestWorld, body: Body): boolean {
  if (placeBody(space, body, body.position) !== "placed") return false;
  return placeOnFloor(space, body, body.position) === "placed" && isOnGround(body);
}

/** Small made-up landblocks, for tests that must not depend on the sandbox's content. */
import { type LandblockId, landblockAt, outdoorCellAt } from "../../../src/geometry/cell-id.ts";
import { frame } from "../../../src/geometry/frame.ts";
import { position } from "../../../src/geometry/position.ts";
import { facing } from "../../../src/geometry/quaternion.ts";
import { length, vec3, ZERO } from "../../../src/geometry/vector.ts";
import { type Body, type BodyOptions, createBody, isOnGround } from "../../../src/physics/body.ts";
import { placeBody } from "../../../src/physics/placement.ts";
import type { Space } from "../../../src/physics/space.ts";
import { stepBody } from "../../../src/physics/step.ts";
import { type CollisionTree, polygonOf } from "../../../src/world/collision-tree.ts";
import type { Landblock, Placement } from "../../../src/world/landblock.ts";
import { EMPTY_MODEL, type Model, modelOfMesh } from "../../../src/world/model.ts";

export const YARD = landblockAt(0xa9, 0xb4);
export const EAST_OF_YARD = landblockAt(0xaa, 0xb4);
export const GROUND = 10;
export const STEP = 1 / 30;
export const RADIUS = 0.48;

export const PERSON: Model = {
  ...EMPTY_MODEL,
  spheres: [RADIUS, 1.35].map((z) => ({ centre: vec3(0, 0, z), radius: RADIUS })),
  stepUp: 0.6,
  stepDown: 1.5,
  turnsFreely: true,
};

export const PEBBLE: Model = { ...EMPTY_MODEL, spheres: [{ centre: vec3(), radius: 0.05 }] };

export function post(radius: number, height: number): Model {
  return { ...EMPTY_MODEL, cylinders: [{ base: vec3(), radius, height }] };
}

const BOX_FACES = ["0231", "4576", "0154", "2673", "0462", "1375"];

/** A solid box that stands on its origin. */
export function box(width: number, depth: number, height: number): Model {
  const points = [0, height].flatMap((z) =>
    [-depth / 2, depth / 2].flatMap((y) => [-width / 2, width / 2].map((x) => vec3(x, y, z))),
  );
  const polygons = BOX_FACES.map((face) => polygonOf({ vertices: [...face].map(Number) }, points));
  const bounds = { centre: vec3(), radius: length(points[7]) };
  const air: CollisionTree = { kind: "leaf", bounds, solid: false, polygons: [] };
  const collision = polygons.reduce<CollisionTree>(
    (back, { plane }) => ({ kind: "split", bounds, plane, front: air, back }),
    { kind: "leaf", bounds, solid: true, polygons },
  );
  return modelOfMesh({ id: 1, collision, bounds, box: { min: points[0], max: points[7] } });
}

export function standing(model: Model, x: number, y: number, { above = 0, scale = 1 } = {}) {
  return { model, frame: frame(vec3(x, y, GROUND + above)), scale };
}

interface Land {
  id?: LandblockId;
  statics?: Placement[];
  heightAt?: (column: number, row: number) => number;
  wordAt?: (column: number, row: number) => number;
}

export function yard({ id = YARD, statics = [], heightAt, wordAt }: Land = {}): Landblock {
  const grid = (valueAt: (column: number, row: number) => number) =>
    Array.from({ length: 81 }, (_, vertex) => valueAt(Math.floor(vertex / 9), vertex % 9));
  const heights = Float32Array.from(grid(heightAt ?? (() => GROUND)));
  const words = Uint16Array.from(grid(wordAt ?? (() => 0)));
  const terrain = { landblock: id, heights, words };
  return {
    id,
    terrain,
    statics,
    scenery: [],
    buildings: [],
    cells: [],
    lacking: [],
    isPartial: false,
    faults: [],
  };
}

export function spot(x: number, y: number, { heading = 0, z = GROUND } = {}) {
  return position(outdoorCellAt(YARD, x, y), vec3(x, y, z), facing(heading));
}

export function enter(space: Space, at = spot(50, 50), options: Partial<BodyOptions> = {}): Body {
  const body = createBody({ model: PERSON, position: at, ...options });
  const placing = placeBody(space, body, at);
  if (placing !== "placed") throw new Error(placing);
  return body;
}

/** Steps a body for a time, going forward at a speed whenever it stands. */
export function run(space: Space, body: Body, seconds: number, speed = 4, watch = () => {}): void {
  const [forward, still] = [frame(vec3(0, speed * STEP, 0)), frame(ZERO)];
  for (let step = 0; step < Math.round(seconds / STEP); step++) {
    stepBody(space, body, isOnGround(body) ? forward : still, STEP);
    watch();
  }
}

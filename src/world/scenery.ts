/**
 * The server sends no trees or rocks. It and every client derive them from the same hashes of the
 * map's coordinates, so any change here puts ours where the server's are not.
 */
import type { Region } from "../dat/records/world/region.ts";
import type { SceneObject } from "../dat/records/world/scene.ts";
import {
  CELL_SIZE,
  CELLS_PER_SIDE,
  LANDBLOCK_SIZE,
  landblockX,
  landblockY,
  outdoorCellAt,
} from "../geometry/cell-id.ts";
import { pointingAlong } from "../geometry/direction.ts";
import { type Frame, frame, toParent } from "../geometry/frame.ts";
import { headingTowards, type Quat, rotate } from "../geometry/quaternion.ts";
import { DEGREE } from "../geometry/scalar.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { type Vec3, vec3, ZERO } from "../geometry/vector.ts";
import type { Model } from "./model.ts";
import { isOnRoad } from "./scenery-roads.ts";
import {
  groundHeightAt,
  groundPlaneAt,
  sceneTypeOf,
  type Terrain,
  terrainTypeOf,
  VERTICES_PER_SIDE,
} from "./terrain.ts";

/** A terrain vertex, and the Scene record that grows round it. */
export interface SceneSite {
  readonly scene: number;
  /** In the landblock. */
  readonly origin: Vec3;
  /** The vertex's column and row on the whole map, which seed every draw. */
  readonly x: number;
  readonly y: number;
}

export interface SceneryItem {
  readonly model: number;
  readonly frame: Frame;
  readonly scale: number;
}

interface Land {
  readonly terrain: Terrain;
  readonly buildings: readonly { frame: Frame }[];
}

/** Each of an object's draws adds its own number to the object's index in the scene. */
const DRAWS = { presence: 0x5b67, east: 0xb2cd, north: 0x11c0f, heading: 0xf697, scale: 0x7f51 };

type Draw = (what: keyof typeof DRAWS) => number;

const FORWARD = vec3(0, 1, 0);

/** From 0 up to 1. All of the arithmetic wraps at 32 bits. */
function hash(x: number, y: number, mixer: number, offset: number): number {
  const sum = Math.imul(y, 0x6c1ac587) - Math.imul(x, 0x421be3bd) + Math.imul(x * y, mixer);
  return ((sum + offset) >>> 0) / 2 ** 32;
}

function drawsFor({ x, y }: SceneSite, index: number): Draw {
  return (what) => {
    const salt = -(DRAWS[what] + index);
    return hash(x, y, Math.imul(salt, 0x5111bfef), Math.imul(salt, 0x70892fb7));
  };
}

export function sceneSitesOf({ landblock, words }: Terrain, region: Region): SceneSite[] {
  return [...words].flatMap((word, vertex) => {
    const sceneType = region.terrainTypes[terrainTypeOf(word)]?.sceneTypes[sceneTypeOf(word)];
    const scenes = region.sceneTypes?.[sceneType]?.scenes ?? [];
    const column = Math.floor(vertex / VERTICES_PER_SIDE);
    const row = vertex % VERTICES_PER_SIDE;
    const x = landblockX(landblock) * CELLS_PER_SIDE + column;
    const y = landblockY(landblock) * CELLS_PER_SIDE + row;
    const scene = scenes[Math.floor(hash(x, y, 0x2a7f2b89, 0x7f8cda01) * scenes.length)];
    return scene ? [{ scene, origin: vec3(column * CELL_SIZE, row * CELL_SIZE, 0), x, y }] : [];
  });
}

/** Those of a scene's objects that grow at a site. Each must still pass `staysInLandblock`. */
export function scatterScene(
  land: Land,
  site: SceneSite,
  objects: readonly SceneObject[],
): SceneryItem[] {
  return objects.flatMap((object, index) => {
    const draw = drawsFor(site, index);
    if (object.serverObject !== 0 || draw("presence") >= object.frequency) return [];
    const { x, y } = spotOf(object, site, draw);
    if (!isOpenGround(land, x, y)) return [];
    const { normal } = groundPlaneAt(land.terrain, x, y, { normal: vec3(), offset: 0 });
    if (normal.z < object.minSlope || normal.z > object.maxSlope) return [];

    const origin = vec3(x, y, groundHeightAt(land.terrain, x, y));
    const scale = object.minScale * (object.maxScale / object.minScale || 1) ** draw("scale");
    return [{ model: object.model, frame: frame(origin, turnOf(object, normal, draw)), scale }];
  });
}

function spotOf(object: SceneObject, site: SceneSite, draw: Draw): Vec3 {
  let east = object.frame.origin.x + Math.max(0, object.displaceX) * draw("east");
  let north = object.frame.origin.y + Math.max(0, object.displaceY) * draw("north");
  // The whole scene turns together, so that a clump keeps its shape.
  const quarterTurns = Math.floor(4 * hash(site.x, site.y, -0x6f7bd965, -0x17fcedfd));
  for (let turn = 0; turn < quarterTurns; turn++) [east, north] = [-north, east];
  return vec3(site.origin.x + east, site.origin.y + north, 0);
}

function isOpenGround({ terrain, buildings }: Land, x: number, y: number): boolean {
  if (!isInLandblock({ centre: vec3(x, y, 0), radius: 0 }) || isOnRoad(terrain, x, y)) return false;
  const cell = outdoorCellAt(terrain.landblock, x, y);
  return buildings.every(
    ({ frame: { origin } }) => outdoorCellAt(terrain.landblock, origin.x, origin.y) !== cell,
  );
}

function turnOf(object: SceneObject, slope: Vec3, draw: Draw): Quat {
  const { orientation } = object.frame;
  if (object.align !== 0) {
    const isLevel = Math.hypot(slope.x, slope.y) < 0.0002;
    return withHeading(orientation, isLevel ? 0 : headingTowards(-slope.x, -slope.y));
  }
  if (object.maxRotation <= 0) return orientation;
  return withHeading(orientation, draw("heading") * object.maxRotation);
}

/** A pitched object keeps its pitch at every heading. */
function withHeading(orientation: Quat, heading: number): Quat {
  const rise = rotate(orientation, FORWARD).z;
  return pointingAlong(vec3(Math.sin(heading * DEGREE), Math.cos(heading * DEGREE), rise));
}

/** Whether what it collides with stays off the landblock's edges. Retail measures it unscaled. */
export function staysInLandblock(model: Model, placed: Frame): boolean {
  return footprintOf(model).every(({ centre, radius }) =>
    isInLandblock({ centre: toParent(placed, centre), radius }),
  );
}

function footprintOf({ parts, cylinders, spheres, sortingSphere }: Model): Sphere[] {
  if (parts.some(({ mesh }) => mesh.collision)) return [sortingSphere];
  if (cylinders.length > 0) return cylinders.map(({ base, radius }) => ({ centre: base, radius }));
  return [spheres.length > 0 ? sortingSphere : { centre: ZERO, radius: 0 }];
}

function isInLandblock({ centre: { x, y }, radius }: Sphere): boolean {
  return Math.min(x, y) >= radius && Math.max(x, y) < LANDBLOCK_SIZE - radius;
}

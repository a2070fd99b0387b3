import type { GfxObj } from "../dat/records/models/gfx-obj.ts";
import { type Cylinder, Placement, type Setup, SetupFlag } from "../dat/records/models/setup.ts";
import { type Frame, frame } from "../geometry/frame.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { type Vec3, vec3 } from "../geometry/vector.ts";
import { type CollisionTree, collisionTreeOf, pointsOf } from "./collision-tree.ts";

export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** What the game needs of a GfxObj. How it looks is the renderer's business. */
export interface Mesh {
  readonly id: number;
  readonly collision: CollisionTree | undefined;
  /** Round all its vertices. */
  readonly box: Box;
  /** The root sphere of its physics tree or, without one, of its drawing tree. */
  readonly bounds: Sphere;
}

export interface Part {
  readonly mesh: Mesh;
  readonly scale: Vec3;
}

export interface Light {
  readonly origin: Vec3;
  /** 0xRRGGBB */
  readonly colour: number;
  readonly intensity: number;
  readonly falloff: number;
}

/** A Setup, or a bare GfxObj as a model of one part. */
export interface Model {
  readonly id: number;
  readonly parts: readonly Part[];
  /** Each part's frame when nothing animates it. */
  readonly restingFrames: readonly Frame[];
  /** Its other still poses, such as how it lies in a hand, by `Placement`. */
  readonly placements: ReadonlyMap<number, { readonly frames: readonly Frame[] }>;
  /** Where it holds other things: a part, or none, and a frame within that. */
  readonly holdingLocations: Setup["holdingLocations"];
  readonly spheres: readonly Sphere[];
  readonly cylinders: readonly Cylinder[];
  readonly sortingSphere: Sphere;
  readonly height: number;
  readonly radius: number;
  readonly stepUp: number;
  readonly stepDown: number;
  readonly turnsFreely: boolean;
  readonly lights: readonly Light[];
  /** Zero for none. */
  readonly defaultAnimation: number;
  readonly defaultMotionTable: number;
  readonly defaultScript: number;
  readonly defaultScriptTable: number;
  readonly defaultSoundTable: number;
}

const NO_SPHERE: Sphere = { centre: vec3(), radius: 0 };
const FULL_SIZE = vec3(1, 1, 1);

export function isSetupId(id: number): boolean {
  return id >>> 24 === 0x02;
}

/** Whether, as a static, it moves or has effects, and so is drawn as an object is. */
export function isAnimated({
  defaultAnimation,
  defaultMotionTable,
  defaultScript,
}: Model): boolean {
  return defaultAnimation !== 0 || defaultMotionTable !== 0 || defaultScript !== 0;
}

/** Retail falls back on the default placement. */
export function framesAt(
  { placements, restingFrames }: Model,
  placement: number,
): readonly Frame[] {
  return (placements.get(placement) ?? placements.get(Placement.Default))?.frames ?? restingFrames;
}

export function meshOf(id: number, { vertices, physics, drawing }: GfxObj): Mesh {
  const root = physics?.bsp ?? drawing?.bsp;
  return {
    id,
    collision: physics && collisionTreeOf(physics.bsp, physics.polygons, pointsOf(vertices)),
    box: boxRound(vertices.positions),
    bounds: root && "bounds" in root ? root.bounds : NO_SPHERE,
  };
}

function boxRound(positions: Float32Array): Box {
  const first = (): Vec3 => vec3(positions[0], positions[1], positions[2]);
  const [min, max] = [first(), first()];
  for (let at = 3; at < positions.length; at += 3) {
    min.x = Math.min(min.x, positions[at]);
    min.y = Math.min(min.y, positions[at + 1]);
    min.z = Math.min(min.z, positions[at + 2]);
    max.x = Math.max(max.x, positions[at]);
    max.y = Math.max(max.y, positions[at + 1]);
    max.z = Math.max(max.z, positions[at + 2]);
  }
  return { min, max };
}

export function modelOfSetup(id: number, setup: Setup, meshes: readonly Mesh[]): Model {
  const { placements, spheres, cylinders, sortingSphere, height, radius, stepUp, stepDown } = setup;
  const resting = placements.get(Placement.Resting) ?? placements.get(Placement.Default);
  return {
    id,
    parts: meshes.map((mesh, index) => ({ mesh, scale: setup.scales?.[index] ?? FULL_SIZE })),
    restingFrames: resting?.frames ?? meshes.map(() => frame()),
    placements,
    holdingLocations: setup.holdingLocations,
    spheres,
    cylinders,
    sortingSphere,
    height,
    radius,
    stepUp,
    stepDown,
    turnsFreely: (setup.flags & SetupFlag.AllowFreeHeading) !== 0,
    lights: [...setup.lights.values()].map(({ frame, colour, intensity, falloff }) => ({
      origin: frame.origin,
      colour: colour & 0xffffff,
      intensity,
      falloff,
    })),
    defaultAnimation: setup.defaultAnimation,
    defaultMotionTable: setup.defaultMotionTable,
    defaultScript: setup.defaultScript,
    defaultScriptTable: setup.defaultScriptTable,
    defaultSoundTable: setup.defaultSoundTable,
  };
}

/** Neither seen nor felt. It stands in for a model that cannot be read. */
export const EMPTY_MODEL: Model = {
  id: 0,
  parts: [],
  restingFrames: [],
  placements: new Map(),
  holdingLocations: new Map(),
  spheres: [],
  cylinders: [],
  sortingSphere: NO_SPHERE,
  height: 0,
  radius: 0,
  stepUp: 0,
  stepDown: 0,
  turnsFreely: false,
  lights: [],
  defaultAnimation: 0,
  defaultMotionTable: 0,
  defaultScript: 0,
  defaultScriptTable: 0,
  defaultSoundTable: 0,
};

export function modelOfMesh(mesh: Mesh): Model {
  return {
    ...EMPTY_MODEL,
    id: mesh.id,
    parts: [{ mesh, scale: FULL_SIZE }],
    restingFrames: [frame()],
    sortingSphere: mesh.bounds,
  };
}

import { combine, type Frame, frame, toParent } from "../../geometry/frame.ts";
import { copyQuat } from "../../geometry/quaternion.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { copyVector, length, scale, vec3 } from "../../geometry/vector.ts";
import type { Model } from "../../world/model.ts";
import type { Body } from "../body.ts";
import { type Mesh, placeMesh } from "./mesh.ts";
import type { Ball, Cylinder } from "./round.ts";
import { setTransform } from "./transform.ts";

export type Shape = Mesh | Ball | Cylinder;

/** The shapes that others run into, for one model standing on the map. */
export interface Collider {
  readonly model: Model;
  readonly shapes: readonly Shape[];
  readonly bounds: Sphere;
}

/** How a model stands. */
interface Pose {
  readonly onMap: Frame;
  scale: number;
  partFrames: readonly Frame[];
}

const extents = new WeakMap<Model, number>();
const bodyPose: Pose = { onMap: frame(), scale: 1, partFrames: [] };
const partFrame = frame();

/** A model collides by its parts' trees; without any, by its cylinders; or else by its spheres. */
function shapesOf({ parts, cylinders, spheres }: Model): Shape[] {
  const meshes = parts.flatMap(({ mesh }) =>
    mesh.collision ? [placeMesh(mesh.collision, partFrame, "object")] : [],
  );
  if (meshes.length > 0) return meshes;
  if (cylinders.length > 0) {
    return cylinders.map(() => ({ kind: "cylinder", base: vec3(), radius: 0, height: 0 }));
  }
  return spheres.map(() => ({ kind: "ball", centre: vec3(), radius: 0, standable: true }));
}

/** How far a model's shapes reach from its origin at full size; zero if it has none. */
export function extentOf(model: Model): number {
  let extent = extents.get(model);
  if (extent === undefined) {
    extent = measure(model);
    extents.set(model, extent);
  }
  return extent;
}

function measure({ parts, restingFrames, cylinders, spheres }: Model): number {
  const ofParts = parts.map(({ mesh, scale }, index) => {
    if (!mesh.collision) return 0;
    const { centre, radius } = mesh.collision.bounds;
    const joint = index in restingFrames ? length(restingFrames[index].origin) : 0;
    return joint + (length(centre) + radius) * scale.z;
  });
  return Math.max(
    0,
    ...ofParts,
    ...cylinders.map(({ base, radius, height }) => length(base) + Math.hypot(radius, height)),
    ...spheres.map(({ centre, radius }) => length(centre) + radius),
  );
}

export function staticCollider(model: Model, onMap: Frame, size: number): Collider {
  const bounds = { centre: copyVector(onMap.origin), radius: extentOf(model) * size };
  const collider = { model, shapes: shapesOf(model), bounds };
  arrange(collider, { onMap, scale: size, partFrames: model.restingFrames });
  return collider;
}

/** The body's shapes as it stands now. */
export function colliderOf(body: Body): Collider {
  const { model, position } = body;
  if (body.collider?.model !== model) {
    body.collider = { model, shapes: shapesOf(model), bounds: body.bounds };
  }
  copyVector(body.bounds.centre, bodyPose.onMap.origin);
  copyQuat(position.orientation, bodyPose.onMap.orientation);
  bodyPose.scale = body.scale;
  bodyPose.partFrames = body.partFrames ?? model.restingFrames;
  arrange(body.collider, bodyPose);
  for (const shape of body.collider.shapes) {
    if (shape.kind === "ball") shape.standable = body.role === "object";
  }
  return body.collider;
}

function arrange({ model, shapes }: Collider, pose: Pose): void {
  let part = -1;
  for (let index = 0; index < shapes.length; index++) {
    const shape = shapes[index];
    if (shape.kind === "ball") arrangeBall(shape, model.spheres[index], pose);
    else if (shape.kind === "cylinder") arrangeCylinder(shape, model.cylinders[index], pose);
    else {
      part = nextSolidPart(model, part);
      arrangeMesh(shape, model, part, pose);
    }
  }
}

function nextSolidPart({ parts }: Model, after: number): number {
  let index = after + 1;
  while (!parts[index].mesh.collision) index++;
  return index;
}

function arrangeBall(ball: Ball, local: Sphere, pose: Pose): void {
  toParent(pose.onMap, scale(local.centre, pose.scale, ball.centre), ball.centre);
  ball.radius = local.radius * pose.scale;
}

function arrangeCylinder(cylinder: Cylinder, local: Model["cylinders"][number], pose: Pose): void {
  toParent(pose.onMap, scale(local.base, pose.scale, cylinder.base), cylinder.base);
  cylinder.radius = local.radius * pose.scale;
  cylinder.height = local.height * pose.scale;
}

const AT_ORIGIN = frame();

function arrangeMesh({ transform }: Mesh, model: Model, part: number, pose: Pose): void {
  const local = part < pose.partFrames.length ? pose.partFrames[part] : AT_ORIGIN;
  scale(local.origin, pose.scale, partFrame.origin);
  copyQuat(local.orientation, partFrame.orientation);
  setTransform(transform, combine(pose.onMap, partFrame, partFrame));
  // A tree can only be scaled evenly, and retail takes the height's factor.
  transform.scale = model.parts[part].scale.z * pose.scale;
}

import { type Frame, frame, toParent } from "../../../geometry/frame.ts";
import { aboutAxis, facing, rotate } from "../../../geometry/quaternion.ts";
import { DEGREE } from "../../../geometry/scalar.ts";
import { normalise, type Vec3, vec3 } from "../../../geometry/vector.ts";
import type { Material } from "../paint/material.ts";
import { type Hull, mapHull, pointAt, type Xyz } from "./hull.ts";
import type { Polygon } from "./polygon.ts";

export interface Corner {
  readonly point: Vec3;
  readonly normal: Vec3;
  /** Rightwards and downwards in the picture, in repeats. */
  readonly u: number;
  readonly v: number;
}

export interface Face {
  /** Anticlockwise, seen from the front. */
  readonly corners: readonly Corner[];
  readonly material: Material;
}

export interface Solid {
  /** The matter. */
  readonly hull: Hull;
  /** The parts of the hull's faces that stop a body. */
  readonly skin: readonly Polygon[];
}

/** What is drawn and what collides. Every operation gives a new mesh. */
export interface Mesh {
  readonly faces: readonly Face[];
  readonly solids: readonly Solid[];
}

export function outlineOf(face: Face): Polygon {
  return face.corners.map((corner) => corner.point);
}

export function drawn(faces: readonly Face[]): Mesh {
  return { faces, solids: [] };
}

/** Collides without being drawn. */
export function barrier(hull: Hull): Mesh {
  return { faces: [], solids: [{ hull, skin: hull }] };
}

/** Makes a closed, convex mesh collide as it is drawn. */
export function solid(mesh: Mesh): Mesh {
  return join(mesh, barrier(mesh.faces.map(outlineOf)));
}

export function join(...meshes: readonly Mesh[]): Mesh {
  return {
    faces: meshes.flatMap((mesh) => mesh.faces),
    solids: meshes.flatMap((mesh) => mesh.solids),
  };
}

/** Joins what `make` gives for 0, 1, and so on. */
export function repeat(count: number, make: (index: number) => Mesh): Mesh {
  return join(...Array.from({ length: count }, (_, index) => make(index)));
}

export function mapCorners(mesh: Mesh, change: (corner: Corner) => Corner): Mesh {
  const faces = mesh.faces.map((face) => ({ ...face, corners: face.corners.map(change) }));
  return { ...mesh, faces };
}

export function repainted(mesh: Mesh, change: (material: Material) => Material): Mesh {
  return {
    ...mesh,
    faces: mesh.faces.map((face) => ({ ...face, material: change(face.material) })),
  };
}

function transformed(mesh: Mesh, move: (point: Vec3) => Vec3, turn: (normal: Vec3) => Vec3): Mesh {
  const { faces } = mapCorners(mesh, ({ point, normal, u, v }) => ({
    point: move(point),
    normal: turn(normal),
    u,
    v,
  }));
  const solids = mesh.solids.map(({ hull, skin }) => ({
    hull: mapHull(hull, move),
    skin: mapHull(skin, move),
  }));
  return { faces, solids };
}

/** An upright frame. The heading is in degrees clockwise from north. */
export function frameAt(at: Xyz, heading = 0): Frame {
  return frame(pointAt(at), facing(heading));
}

export function framed(mesh: Mesh, where: Frame): Mesh {
  return transformed(
    mesh,
    (point) => toParent(where, point),
    (normal) => rotate(where.orientation, normal),
  );
}

/** Turned to a heading about its own origin, which then goes to `at`. */
export function moved(mesh: Mesh, at: Xyz, heading = 0): Mesh {
  return framed(mesh, frameAt(at, heading));
}

/** Turned to a heading about the upright axis. */
export function rotated(mesh: Mesh, heading: number): Mesh {
  return moved(mesh, [0, 0, 0], heading);
}

/** Turned about an axis through the origin, anticlockwise seen from its tip. */
export function tilted(mesh: Mesh, axis: "x" | "y", degrees: number): Mesh {
  return framed(mesh, frame(vec3(), aboutAxis({ ...vec3(), [axis]: 1 }, degrees * DEGREE)));
}

/** The factors are positive: a negative one would turn the faces inside out. */
export function stretched(mesh: Mesh, [wide, deep, tall]: Xyz): Mesh {
  return transformed(
    mesh,
    ({ x, y, z }) => vec3(x * wide, y * deep, z * tall),
    ({ x, y, z }) => normalise(vec3(x / wide, y / deep, z / tall)),
  );
}

/** Degrees. Each point of a spiral turned by this much falls in the widest gap left. */
export const GOLDEN_ANGLE = 137.5;

/** Copies of a mesh, evenly spaced around the upright axis. */
export function ring(count: number, mesh: Mesh): Mesh {
  return repeat(count, (index) => rotated(mesh, (360 * index) / count));
}

/** Copies of a mesh at each of several places. */
export function copies(
  mesh: Mesh,
  ...places: readonly (readonly [...Xyz, heading?: number])[]
): Mesh {
  return join(...places.map(([x, y, z, heading]) => moved(mesh, [x, y, z], heading)));
}

/** Faces become triangles, which stay flat wherever their corners are moved. */
export function triangulated({ faces }: Mesh): Mesh {
  return drawn(
    faces.flatMap(({ corners, material }) =>
      corners
        .slice(2)
        .map((last, i) => ({ corners: [corners[0], corners[i + 1], last], material })),
    ),
  );
}

/** Moves each point freely, and leaves its normal as it was. */
export function warped(mesh: Mesh, move: (point: Vec3) => Vec3): Mesh {
  return triangulated(mapCorners(mesh, (corner) => ({ ...corner, point: move(corner.point) })));
}

/** With its right and left exchanged. */
export function mirrored(mesh: Mesh): Mesh {
  const flip = ({ x, y, z }: Vec3): Vec3 => vec3(-x, y, z);
  const { faces } = mapCorners(mesh, (corner) => ({
    ...corner,
    point: flip(corner.point),
    normal: flip(corner.normal),
  }));
  return drawn(faces.map((face) => ({ ...face, corners: face.corners.toReversed() })));
}

/** The meshes, and their reflections on the other side. */
export function paired(...meshes: readonly Mesh[]): Mesh {
  const side = join(...meshes);
  return join(side, mirrored(side));
}

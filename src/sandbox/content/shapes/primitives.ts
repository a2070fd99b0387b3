import { frame } from "../../../geometry/frame.ts";
import { aboutAxis, compose, facing, headingTowards } from "../../../geometry/quaternion.ts";
import { dot, length, normalise, subtract, vec3 } from "../../../geometry/vector.ts";
import type { Material } from "../paint/material.ts";
import { boxHull, type Hull, pointAt, type Xy, type Xyz } from "./hull.ts";
import {
  type Corner,
  drawn,
  type Face,
  framed,
  type Mesh,
  moved,
  outlineOf,
  stretched,
} from "./mesh.ts";
import { axesOf, type Polygon, planeOf } from "./polygon.ts";

/** Rescales distances along a face to repeats, or to 0 to 1 for a picture that does not tile. */
function pictureCoordinates(metres: number[], { tile }: Material): number[] {
  if (tile) return metres.map((along) => along / tile);
  const least = Math.min(...metres);
  const span = Math.max(...metres) - least;
  return metres.map((along) => (along - least) / span);
}

/** A flat face with its picture upright. Tiles line up across faces that share a plane. */
export function flatFace(polygon: Polygon, material: Material): Face {
  const { normal } = planeOf(polygon);
  const { right, down } = axesOf(normal);
  const [us, vs] = [right, down].map((axis) =>
    pictureCoordinates(
      polygon.map((point) => dot(point, axis)),
      material,
    ),
  );
  return { corners: polygon.map((point, i) => ({ point, normal, u: us[i], v: vs[i] })), material };
}

export function faceted(hull: Hull, material: Material): Mesh {
  return drawn(hull.map((polygon) => flatFace(polygon, material)));
}

export function box(low: Xyz, high: Xyz, material: Material): Mesh {
  return faceted(boxHull(low, high), material);
}

/** A box that stands on the origin. */
export function block([width, depth, height]: Xyz, material: Material): Mesh {
  return box([-width / 2, -depth / 2, 0], [width / 2, depth / 2, height], material);
}

/** An upright rectangle that stands on the origin and faces south. */
export function card(width: number, height: number, material: Material): Mesh {
  const x = width / 2;
  const outline = [vec3(-x, 0, 0), vec3(x, 0, 0), vec3(x, 0, height), vec3(-x, 0, height)];
  return faceted([outline], material);
}

/** A square card with its middle at the origin, to spin or to turn to the viewer. */
export function centredCard(size: number, material: Material): Mesh {
  return moved(card(size, size, material), [0, 0, -size / 2]);
}

/** The whole picture on four points: its bottom left, and on round anticlockwise. */
export function sheet(points: readonly [Xyz, Xyz, Xyz, Xyz], material: Material): Mesh {
  const outline = points.map(pointAt);
  const { normal } = planeOf(outline);
  const corners = outline.map((point, i) => ({
    point,
    normal,
    u: i % 3 ? 1 : 0,
    v: i < 2 ? 1 : 0,
  }));
  return drawn([{ corners, material }]);
}

/** A level rectangle about the origin, that far above it, with the picture's top to the north. */
export function mat([width, depth, z]: Xyz, material: Material): Mesh {
  const [x, y] = [width / 2, depth / 2];
  return sheet(
    [
      [-x, -y, z],
      [x, -y, z],
      [x, y, z],
      [-x, y, z],
    ],
    material,
  );
}

/** Lays a shape that `make` builds upwards from the origin along the line between two points. */
export function spanning(from: Xyz, to: Xyz, make: (length: number) => Mesh): Mesh {
  const path = subtract(pointAt(to), pointAt(from));
  const lean = aboutAxis(vec3(1, 0, 0), -Math.atan2(Math.hypot(path.x, path.y), path.z));
  const orientation = compose(facing(headingTowards(path.x, path.y)), lean);
  return framed(make(length(path)), frame(pointAt(from), orientation));
}

/** A square timber, with the grain running along it. */
export function beam(from: Xyz, to: Xyz, thickness: number, material: Material): Mesh {
  return spanning(from, to, (span) => block([thickness, thickness, span], material));
}

/** The (outward, upward) normal at each point of a profile, averaged over the edges that meet. */
function profileNormals(profile: readonly Xy[]): Xy[] {
  return profile.map((_, i) => {
    const [radiusBelow, below] = profile[Math.max(i - 1, 0)];
    const [radiusAbove, above] = profile[Math.min(i + 1, profile.length - 1)];
    return [above - below, radiusBelow - radiusAbove];
  });
}

/**
 * Turns a profile of (radius, height) points, bottom first, about the upright axis, and shades it
 * smoothly. A point given twice makes a crease. Listed top first, it is seen from inside.
 * The picture's left and right edges meet in the south, so its middle faces north.
 */
export function lathe(profile: readonly Xy[], sides: number, material: Material): Mesh {
  const normals = profileNormals(profile);
  const steps = profile.map(([radius, z], i) => {
    const [lastRadius, lastZ] = profile[Math.max(i - 1, 0)];
    return Math.hypot(radius - lastRadius, z - lastZ);
  });
  const depths = steps.map((_, i) => -steps.slice(0, i + 1).reduce((sum, step) => sum + step));
  const vs = pictureCoordinates(depths, material);
  const girth = 2 * Math.PI * Math.max(...profile.map(([radius]) => radius));
  const repeats = material.tile ? Math.max(1, Math.round(girth / material.tile)) : 1;

  const corner = (side: number, level: number): Corner => {
    const angle = (2 * Math.PI * (side % sides)) / sides;
    const [x, y] = [Math.sin(angle), -Math.cos(angle)];
    const [radius, z] = profile[level];
    const [out, up] = normals[level];
    const normal = normalise(vec3(x * out, y * out, up));
    const u = (repeats * side) / sides;
    return { point: vec3(x * radius, y * radius, z), normal, u, v: vs[level] };
  };
  const band = (level: number): Face[] =>
    Array.from({ length: sides }, (_, side) => {
      const lower = [corner(side, level - 1), corner(side + 1, level - 1)];
      const upper = [corner(side + 1, level), corner(side, level)];
      const closed = (at: number): number => (profile[at][0] === 0 ? 1 : 0);
      const corners = [...lower.slice(closed(level - 1)), ...upper.slice(closed(level))];
      return { corners, material };
    });
  return drawn(steps.flatMap((step, level) => (step > 0 ? band(level) : [])));
}

/** As `lathe`, with radii and heights in turn in one list, which keeps a long profile readable. */
export function turned(sides: number, material: Material, profile: readonly number[]): Mesh {
  const points = profile.flatMap((radius, i): Xy[] => (i % 2 ? [] : [[radius, profile[i + 1]]]));
  return lathe(points, sides, material);
}

/** The same faces, each shaded flat. */
export function cut(mesh: Mesh): Mesh {
  return drawn(mesh.faces.map((face) => flatFace(outlineOf(face), face.material)));
}

/** A closed cylinder that stands on the origin. */
export function drum(radius: number, height: number, sides: number, material: Material): Mesh {
  const foot: Xy = [radius, 0];
  const rim: Xy = [radius, height];
  return lathe([[0, 0], foot, foot, rim, rim, [0, height]], sides, material);
}

/** A sphere about the origin. */
export function ball(radius: number, sides: number, material: Material): Mesh {
  const bands = Math.ceil(sides / 2);
  const profile = Array.from({ length: bands + 1 }, (_, band): Xy => {
    const angle = (Math.PI * band) / bands;
    return [band % bands === 0 ? 0 : radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return lathe(profile, sides, material);
}

/** A ball about a point, with a radius for each axis. */
export function lump(at: Xyz, radii: Xyz | number, material: Material, sides = 6): Mesh {
  const size = typeof radii === "number" ? ([radii, radii, radii] as const) : radii;
  return moved(stretched(ball(1, sides, material), size), at);
}

/**
 * An upright shape that faces south, sharp at its edge and thickest at `boss`, like a blade. The
 * outline is of (x, z) points, anticlockwise, and all in sight of the boss.
 */
export function plate(outline: readonly Xy[], boss: Xyz, material: Material): Mesh {
  const [x, thickness, z] = boss;
  const rim = outline.map(([across, up]) => vec3(across, 0, up));
  const facets = rim.flatMap((point, at) => {
    const next = rim[(at + 1) % rim.length];
    return [
      [point, next, vec3(x, -thickness, z)],
      [next, point, vec3(x, thickness, z)],
    ];
  });
  return faceted(facets, material);
}

/** An outline from its right half, listed from the bottom up. */
export function symmetric(half: readonly Xy[]): Xy[] {
  const left = half.filter(([x]) => x !== 0).map(([x, z]): Xy => [-x, z]);
  return [...half, ...left.reverse()];
}

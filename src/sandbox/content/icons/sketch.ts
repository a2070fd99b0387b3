/** Draws a mesh small, for an icon. */
import { compose, rotate } from "../../../geometry/quaternion.ts";
import { dot, normalise, type Vec3, vec3 } from "../../../geometry/vector.ts";
import type { Material } from "../paint/material.ts";
import { rotationOf } from "../rigging/joints.ts";
import type { Corner, Mesh } from "../shapes/mesh.ts";
import { boundsOf } from "../shapes/polygon.ts";

export const ICON_SIZE = 32;
/** Samples along each side: two for each texel. */
export const SKETCH_SIZE = 2 * ICON_SIZE;

/** From the south. Angles are degrees. */
export interface View {
  /** About the upright axis. */
  readonly turn?: number;
  /** How much of the top shows. */
  readonly tip?: number;
  /** Clockwise, in the picture. */
  readonly roll?: number;
  /** Widens what would be too thin to see. */
  readonly fatten?: number;
  /** The share of the picture's width that it takes. */
  readonly fill?: number;
  /** Shows a ball of this radius round a point, and not the whole. */
  readonly focus?: readonly [x: number, y: number, z: number, radius: number];
}

/** What is seen at each sample. Colouring comes later, since one sketch serves for every dye. */
export interface Sketch {
  readonly materials: (Material | undefined)[];
  readonly us: Float32Array;
  readonly vs: Float32Array;
  readonly lights: Float32Array;
}

const LAMP = normalise(vec3(-0.5, -0.7, 0.6));

function lightOn(normal: Vec3): number {
  const facing = Math.max(0, dot(normal, LAMP));
  return 0.5 + 0.65 * facing + 0.25 * facing ** 12;
}

/** A corner in samples right and down, with its depth. */
interface Dot {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  readonly u: number;
  readonly v: number;
  readonly light: number;
}

function projection(mesh: Mesh, view: View): (corner: Corner) => Dot {
  const { turn = 0, tip = 0, roll = 0, fatten = 1, fill = 0.9, focus } = view;
  const turned = compose(rotationOf([-tip, roll, 0]), rotationOf([0, 0, turn]));
  const place = ({ x, y, z }: Vec3): Vec3 => rotate(turned, vec3(x * fatten, y * fatten, z));
  const shown = (): Vec3[] => {
    if (!focus)
      return mesh.faces.flatMap(({ corners }) => corners.map(({ point }) => place(point)));
    const { x, z } = place(vec3(focus[0], focus[1], focus[2]));
    return [-focus[3], focus[3]].map((out) => vec3(x + out, 0, z + out));
  };
  const { low, high } = boundsOf(shown());
  const zoom = (fill * SKETCH_SIZE) / Math.max(high.x - low.x, high.z - low.z);
  return ({ point, normal, u, v }) => {
    const at = place(point);
    const x = SKETCH_SIZE / 2 + zoom * (at.x - (low.x + high.x) / 2);
    const y = SKETCH_SIZE / 2 - zoom * (at.z - (low.z + high.z) / 2);
    return { x, y, depth: at.y, u, v, light: lightOn(rotate(turned, normal)) };
  };
}

export function sketch(mesh: Mesh, view: View): Sketch {
  const count = SKETCH_SIZE ** 2;
  const [us, vs, lights, depths] = [0, 0, 0, Infinity].map((fill) =>
    new Float32Array(count).fill(fill),
  );
  const materials = new Array<Material | undefined>(count).fill(undefined);

  function triangle(a: Dot, b: Dot, c: Dot, material: Material): void {
    const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    if (area >= 0) return;
    const [left, top] = [Math.min(a.x, b.x, c.x), Math.min(a.y, b.y, c.y)];
    const right = Math.min(SKETCH_SIZE - 1, Math.max(a.x, b.x, c.x));
    const bottom = Math.min(SKETCH_SIZE - 1, Math.max(a.y, b.y, c.y));
    for (let y = Math.max(0, Math.ceil(top)); y <= bottom; y++) {
      for (let x = Math.max(0, Math.ceil(left)); x <= right; x++) {
        const ofB = ((x - a.x) * (c.y - a.y) - (c.x - a.x) * (y - a.y)) / area;
        const ofC = ((b.x - a.x) * (y - a.y) - (x - a.x) * (b.y - a.y)) / area;
        const ofA = 1 - ofB - ofC;
        const at = y * SKETCH_SIZE + x;
        const depth = ofA * a.depth + ofB * b.depth + ofC * c.depth;
        if (Math.min(ofA, ofB, ofC) < -1e-6 || depth >= depths[at]) continue;
        depths[at] = depth;
        materials[at] = material;
        us[at] = ofA * a.u + ofB * b.u + ofC * c.u;
        vs[at] = ofA * a.v + ofB * b.v + ofC * c.v;
        lights[at] = ofA * a.light + ofB * b.light + ofC * c.light;
      }
    }
  }

  const project = projection(mesh, view);
  for (const { corners, material } of mesh.faces) {
    const dots = corners.map(project);
    for (let at = 2; at < dots.length; at++) triangle(dots[0], dots[at - 1], dots[at], material);
  }
  return { materials, us, vs, lights };
}

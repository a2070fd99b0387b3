import { mat4 } from "gl-matrix";
import { type LandblockId, landblockAt, landblockOf } from "../geometry/cell-id.ts";
import { rebase } from "../geometry/position.ts";
import { rotate } from "../geometry/quaternion.ts";
import { DEGREE } from "../geometry/scalar.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { copyVector, UP, type Vec3, vec3, ZERO } from "../geometry/vector.ts";
import type { Camera } from "./scene.ts";
import type { ScreenRect } from "./screen-rect.ts";

export const NEAR_PLANE = 0.15;
export const FAR_PLANE = 5000;
const FORWARD = vec3(0, 1, 0);

/** The camera as matrices. Everything is drawn in the coordinates of the camera's landblock. */
export class View {
  landblock = landblockAt(0, 0);
  readonly eye = vec3();
  aspect = 1;
  /** From that landblock to clip space. */
  readonly matrix = mat4.create();
  readonly #look = mat4.create();
  readonly #axis = vec3();
  readonly #from = new Float64Array(3);
  readonly #to = new Float64Array(3);
  readonly #up = new Float64Array(3);

  aim({ position, fieldOfView }: Camera, aspect: number): void {
    this.landblock = landblockOf(position.cell);
    this.aspect = aspect;
    copyVector(position.origin, this.eye);
    store(this.eye, ZERO, this.#from);
    store(this.eye, rotate(position.orientation, FORWARD, this.#axis), this.#to);
    store(ZERO, rotate(position.orientation, UP, this.#axis), this.#up);
    mat4.lookAt(this.#look, this.#from, this.#to, this.#up);
    mat4.perspective(this.matrix, fieldOfView * DEGREE, aspect, NEAR_PLANE, FAR_PLANE);
    mat4.multiply(this.matrix, this.matrix, this.#look);
  }

  /** Stretches one part of the picture over the whole of it. */
  zoomTo({ left, right, bottom, top }: ScreenRect): void {
    const zoom = mat4.ortho(this.#look, left, right, bottom, top, 1, -1);
    mat4.multiply(this.matrix, zoom, this.matrix);
  }

  /** Where another landblock's corner is. */
  offsetOf(landblock: LandblockId, out: Vec3): Vec3 {
    return rebase(ZERO, landblock, this.landblock, out);
  }
}

function store(a: Vec3, b: Vec3, sum: Float64Array): void {
  sum[0] = a.x + b.x;
  sum[1] = a.y + b.y;
  sum[2] = a.z + b.z;
}

/** The four sides of what can be seen through a part of the screen. */
export class Frustum {
  readonly #planes = new Float64Array(16);

  set({ matrix }: View, rect: ScreenRect): void {
    const planes = this.#planes;
    for (let column = 0; column < 4; column++) {
      const x = matrix[column * 4];
      const y = matrix[column * 4 + 1];
      const w = matrix[column * 4 + 3];
      planes[column] = x - rect.left * w;
      planes[4 + column] = rect.right * w - x;
      planes[8 + column] = y - rect.bottom * w;
      planes[12 + column] = rect.top * w - y;
    }
    for (let at = 0; at < 16; at += 4) {
      const length = Math.sqrt(planes[at] ** 2 + planes[at + 1] ** 2 + planes[at + 2] ** 2);
      for (let column = 0; column < 4; column++) planes[at + column] /= length;
    }
  }

  touches(sphere: Sphere): boolean {
    const planes = this.#planes;
    const { x, y, z } = sphere.centre;
    for (let at = 0; at < 16; at += 4) {
      const inside = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3];
      if (inside < -sphere.radius) return false;
    }
    return true;
  }
}

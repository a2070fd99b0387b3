import { landblockOf } from "../../geometry/cell-id.ts";
import { toParent } from "../../geometry/frame.ts";
import { type Position, rebase } from "../../geometry/position.ts";
import { unrotate } from "../../geometry/quaternion.ts";
import { DEGREE } from "../../geometry/scalar.ts";
import { subtract, type Vec3, vec3 } from "../../geometry/vector.ts";
import type { Camera } from "../../render/scene.ts";

/** Metres. A shape with a corner nearer than this is left out. */
const NEAREST = 0.3;

/** A point of the picture, in CSS pixels. */
export interface Dot {
  x: number;
  y: number;
  depth: number;
  pixelsPerMetre: number;
}

const seen = vec3();
const dot: Dot = { x: 0, y: 0, depth: 0, pixelsPerMetre: 0 };

/** Draws flat shapes of the world on a 2D canvas, as a camera sees them. */
export class Sketch {
  readonly pen: CanvasRenderingContext2D;
  width = 0;
  height = 0;
  #camera: Position | undefined;
  #focalLength = 1;

  constructor(canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  begin({ position, fieldOfView }: Camera): void {
    const { canvas } = this.pen;
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    const width = Math.round(this.width * devicePixelRatio);
    const height = Math.round(this.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.pen.reset();
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.#camera = position;
    this.#focalLength = this.height / 2 / Math.tan((fieldOfView * DEGREE) / 2);
  }

  /** A point in the axes of `at`. Undefined if it is behind the camera. The next call reuses the dot. */
  project(at: Position, point: Vec3): Dot | undefined {
    const camera = this.#camera as Position;
    rebase(toParent(at, point, seen), landblockOf(at.cell), landblockOf(camera.cell), seen);
    unrotate(camera.orientation, subtract(seen, camera.origin, seen), seen);
    if (!(seen.y > NEAREST)) return undefined;
    dot.depth = seen.y;
    dot.pixelsPerMetre = this.#focalLength / seen.y;
    dot.x = this.width / 2 + seen.x * dot.pixelsPerMetre;
    dot.y = this.height / 2 - seen.z * dot.pixelsPerMetre;
    return dot;
  }

  /** Makes a polygon the pen's path. Gives its area: positive if its corners are seen anticlockwise. */
  trace(at: Position, corners: readonly Vec3[]): number {
    this.pen.beginPath();
    let area = 0;
    let { x, y } = this.project(at, corners[corners.length - 1]) ?? dot;
    for (const corner of corners) {
      const next = this.project(at, corner);
      if (!next) return 0;
      this.pen.lineTo(next.x, next.y);
      area += (next.x * y - x * next.y) / 2;
      ({ x, y } = next);
    }
    this.pen.closePath();
    return area;
  }
}

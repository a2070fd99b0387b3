import type { Frame } from "../../geometry/frame.ts";
import { quat } from "../../geometry/quaternion.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { add, type Vec3, vec3 } from "../../geometry/vector.ts";
import type { Device } from "../gpu/device.ts";
import { FloatTable } from "../gpu/float-textures.ts";
import type { Level } from "../looks/look.ts";
import { Frustum } from "../view.ts";
import { isBillboard, turnToEye } from "./billboard.ts";
import { BlendQueue, Queue } from "./queue.ts";

/** A packed pose is an origin, a quaternion with w last, and a scale. */
export const FLOATS_PER_POSE = 10;
const FLOATS_PER_INSTANCE = 16;

export function packPose(frame: Frame, scale: Vec3, poses: Float32Array, at: number): void {
  const { origin, orientation } = frame;
  poses[at] = origin.x;
  poses[at + 1] = origin.y;
  poses[at + 2] = origin.z;
  poses[at + 3] = orientation.x;
  poses[at + 4] = orientation.y;
  poses[at + 5] = orientation.z;
  poses[at + 6] = orientation.w;
  poses[at + 7] = scale.x;
  poses[at + 8] = scale.y;
  poses[at + 9] = scale.z;
}

/** A room's lighting is the place of its lights in the frame's table, which is never negative. */
export const Lighting = { outdoors: -1, sky: -2 } as const;
/** Leaves a material's own luminosity or diffuse value in force. */
export const OWN = -1;

/** Round a run of meshes, so that one test can pass over them all. */
export interface Extent extends Sphere {
  /** None of them is drawn for an eye further than this from the centre. */
  readonly range: number;
}

/** What a run of instances have in common. */
export class Style {
  /** Where their landblock's corner is. */
  readonly offset = vec3();
  queue = new Queue();
  frustum = new Frustum();
  lighting: number = Lighting.outdoors;
  /** The object that they are parts of, for picking. Zero for none. */
  owner = 0;
  opacity = 1;
  /** The row of the dye table that colours whatever of them is dyed. */
  palette = 0;
  luminosity = OWN;
  diffuse = OWN;
  readonly scroll = { u: 0, v: 0 };
}

/** Every mesh in view this frame, with where it stands, as shaders/meshes.vert reads it. */
export class Instances {
  readonly table: FloatTable;
  readonly cut = new Queue();
  readonly blended = new BlendQueue();
  /** By instance. */
  readonly owners: number[] = [];
  readonly eye: Vec3;
  readonly #bounds: Sphere = { centre: vec3(), radius: 0 };
  readonly #sight = vec3();
  readonly #orientation = quat();

  constructor(device: Device, eye: Vec3) {
    this.table = new FloatTable(device);
    this.eye = eye;
  }

  clear(): void {
    this.table.length = 0;
    this.cut.count = 0;
    this.blended.clear();
  }

  /** False if nothing within the extent can be in view. */
  mayShow({ centre, radius, range }: Extent, { offset, frustum }: Style): boolean {
    const bounds = this.#bounds;
    add(centre, offset, bounds.centre);
    bounds.radius = radius;
    const { x, y, z } = bounds.centre;
    const { eye } = this;
    const apart = (x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2;
    return apart < range * range && frustum.touches(bounds);
  }

  queue(level: Level, poses: Float32Array, at: number, style: Style): void {
    if (!level.all || !(style.opacity > 0)) return;
    const instance = this.write(level, poses, at, style);
    const isFading = style.opacity < 1;
    if (!isFading) this.queueSolid(level, instance, style);
    const blended = isFading ? level.all : level.blended;
    if (!blended) return;
    const { x, y, z } = this.#sightOf(instance * FLOATS_PER_INSTANCE);
    this.blended.push(blended, instance, (Math.sqrt(x * x + y * y + z * z) * 100) | 0);
  }

  /** Queues the pieces that hide what is behind them. */
  queueSolid({ opaque, cut }: Level, instance: number, style: Style): void {
    style.queue.push(opaque, instance);
    if (cut) this.cut.push(cut, instance);
  }

  /** Stores an instance without queueing it, and returns its number. */
  write(level: Level, poses: Float32Array, at: number, style: Style): number {
    const start = this.table.reserve(FLOATS_PER_INSTANCE);
    const { values } = this.table;
    values[start] = poses[at] + style.offset.x;
    values[start + 1] = poses[at + 1] + style.offset.y;
    values[start + 2] = poses[at + 2] + style.offset.z;
    // Two in one float, since a fifth texel would add a quarter to every frame's upload.
    values[start + 3] = (style.palette << 8) | (Math.min(style.opacity, 1) * 255 + 0.5);
    for (let index = 3; index < FLOATS_PER_POSE; index++)
      values[start + 1 + index] = poses[at + index];
    values[start + 11] = style.lighting;
    values[start + 12] = style.scroll.u;
    values[start + 13] = style.scroll.v;
    values[start + 14] = style.luminosity;
    values[start + 15] = style.diffuse;
    if (isBillboard(level.billboard)) this.#turn(level.billboard, start);
    const instance = start / FLOATS_PER_INSTANCE;
    this.owners[instance] = style.owner;
    return instance;
  }

  /** From the eye to the instance that was written at `start`. */
  #sightOf(start: number): Vec3 {
    const { values } = this.table;
    const sight = this.#sight;
    sight.x = values[start] - this.eye.x;
    sight.y = values[start + 1] - this.eye.y;
    sight.z = values[start + 2] - this.eye.z;
    return sight;
  }

  #turn(mode: number, start: number): void {
    const { values } = this.table;
    const at = start + 4;
    const turned = this.#orientation;
    turned.x = values[at];
    turned.y = values[at + 1];
    turned.z = values[at + 2];
    turned.w = values[at + 3];
    turnToEye(mode, this.#sightOf(start), turned);
    values[at] = turned.x;
    values[at + 1] = turned.y;
    values[at + 2] = turned.z;
    values[at + 3] = turned.w;
  }
}

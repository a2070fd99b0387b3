import type { Emitter } from "../../game/effects/particles/emitter.ts";
import { Glimpse } from "../../game/effects/particles/particle.ts";
import { combine, type Frame } from "../../geometry/frame.ts";
import type { Sphere } from "../../geometry/shapes.ts";
import { add, copyVector, distance, type Vec3, vec3 } from "../../geometry/vector.ts";
import { unpackFrame } from "../../motion/animation/packed-frames.ts";
import { FLOATS_PER_POSE, type Instances, packPose, type Style } from "../batching/instances.ts";
import { Queue } from "../batching/queue.ts";
import { type Level, type Look, levelAt } from "../looks/look.ts";
import type { Looks } from "../looks/looks.ts";
import type { Lease } from "../looks/pool.ts";
import type { Actor } from "../scene.ts";

const KEPT_BYTES = 32 << 20;
/** Of opacity: less than one step of an eight-bit colour. */
const FAINTEST = 1 / 255;

/** Turns emitters into instances. They are not sorted, so they cost one call for each texture page. */
export class Particles {
  readonly queue = new Queue();
  readonly #looks: Looks;
  readonly #instances: Instances;
  readonly #eye: Vec3;
  /** By GfxObj, the oldest first. */
  readonly #leases = new Map<number, Lease<Look>>();
  readonly #glimpse = new Glimpse();
  readonly #bounds: Sphere = { centre: vec3(), radius: 0 };
  readonly #pose = new Float32Array(FLOATS_PER_POSE);

  constructor(looks: Looks, instances: Instances, eye: Vec3) {
    this.#looks = looks;
    this.#instances = instances;
    this.#eye = eye;
  }

  /** Changes the style's opacity. Solid pieces go to its queue, and hide what is behind them. */
  gather(emitter: Emitter, style: Style): void {
    const look = this.#lookFor(emitter);
    if (!look) return;
    const glimpse = this.#glimpse;
    const bounds = this.#bounds;
    for (let index = 0; index < emitter.count; index++) {
      emitter.show(index, glimpse);
      add(glimpse.frame.origin, style.offset, bounds.centre);
      bounds.radius = look.reach * glimpse.scale.x;
      if (glimpse.opacity < FAINTEST || !style.frustum.touches(bounds)) continue;
      const level = levelAt(look, (100 * distance(bounds.centre, this.#eye)) | 0);
      if (!level.all) continue;
      const instance = this.#write(level, style);
      if (glimpse.opacity === 1) this.#instances.queueSolid(level, instance, style);
      this.queue.push(glimpse.opacity === 1 ? level.blended : level.all, instance);
    }
  }

  /** A sky object's parts and particles. They act at the origin, and are drawn `within` its frame. */
  gatherInSky(actor: Actor, within: Frame, style: Style, queue: Queue): void {
    const glimpse = this.#glimpse;
    const { parts } = actor.model;
    const { opacity } = style;
    for (let index = 0; index < parts.length && actor.opacity > 0; index++) {
      const level = this.#look(parts[index].mesh.id)?.levels[0];
      combine(within, unpackFrame(actor.pose(), index, glimpse.frame), glimpse.frame);
      copyVector(parts[index].scale, glimpse.scale);
      glimpse.opacity = opacity;
      if (level) queue.push(level.all, this.#write(level, style));
    }
    for (const emitter of actor.emitters ?? []) {
      const level = this.#lookFor(emitter)?.levels[0];
      for (let index = 0; level && index < emitter.count; index++) {
        emitter.show(index, glimpse);
        combine(within, glimpse.frame, glimpse.frame);
        queue.push(level.all, this.#write(level, style));
      }
    }
  }

  /** Gives up all but the newest looks that fit. One that is still needed is asked for again. */
  trim(keptBytes: number): void {
    let bytes = 0;
    for (const lease of this.#leases.values()) bytes += lease.bytes;
    for (const [oldest, lease] of this.#leases) {
      if (bytes <= keptBytes) break;
      bytes -= lease.bytes;
      this.#leases.delete(oldest);
      this.#looks.release(lease);
    }
  }

  /** Undefined while it loads. */
  #look(gfxObj: number): Look | undefined {
    return (this.#leases.get(gfxObj) ?? this.#acquire(gfxObj)).value;
  }

  #lookFor(emitter: Emitter): Look | undefined {
    const look = emitter.mesh ? this.#look(emitter.mesh) : undefined;
    if (look && emitter.count > 0) emitter.follow();
    return look;
  }

  #write(level: Level, style: Style): number {
    const { frame, scale, opacity } = this.#glimpse;
    style.opacity = opacity;
    packPose(frame, scale, this.#pose, 0);
    return this.#instances.write(level, this.#pose, 0, style);
  }

  #acquire(gfxObj: number): Lease<Look> {
    const lease = this.#looks.acquire({ kind: "part", gfxObj });
    this.#leases.set(gfxObj, lease);
    void lease.loaded.then(() => this.trim(KEPT_BYTES));
    return lease;
  }
}

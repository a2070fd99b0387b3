import type { Frame } from "../geometry/frame.ts";
import { compose, quat, rotate } from "../geometry/quaternion.ts";
import type { Sphere } from "../geometry/shapes.ts";
import { distance, type Vec3, vec3 } from "../geometry/vector.ts";
import type { Cell } from "../world/cell.ts";
import type { Placement } from "../world/landblock.ts";
import { isAnimated, type Part } from "../world/model.ts";
import { extentOf } from "./batching/extent.ts";
import {
  type Extent,
  FLOATS_PER_POSE,
  type Instances,
  packPose,
  type Style,
} from "./batching/instances.ts";
import type { PartRequest } from "./loading/look-plan.ts";
import { type Level, type Look, levelAt } from "./looks/look.ts";
import type { Looks } from "./looks/looks.ts";
import type { Lease } from "./looks/pool.ts";

const offset = vec3();
const spot = vec3();
const turn = quat();
const bounds: Sphere = { centre: vec3(), radius: 0 };
const FULL_SIZE = vec3(1, 1, 1);
const LIKELY_IN_DETAIL = 100;

// What is kept of each part, so that culling it need not visit its look: its radius, and between
// which distances its level holds. Those of a part whose look has not come hold nowhere.
const RADIUS = 0;
const NEAREST = 1;
const FURTHEST = 2;
const FLOATS_PER_SIGHTING = 3;

/** Packs where one part of an object is. The object's scale spreads its parts as well as sizing them. */
export function packPart(
  object: { readonly frame: Frame; readonly scale: number },
  part: Part,
  within: Frame,
  poses: Float32Array,
  at: number,
): void {
  const { origin, orientation } = object.frame;
  rotate(orientation, within.origin, offset);
  compose(orientation, within.orientation, turn);
  poses[at] = origin.x + offset.x * object.scale;
  poses[at + 1] = origin.y + offset.y * object.scale;
  poses[at + 2] = origin.z + offset.z * object.scale;
  poses[at + 3] = turn.x;
  poses[at + 4] = turn.y;
  poses[at + 5] = turn.z;
  poses[at + 6] = turn.w;
  poses[at + 7] = part.scale.x * object.scale;
  poses[at + 8] = part.scale.y * object.scale;
  poses[at + 9] = part.scale.z * object.scale;
}

/** Meshes that never move, packed so that thousands can be culled each frame. */
export class Props {
  /** How many placements it was made from. */
  readonly size: number;
  readonly #looks: Looks;
  readonly #leases: Lease<Look>[] = [];
  /** By placement, the index of its first part, or -1 if it has none. */
  readonly #firstParts: number[] = [];
  readonly #poses: Float32Array;
  readonly #sightings: Float32Array;
  /** By part. Undefined where there is nothing to draw. */
  readonly #levels: (Level | undefined)[];
  /** Known once it has loaded. */
  #extent: Extent | undefined;

  private constructor(looks: Looks, size: number, parts: number) {
    this.size = size;
    this.#looks = looks;
    this.#poses = new Float32Array(parts * FLOATS_PER_POSE);
    this.#sightings = new Float32Array(parts * FLOATS_PER_SIGHTING);
    this.#levels = new Array(parts).fill(undefined);
  }

  /** Leaves out animated statics, which come as actors. */
  static of(looks: Looks, all: readonly Placement[], kind: PartRequest["kind"]): Props {
    const placements = kind === "shell" ? all : all.filter(({ model }) => !isAnimated(model));
    const parts = placements.reduce((count, { model }) => count + model.parts.length, 0);
    const props = new Props(looks, all.length, parts);
    for (const placement of placements) {
      const { parts, restingFrames } = placement.model;
      props.#firstParts.push(parts.length > 0 ? props.#leases.length : -1);
      for (const [index, part] of parts.entries()) {
        const at = props.#leases.length * FLOATS_PER_POSE;
        packPart(placement, part, restingFrames[index], props.#poses, at);
        props.#leases.push(looks.acquire({ kind, gfxObj: part.mesh.id }));
      }
    }
    return props.#awaitLooks();
  }

  static walls(looks: Looks, cell: Cell): Props {
    const props = new Props(looks, 0, 1);
    packPose(cell.frame, FULL_SIZE, props.#poses, 0);
    props.#leases.push(looks.acquire({ kind: "room", ...cell.decor }));
    return props.#awaitLooks();
  }

  /** Whether every look has come, or has failed for good. */
  get isLoaded(): boolean {
    return this.#extent !== undefined;
  }

  /**
   * Whether a placement is drawn at its nearest level. One that could not be read counts as so, and
   * so does a near one that is loading: the rooms behind its doorways then load along with it.
   */
  isAtFullDetail(placement: number, eye: Vec3): boolean {
    const part = this.#firstParts[placement];
    if (part < 0) return true;
    const { value: look, isLoading } = this.#leases[part];
    if (!look && !isLoading) return true;
    const at = part * FLOATS_PER_POSE;
    spot.x = this.#poses[at];
    spot.y = this.#poses[at + 1];
    spot.z = this.#poses[at + 2];
    return (
      distance(spot, eye) / (this.#poses[at + 9] || 1) < (look?.levels[0].range ?? LIKELY_IN_DETAIL)
    );
  }

  /** Queues each part that is in view, at the level that its distance calls for. */
  gather(instances: Instances, style: Style): void {
    if (this.#extent && !instances.mayShow(this.#extent, style)) return;
    const poses = this.#poses;
    const sightings = this.#sightings;
    const levels = this.#levels;
    const { offset, frustum } = style;
    const { eye } = instances;
    const { centre } = bounds;
    for (let part = 0; part < levels.length; part++) {
      const at = part * FLOATS_PER_POSE;
      const sighting = part * FLOATS_PER_SIGHTING;
      centre.x = poses[at] + offset.x;
      centre.y = poses[at + 1] + offset.y;
      centre.z = poses[at + 2] + offset.z;
      const apart = (centre.x - eye.x) ** 2 + (centre.y - eye.y) ** 2 + (centre.z - eye.z) ** 2;
      // A model that is scaled up keeps its detail further off.
      const away = Math.sqrt(apart) / (poses[at + 9] || 1);
      if (away < sightings[sighting + NEAREST] || away >= sightings[sighting + FURTHEST]) {
        this.#chooseLevel(part, (100 * away) | 0);
      }
      const level = levels[part];
      bounds.radius = sightings[sighting + RADIUS];
      if (level && frustum.touches(bounds)) instances.queue(level, poses, at, style);
    }
  }

  dispose(): void {
    for (const lease of this.#leases) this.#looks.release(lease);
  }

  #chooseLevel(part: number, centimetres: number): void {
    const look = this.#leases[part].value;
    if (!look) return;
    const level = levelAt(look, centimetres);
    const poses = this.#poses;
    const at = part * FLOATS_PER_POSE;
    const sighting = part * FLOATS_PER_SIGHTING;
    let nearest = 0;
    for (let rank = 0; look.levels[rank] !== level; rank++) {
      nearest = Math.max(nearest, look.levels[rank].range);
    }
    this.#levels[part] = level.all && level;
    this.#sightings[sighting + RADIUS] =
      look.reach * Math.max(poses[at + 7], poses[at + 8], poses[at + 9]);
    this.#sightings[sighting + NEAREST] = nearest;
    this.#sightings[sighting + FURTHEST] = level.range;
  }

  #awaitLooks(): this {
    const awaited = new Set(this.#leases.filter(({ value }) => !value).map(({ loaded }) => loaded));
    void Promise.all(awaited).then(() => {
      this.#extent = extentOf(
        this.#leases.map(({ value }) => value),
        this.#poses,
      );
    });
    return this;
  }
}

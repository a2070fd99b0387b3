import { isIndoors } from "../../geometry/cell-id.ts";
import { toParent } from "../../geometry/frame.ts";
import { add, distanceSquared, type Vec3, vec3 } from "../../geometry/vector.ts";
import type { Light } from "../../world/model.ts";
import type { Actor } from "../scene.ts";

/** As in shaders/frame.glsl. */
export const MOST_MOVING_LIGHTS = 6;
const FLOATS_PER_LIGHT = 8;
/** Retail's: a light reaches this many times its falloff. */
export const LIGHT_REACH = 1.3;

/** The nearest lights that objects carry, as the `Frame` block holds them. */
export class MovingLights {
  readonly values = new Float32Array(MOST_MOVING_LIGHTS * FLOATS_PER_LIGHT);
  count = 0;
  readonly #eye: Vec3;
  /** Each one's distance from the eye, squared. */
  readonly #distances = new Float64Array(MOST_MOVING_LIGHTS);
  readonly #spot = vec3();

  constructor(eye: Vec3) {
    this.#eye = eye;
  }

  /** `offset` is where the actor's landblock is. */
  add(actor: Actor, light: Light, offset: Vec3): void {
    const { origin, colour, intensity, falloff } = light;
    const spot = this.#spot;
    spot.x = origin.x * actor.scale;
    spot.y = origin.y * actor.scale;
    spot.z = origin.z * actor.scale;
    add(toParent(actor.root?.() ?? actor.position, spot, spot), offset, spot);
    const slot = this.#freeSlot();
    if (slot < 0) return;
    const { values } = this;
    const at = slot * FLOATS_PER_LIGHT;
    values[at] = spot.x;
    values[at + 1] = spot.y;
    values[at + 2] = spot.z;
    // The sign keeps a lamp indoors from lighting the street, and one outdoors from lighting rooms.
    values[at + 3] = falloff * LIGHT_REACH * (isIndoors(actor.position.cell) ? 1 : -1);
    values[at + 4] = (colour >> 16) / 0xff;
    values[at + 5] = ((colour >> 8) & 0xff) / 0xff;
    values[at + 6] = (colour & 0xff) / 0xff;
    values[at + 7] = intensity;
  }

  /** For a light at the spot: an unused one, or that of the furthest if it is nearer, or else -1. */
  #freeSlot(): number {
    const distances = this.#distances;
    const distance = distanceSquared(this.#spot, this.#eye);
    let slot = 0;
    if (this.count < MOST_MOVING_LIGHTS) {
      slot = this.count++;
    } else {
      for (let index = 1; index < this.count; index++) {
        if (distances[index] > distances[slot]) slot = index;
      }
      if (distances[slot] <= distance) return -1;
    }
    distances[slot] = distance;
    return slot;
  }
}

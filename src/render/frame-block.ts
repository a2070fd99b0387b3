import { landblockOf } from "../geometry/cell-id.ts";
import { rebase } from "../geometry/position.ts";
import { type Vec3, vec3 } from "../geometry/vector.ts";
import { MOST_MOVING_LIGHTS, type MovingLights } from "./particles/moving-lights.ts";
import type { Scene } from "./scene.ts";
import type { Atmosphere } from "./sky/atmosphere.ts";
import { FAR_PLANE, NEAR_PLANE, type View } from "./view.ts";

/** Retail's, above the player's feet. */
const LANTERN_HEIGHT = 2;
/** Shaders get the clock modulo this, since a float cannot hold years to the millisecond. */
const CLOCK_PERIOD = 1000 * Math.PI;

/** The values of the `Frame` block in shaders/frame.glsl, in its order. */
export class FrameBlock {
  readonly values = new Float32Array(44 + MOST_MOVING_LIGHTS * 8);
  readonly #lantern = vec3();

  fill(view: View, scene: Scene, air: Atmosphere, isPicking: boolean): Float32Array {
    const { values } = this;
    const { cell, origin } = scene.lantern;
    rebase(origin, landblockOf(cell), view.landblock, this.#lantern).z += LANTERN_HEIGHT;
    values.set(view.matrix);
    this.#put(16, view.eye)[19] = scene.time % CLOCK_PERIOD;
    this.#put(20, air.towardsSun)[23] = Number(isPicking);
    this.#put(24, air.sunColour)[27] = air.fogStart;
    this.#put(28, air.ambientColour)[31] = air.ambientLevel;
    this.#put(32, air.fogColour)[35] = Math.max(air.fogEnd, air.fogStart + 1);
    this.#put(36, this.#lantern)[39] = view.aspect;
    values[40] = NEAR_PLANE;
    values[41] = FAR_PLANE;
    return values;
  }

  light({ count, values }: MovingLights): void {
    this.values[42] = count;
    this.values.set(values, 44);
  }

  #put(at: number, { x, y, z }: Vec3): Float32Array {
    this.values[at] = x;
    this.values[at + 1] = y;
    this.values[at + 2] = z;
    return this.values;
  }
}

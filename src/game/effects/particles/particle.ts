import { type Frame, frame } from "../../../geometry/frame.ts";
import { compose, copyQuat, quat } from "../../../geometry/quaternion.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { vec3 } from "../../../geometry/vector.ts";
import type { EffectClock } from "../clock.ts";

/** How one particle looks at one moment. */
export class Glimpse {
  readonly frame = frame();
  readonly scale = vec3();
  opacity = 1;
}

const turn = quat();

/**
 * All that is decided at a particle's birth. Nothing moves it after that: where it is follows from
 * its age, and each of retail's twelve motions is a choice of these terms.
 */
export class Particle {
  bornAt: Seconds = 0;
  lifespan: Seconds = 0;
  /** Where its emitter's part was then. */
  readonly birthplace = frame();
  readonly offset = vec3();
  readonly velocity = vec3();
  /** Multiplies the square of its age. */
  readonly pull = vec3();
  /** Along each axis it swings this far, as the cosine of its age times `swingRate`. */
  readonly swing = vec3();
  readonly swingRate = vec3();
  /** How far the northward swing is behind the others, in radians. */
  lag = 0;
  /** Radians a second, about its own axes. */
  readonly spin = vec3();
  readonly scale = { start: 1, end: 1 };
  readonly translucency = { start: 0, end: 0 };

  /** Written out, because numbers passed to helpers would be boxed for every particle. */
  show(base: Frame, clock: EffectClock, out: Glimpse): void {
    const { offset, velocity, pull, swing, swingRate, spin, scale, translucency } = this;
    const { origin, orientation } = out.frame;
    const age = clock.now - this.bornAt;
    origin.x = base.origin.x + offset.x + (velocity.x + pull.x * age) * age;
    origin.y = base.origin.y + offset.y + (velocity.y + pull.y * age) * age;
    origin.z = base.origin.z + offset.z + (velocity.z + pull.z * age) * age;
    if (swing.x !== 0) origin.x += swing.x * Math.cos(swingRate.x * age);
    if (swing.y !== 0) origin.y += swing.y * Math.cos(swingRate.y * age - this.lag);
    if (swing.z !== 0) origin.z += swing.z * Math.cos(swingRate.z * age);

    const rate = Math.sqrt(spin.x * spin.x + spin.y * spin.y + spin.z * spin.z);
    if (rate > 0) {
      const share = Math.sin((rate * age) / 2) / rate;
      turn.w = Math.cos((rate * age) / 2);
      turn.x = spin.x * share;
      turn.y = spin.y * share;
      turn.z = spin.z * share;
      compose(base.orientation, turn, orientation);
    } else {
      copyQuat(base.orientation, orientation);
    }

    const spent = age < this.lifespan ? age / this.lifespan : 1;
    out.scale.x = scale.start + (scale.end - scale.start) * spent;
    out.scale.y = out.scale.x;
    out.scale.z = out.scale.x;
    out.opacity = 1 - translucency.start - (translucency.end - translucency.start) * spent;
  }
}

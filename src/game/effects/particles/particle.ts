import { type Frame, frame } from "../../../geometry/frame.ts";
import { compose, quat } from "../../../geometry/quaternion.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { type Vec3, vec3 } from "../../../geometry/vector.ts";
import type { EffectClock } from "../clock.ts";

/** How one particle looks at one moment. */
export class Glimpse {
  readonly frame = frame();
  readonly scale = vec3();
  opacity = 1;
}

/**
 * All that is decided at a particle's birth. Nothing moves it after that: where it is follows from
 * its age, and each of retail's twelve motions is a choice of these terms.
 */
export class Lot {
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
}

// Where each term of a lot begins.
const BORN_AT = 0;
const LIFESPAN = 1;
const ORIGIN = 2;
const ORIENTATION = 5;
const OFFSET = 9;
const VELOCITY = 12;
const PULL = 15;
const SWING = 18;
const SWING_RATE = 21;
const LAG = 24;
const SPIN = 25;
const SCALE = 28;
const TRANSLUCENCY = 30;
const TERMS = 32;

const turn = quat();
const birthplace = frame();

/** A lot, packed. As objects it would be scattered over forty places, and thousands are read each frame. */
export class Particle {
  readonly #terms = new Float64Array(TERMS);

  begin(lot: Lot): void {
    const terms = this.#terms;
    const { origin, orientation } = lot.birthplace;
    terms[BORN_AT] = lot.bornAt;
    terms[LIFESPAN] = lot.lifespan;
    this.#put(ORIGIN, origin);
    terms[ORIENTATION] = orientation.x;
    terms[ORIENTATION + 1] = orientation.y;
    terms[ORIENTATION + 2] = orientation.z;
    terms[ORIENTATION + 3] = orientation.w;
    this.#put(OFFSET, lot.offset);
    this.#put(VELOCITY, lot.velocity);
    this.#put(PULL, lot.pull);
    this.#put(SWING, lot.swing);
    this.#put(SWING_RATE, lot.swingRate);
    terms[LAG] = lot.lag;
    this.#put(SPIN, lot.spin);
    terms[SCALE] = lot.scale.start;
    terms[SCALE + 1] = lot.scale.end;
    terms[TRANSLUCENCY] = lot.translucency.start;
    terms[TRANSLUCENCY + 1] = lot.translucency.end;
  }

  isAlive({ stepped }: EffectClock): boolean {
    return stepped - this.#terms[BORN_AT] < this.#terms[LIFESPAN];
  }

  /** Moves its birthplace, into another landblock's coordinates. */
  shift({ x, y }: Vec3): void {
    this.#terms[ORIGIN] += x;
    this.#terms[ORIGIN + 1] += y;
  }

  /** Within `parent`, or else within its birthplace. Written out, since helpers would box its numbers. */
  show(parent: Frame | undefined, clock: EffectClock, out: Glimpse): void {
    const t = this.#terms;
    const base = parent ?? this.#birthplace();
    const { origin, orientation } = out.frame;
    const age = clock.now - t[BORN_AT];
    origin.x = base.origin.x + t[OFFSET] + (t[VELOCITY] + t[PULL] * age) * age;
    origin.y = base.origin.y + t[OFFSET + 1] + (t[VELOCITY + 1] + t[PULL + 1] * age) * age;
    origin.z = base.origin.z + t[OFFSET + 2] + (t[VELOCITY + 2] + t[PULL + 2] * age) * age;
    if (t[SWING] !== 0) origin.x += t[SWING] * Math.cos(t[SWING_RATE] * age);
    if (t[SWING + 1] !== 0) origin.y += t[SWING + 1] * Math.cos(t[SWING_RATE + 1] * age - t[LAG]);
    if (t[SWING + 2] !== 0) origin.z += t[SWING + 2] * Math.cos(t[SWING_RATE + 2] * age);

    const rate = Math.sqrt(t[SPIN] ** 2 + t[SPIN + 1] ** 2 + t[SPIN + 2] ** 2);
    const share = rate > 0 ? Math.sin((rate * age) / 2) / rate : 0;
    turn.w = rate > 0 ? Math.cos((rate * age) / 2) : 1;
    turn.x = t[SPIN] * share;
    turn.y = t[SPIN + 1] * share;
    turn.z = t[SPIN + 2] * share;
    compose(base.orientation, turn, orientation);

    const spent = age < t[LIFESPAN] ? age / t[LIFESPAN] : 1;
    out.scale.x = t[SCALE] + (t[SCALE + 1] - t[SCALE]) * spent;
    out.scale.y = out.scale.x;
    out.scale.z = out.scale.x;
    out.opacity = 1 - t[TRANSLUCENCY] - (t[TRANSLUCENCY + 1] - t[TRANSLUCENCY]) * spent;
  }

  #put(at: number, { x, y, z }: Vec3): void {
    this.#terms[at] = x;
    this.#terms[at + 1] = y;
    this.#terms[at + 2] = z;
  }

  #birthplace(): Frame {
    const terms = this.#terms;
    const { origin, orientation } = birthplace;
    origin.x = terms[ORIGIN];
    origin.y = terms[ORIGIN + 1];
    origin.z = terms[ORIGIN + 2];
    orientation.x = terms[ORIENTATION];
    orientation.y = terms[ORIENTATION + 1];
    orientation.z = terms[ORIENTATION + 2];
    orientation.w = terms[ORIENTATION + 3];
    return birthplace;
  }
}

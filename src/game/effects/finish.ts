import type { Seconds } from "../../geometry/scalar.ts";
import type { EffectClock } from "./clock.ts";

/** A value that moves evenly from `start` to `end`, beginning now, and stays there. */
export class Ramp {
  readonly #clock: EffectClock;
  readonly #endsAt: Seconds;
  readonly #end: number;
  readonly #rate: number;

  constructor(clock: EffectClock, course: { start: number; end: number; seconds: Seconds }) {
    const { start, end, seconds } = course;
    this.#clock = clock;
    this.#endsAt = clock.stepped + Math.max(0, seconds);
    this.#end = end;
    this.#rate = seconds > 0 ? (end - start) / seconds : 0;
  }

  get value(): number {
    return this.#end - this.#rate * Math.max(0, this.#endsAt - this.#clock.now);
  }
}

/** Pictures sliding over a surface, in widths and heights a second. */
export class Scroll {
  readonly #clock: EffectClock;
  readonly #uSpeed: number;
  readonly #vSpeed: number;

  constructor(clock: EffectClock, speeds: { uSpeed: number; vSpeed: number }) {
    this.#clock = clock;
    this.#uSpeed = speeds.uSpeed;
    this.#vSpeed = speeds.vSpeed;
  }

  get u(): number {
    return (this.#uSpeed * this.#clock.now) % 1;
  }

  get v(): number {
    return (this.#vSpeed * this.#clock.now) % 1;
  }
}

/**
 * What hooks have done to the surfaces of one part. A new ramp replaces one that is under way.
 * Retail runs both, and a slow fade into a portal would then outlast the fade out of it.
 */
export class Finish {
  translucency: Ramp | undefined;
  luminosity: Ramp | undefined;
  diffuse: Ramp | undefined;
  scroll: Scroll | undefined;
}

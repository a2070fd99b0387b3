import { Particle } from "./particle.ts";

export const MOST_PARTICLES = 8192;

/** All the particles of a world. When they run out, no more are born until some have died. */
export class ParticlePool {
  inUse = 0;
  /** Those from `inUse` on are free. */
  readonly #slots: Particle[] = [];

  take(): Particle | undefined {
    if (this.inUse === MOST_PARTICLES) return undefined;
    if (this.inUse === this.#slots.length) this.#slots.push(new Particle());
    return this.#slots[this.inUse++];
  }

  giveBack(particle: Particle): void {
    this.#slots[--this.inUse] = particle;
  }
}

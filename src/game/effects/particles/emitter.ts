import type { ParticleEmitter } from "../../../dat/records/effects/particle-emitter.ts";
import type { AnimationHook } from "../../../dat/records/models/animation-hook.ts";
import { type LandblockId, landblockOf } from "../../../geometry/cell-id.ts";
import { copyFrame, frame, toParent } from "../../../geometry/frame.ts";
import { rebase } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { copyVector, distanceSquared, type Vec3, vec3, ZERO } from "../../../geometry/vector.ts";
import type { Performer } from "../performers/performer.ts";
import type { Pending } from "../record-cache.ts";
import type { Setting } from "../setting.ts";
import { conceive } from "./birth.ts";
import { type Glimpse, Lot, type Particle } from "./particle.ts";

export type EmitterHook = Extract<AnimationHook, { emitter: number }>;

const Trigger = { time: 1, distance: 2 } as const;
/** Retail gives birth at most once a step. Its records often ask for more, and were tuned to that. */
const SHORTEST_INTERVAL: Seconds = 1 / 30;
const MOST_EACH = 1024;

const lot = new Lot();
const shift = vec3();

function intervalOf({ interval }: ParticleEmitter): Seconds {
  return interval > SHORTEST_INTERVAL ? interval : SHORTEST_INTERVAL;
}

function capacityOf({ maxParticles }: ParticleEmitter): number {
  return Math.min(maxParticles, MOST_EACH);
}

function longestLife({ lifespan, lifespanSpread }: ParticleEmitter): Seconds {
  return lifespan + Math.abs(lifespanSpread);
}

/**
 * A source of particles on one part of a performer. Far from the viewer it sleeps and holds none.
 * It wakes with those that it would have had, so a fire is never seen to start.
 */
export class Emitter {
  /** What later hooks know it by. Zero for none. */
  readonly handle: number;
  /** Its living particles. */
  count = 0;
  isSpent = false;
  readonly #owner: Performer;
  readonly #setting: Setting;
  /** Negative for the owner itself. */
  readonly #part: number;
  readonly #offset: Vec3;
  readonly #recipe: Pending<ParticleEmitter>;
  readonly #particles: Particle[] = [];
  readonly #anchor = frame();
  readonly #mouth = vec3();
  readonly #lastMouth = vec3();
  readonly #times = { start: 0, stop: Infinity, nextBirth: 0 };
  #landblock: LandblockId;
  #born = 0;
  #isAwake = false;

  constructor(owner: Performer, setting: Setting, hook: EmitterHook) {
    this.handle = hook.handle;
    this.#owner = owner;
    this.#setting = setting;
    this.#part = hook.part | 0;
    this.#offset = hook.offset.origin;
    this.#recipe = setting.library.emitters.get(hook.emitter);
    this.#landblock = landblockOf(owner.position.cell);
    this.#times.start = setting.clock.stepped;
  }

  /** The GfxObj that each particle is drawn as. */
  get mesh(): number {
    return this.#recipe.value?.gfxObj ?? 0;
  }

  /** Its particles live out their lives. */
  stop(): void {
    this.#times.stop = Math.min(this.#times.stop, this.#setting.clock.stepped);
  }

  destroy(): void {
    this.#sleep();
    this.isSpent = true;
  }

  step(isNear: boolean): void {
    const recipe = this.#recipe.value;
    if (this.#recipe.isLoading) {
      this.#times.start = this.#setting.clock.stepped;
    } else if (!recipe?.gfxObj) {
      this.isSpent = true;
    } else if (isNear) {
      this.#keepToLandblock();
      // Finding its part means posing its owner, which a puff that only has to fade does not need.
      if (!this.#isAwake || this.#isFertile(recipe)) this.#findMouth();
      if (!this.#isAwake) this.#wake(recipe);
      this.#bury();
      if (recipe.trigger & Trigger.time) this.#bearByTime(recipe);
      else if (recipe.trigger & Trigger.distance) this.#bearByDistance(recipe);
      this.#times.nextBirth = Math.max(this.#times.nextBirth, this.#setting.clock.stepped);
      this.isSpent = this.count === 0 && !this.#isFertile(recipe);
    } else {
      this.#sleep();
      this.isSpent = this.#wouldHaveEnded(recipe);
    }
  }

  /** Has its particles catch up with its owner, without advancing time. */
  follow(): void {
    this.#keepToLandblock();
    if (this.#recipe.value?.followsParent) this.#findMouth();
  }

  /** One of its particles, in the coordinates of its owner's landblock. `follow` comes first. */
  show(index: number, out: Glimpse): void {
    const parent = this.#recipe.value?.followsParent ? this.#anchor : undefined;
    this.#particles[index].show(parent, this.#setting.clock, out);
  }

  #findMouth(): void {
    toParent(this.#owner.frameOf(this.#part, this.#anchor), this.#offset, this.#mouth);
  }

  #keepToLandblock(): void {
    const from = this.#landblock;
    const to = landblockOf(this.#owner.position.cell);
    if (to === from) return;
    this.#landblock = to;
    rebase(this.#lastMouth, from, to, this.#lastMouth);
    rebase(ZERO, from, to, shift);
    for (let index = 0; index < this.count; index++) this.#particles[index].shift(shift);
  }

  #sleep(): void {
    this.#isAwake = false;
    while (this.count > 0) this.#setting.particles.giveBack(this.#particles[--this.count]);
  }

  #wake(recipe: ParticleEmitter): void {
    const times = this.#times;
    const now = this.#setting.clock.stepped;
    const interval = intervalOf(recipe);
    const isEndless = recipe.totalParticles <= 0 && !(recipe.totalSeconds > 0);
    const memory = Math.min(longestLife(recipe), capacityOf(recipe) * interval);
    this.#isAwake = true;
    this.#born = 0;
    copyVector(this.#mouth, this.#lastMouth);
    times.nextBirth = isEndless && times.stop > now ? now : times.start;
    const initial = Math.min(recipe.initialParticles, capacityOf(recipe));
    for (let index = 0; index < initial; index++) this.#bear(recipe);

    const isOld = isEndless && this.#owner.wasAlwaysThere;
    const from = isOld ? now - memory : Math.max(times.start, now - memory);
    if (recipe.trigger & Trigger.time) {
      this.#born += Math.max(0, Math.floor((from - times.start) / interval));
    }
    times.nextBirth = from + (recipe.trigger & Trigger.time ? interval : 0);
  }

  #bury(): void {
    const particles = this.#particles;
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      const particle = particles[index];
      if (particle.isAlive(this.#setting.clock)) particles[kept++] = particle;
      else this.#setting.particles.giveBack(particle);
    }
    this.count = kept;
  }

  /** Whether it may give birth at the time that is next. */
  #isFertile({ totalParticles, totalSeconds }: ParticleEmitter): boolean {
    const { start, stop, nextBirth } = this.#times;
    if (nextBirth >= stop || (totalSeconds > 0 && nextBirth > start + totalSeconds)) return false;
    return totalParticles <= 0 || this.#born < totalParticles;
  }

  #wouldHaveEnded(recipe: ParticleEmitter): boolean {
    const { totalParticles, totalSeconds } = recipe;
    const { start, stop } = this.#times;
    const byCount = totalParticles > 0 ? totalParticles * intervalOf(recipe) : Infinity;
    const lasts = Math.min(byCount, totalSeconds > 0 ? totalSeconds : Infinity, stop - start);
    return this.#setting.clock.stepped > start + lasts + longestLife(recipe);
  }

  #bearByTime(recipe: ParticleEmitter): void {
    const times = this.#times;
    const now = this.#setting.clock.stepped;
    while (times.nextBirth <= now && this.count < capacityOf(recipe) && this.#isFertile(recipe)) {
      this.#bear(recipe);
      times.nextBirth += intervalOf(recipe);
    }
  }

  #bearByDistance(recipe: ParticleEmitter): void {
    this.#times.nextBirth = this.#setting.clock.stepped;
    if (distanceSquared(this.#mouth, this.#lastMouth) <= recipe.interval ** 2) return;
    if (this.count >= capacityOf(recipe) || !this.#isFertile(recipe)) return;
    copyVector(this.#mouth, this.#lastMouth);
    this.#bear(recipe);
  }

  #bear(recipe: ParticleEmitter): void {
    this.#born++;
    const particle = this.#setting.particles.take();
    if (!particle) return;
    lot.bornAt = this.#times.nextBirth;
    copyFrame(this.#anchor, lot.birthplace);
    conceive(lot, recipe, this.#offset, this.#setting.dice);
    particle.begin(lot);
    this.#particles[this.count++] = particle;
  }
}

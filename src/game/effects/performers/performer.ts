import type { AnimationHook } from "../../../dat/records/models/animation-hook.ts";
import { combine, copyFrame, type Frame, frame } from "../../../geometry/frame.ts";
import type { Position } from "../../../geometry/position.ts";
import { length, type Vec3 } from "../../../geometry/vector.ts";
import { unpackFrame } from "../../../motion/animation/packed-frames.ts";
import type { Appearance } from "../../../protocol/messages/structures/appearance.ts";
import type { Model } from "../../../world/model.ts";
import { Finish, type Ramp } from "../finish.ts";
import { runHook } from "../hooks.ts";
import { Emitter, type EmitterHook } from "../particles/emitter.ts";
import { ScriptQueue } from "../script-queue.ts";
import type { Setting } from "../setting.ts";
import type { SoundCue } from "../sound-cues.ts";

/** In place of a part's number, it means the object itself. */
const NO_PART = 0xffffffff;
const MOST_EMITTERS = 128;

const within = frame();
const reaches = new WeakMap<Model, number>();

/** How far it extends from its origin: as its record says, or further if its parts do at rest. */
export function reachOf(model: Model): number {
  const { centre, radius } = model.sortingSphere;
  const stated = Math.max(length(centre) + radius, model.height);
  const reach =
    reaches.get(model) ??
    model.parts.reduce((most, { mesh: { box }, scale }, index) => {
      const corner = Math.hypot(length(box.min), length(box.max));
      const size = corner * Math.max(scale.x, scale.y, scale.z);
      return Math.max(most, size + length(model.restingFrames[index].origin));
    }, stated);
  reaches.set(model, reach);
  return reach;
}

/** Anything that hooks act on: an object, an animated static, or something in the sky. */
export abstract class Performer {
  /** The object's. Zero for scenery. */
  abstract readonly id: number;
  /** Where it is, or where its holder is. */
  abstract readonly position: Position;
  readonly model: Model;
  readonly setting: Setting;
  readonly scripts: ScriptQueue;
  readonly emitters: Emitter[] = [];
  /** By part. Empty until a hook has changed one. */
  readonly finishes: Finish[] = [];
  scale = 1;
  /** How far it may extend from `position`, before its scale. */
  reach: number;
  appearance: Appearance | undefined;
  opacity = 1;
  /** Whether its particles show. They do on an object that is hidden, such as one in a portal. */
  isPresent = true;
  /** Whether its model's lights move with it and shine. */
  isLit = false;
  isDrawn = true;
  scaling: Ramp | undefined;
  soundTable: number;
  #posedAt = -1;
  #parts: Float32Array | undefined;

  constructor(setting: Setting, model: Model) {
    this.setting = setting;
    this.model = model;
    this.reach = reachOf(model);
    this.soundTable = model.defaultSoundTable;
    this.scripts = new ScriptQueue(setting, this.run);
  }

  readonly run = (hook: AnimationHook): void => runHook(this, hook);

  /** Whether an endless emitter that it starts now is taken to have been going all along. */
  get wasAlwaysThere(): boolean {
    return false;
  }

  /** Its own frame within its landblock. */
  root(): Frame {
    return this.position;
  }

  /** Each part's frame within `root`, packed, and before its scale. */
  pose(): Float32Array {
    if (!this.#parts || this.#posedAt !== this.setting.clock.moment) this.#parts = this.arrange();
    this.#posedAt = this.setting.clock.moment;
    return this.#parts;
  }

  /** A part's frame within its landblock. For a part that it lacks, its own. */
  frameOf(part: number, out: Frame): Frame {
    if (part < 0 || part >= this.model.parts.length) return copyFrame(this.root(), out);
    const root = this.root();
    const { origin } = unpackFrame(this.pose(), part, within);
    origin.x *= this.scale;
    origin.y *= this.scale;
    origin.z *= this.scale;
    return combine(root, within, out);
  }

  /** For one part, or else for all. */
  refinish<Key extends keyof Finish>(key: Key, value: Finish[Key], part?: number): void {
    for (let index = 0; index < this.model.parts.length; index++) {
      this.finishes[index] ??= new Finish();
      if (part === undefined || part === index) this.finishes[index][key] = value;
    }
  }

  replacePart(part: number, mesh: number): void {
    const { appearance = { palettes: [], textures: [], parts: [] } } = this;
    if (appearance.parts.findLast((swap) => swap.part === part)?.mesh === mesh) return;
    const others = appearance.parts.filter((swap) => swap.part !== part);
    this.appearance = { ...appearance, parts: [...others, { part, mesh }] };
  }

  emitterWith(handle: number): Emitter | undefined {
    if (handle === 0) return undefined;
    return this.emitters.find((emitter) => emitter.handle === handle && !emitter.isSpent);
  }

  startEmitter(hook: EmitterHook): void {
    this.emitterWith(hook.handle)?.destroy();
    if (hook.part !== NO_PART && hook.part >= this.model.parts.length) return;
    if (this.emitters.length === MOST_EMITTERS) this.emitters.shift()?.destroy();
    this.emitters.push(new Emitter(this, this.setting, hook));
  }

  /** A cue to fill in, unless it is out of earshot. */
  makeSound(): SoundCue | undefined {
    const { vicinity, sounds } = this.setting;
    return this.isPresent && vicinity.reaches(this.position)
      ? sounds.add(this.position)
      : undefined;
  }

  /** Plays what its sound table has for that type of sound. */
  playSound(type: number, volume?: number): void {
    const cue = this.soundTable ? this.makeSound() : undefined;
    if (!cue) return;
    cue.table = this.soundTable;
    cue.type = type;
    if (volume !== undefined) cue.volume = volume;
  }

  stepScripts(): void {
    this.scripts.step();
    if (this.scaling) this.scale = this.scaling.value;
  }

  stepParticles(): void {
    const { emitters } = this;
    if (emitters.length === 0) return;
    const isNear = this.isNear();
    for (let index = 0; index < emitters.length; index++) {
      if (!emitters[index].isSpent) emitters[index].step(isNear);
      if (emitters[index].isSpent) emitters.splice(index--, 1);
    }
  }

  /** Gives back its particles. */
  dismiss(): void {
    for (const emitter of this.emitters.splice(0)) emitter.destroy();
  }

  /** These act on bodies, and scenery has none. */
  setEthereal(_ethereal: boolean): void {}
  setLight(_isOn: boolean): void {}
  /** Its own, or that of whatever it holds at a part. */
  playDefaultScript(_part?: number): void {}

  abstract setSpin(omega: Vec3): void;

  protected isNear(): boolean {
    return this.isPresent && this.setting.vicinity.includes(this.position);
  }

  protected abstract arrange(): Float32Array;
}

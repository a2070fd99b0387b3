import type { CellId } from "../../../geometry/cell-id.ts";
import { type Frame, frame } from "../../../geometry/frame.ts";
import { type Position, position } from "../../../geometry/position.ts";
import { aboutAxis, compose, copyQuat, quat } from "../../../geometry/quaternion.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { length, normalise, type Vec3, vec3 } from "../../../geometry/vector.ts";
import { packFrames } from "../../../motion/animation/packed-frames.ts";
import { sampleLoop } from "../../../motion/pose.ts";
import type { Placement } from "../../../world/landblock.ts";
import type { Loop } from "../loop.ts";
import type { Pending } from "../record-cache.ts";
import type { Setting } from "../setting.ts";
import { Performer, reachOf } from "./performer.ts";

/** Retail turns a static by its omega once a step, not once a second. */
const STEPS_A_SECOND = 30;
/** Time for its default script, and those that it calls, to light their fires. */
const SETTLING_TIME: Seconds = 2;

const turn = quat();

/** A torch, a fountain or a windmill: part of the landscape that moves or has a script. */
export class StaticPerformer extends Performer {
  readonly id = 0;
  readonly position: Position;
  readonly #loop: Pending<Loop>;
  readonly #appearedAt: Seconds;
  readonly #playhead = { startedAt: 0, frames: 0 };
  #framesLeft = 0;
  #parts: Float32Array | undefined;
  #spin: { axis: Vec3; rate: number; since: Seconds; from: Frame; now: Frame } | undefined;

  constructor(setting: Setting, { model, frame, scale }: Placement, cell: CellId) {
    super(setting, model);
    this.position = position(cell, frame.origin, frame.orientation);
    this.scale = scale;
    const { defaultStates, loops } = setting.library;
    // As in retail, a motion table takes the place of a default animation.
    this.#loop = model.defaultMotionTable
      ? defaultStates.get(model.defaultMotionTable)
      : loops.get(model.defaultAnimation);
    this.#appearedAt = setting.clock.stepped;
    this.#playhead.startedAt = setting.clock.stepped;
    this.scripts.play(model.defaultScript);
  }

  override get wasAlwaysThere(): boolean {
    return this.setting.clock.stepped - this.#appearedAt < SETTLING_TIME;
  }

  step(): void {
    this.stepScripts();
    this.stepParticles();
    if (this.#loop.isLoading) this.#playhead.startedAt = this.setting.clock.stepped;
    if (this.#loop.value) this.#runAnimationHooks(this.#loop.value);
    this.opacity = this.isDrawn ? 1 : 0;
  }

  override root(): Frame {
    const spin = this.#spin;
    if (!spin) return this.position;
    aboutAxis(spin.axis, spin.rate * (this.setting.clock.now - spin.since), turn);
    compose(spin.from.orientation, turn, spin.now.orientation);
    return spin.now;
  }

  setSpin(omega: Vec3): void {
    const { origin } = this.position;
    const present = this.root().orientation;
    this.#spin ??= { axis: vec3(), rate: 0, since: 0, from: frame(origin), now: frame(origin) };
    copyQuat(present, this.#spin.from.orientation);
    normalise(omega, this.#spin.axis);
    this.#spin.rate = length(omega) * STEPS_A_SECOND;
    this.#spin.since = this.setting.clock.stepped;
  }

  protected arrange(): Float32Array {
    const loop = this.#loop.value;
    this.#parts ??= packFrames(this.model.restingFrames);
    if (!loop) return this.#parts;
    const age = this.setting.clock.now - this.#playhead.startedAt;
    this.#playhead.frames = age * loop.framesPerSecond;
    sampleLoop(loop, this.#playhead, this.#parts);
    return this.#parts;
  }

  /** A frame's hooks run as it is left. As in any clip, those of the closing frame do not. */
  #runAnimationHooks({ hooks, framesPerSecond, spread }: Loop): void {
    if (this.#framesLeft === 0) this.reach = reachOf(this.model) + spread;
    const played = (this.setting.clock.stepped - this.#playhead.startedAt) * framesPerSecond;
    for (; this.#framesLeft + 1 <= played; this.#framesLeft++) {
      const index = this.#framesLeft % hooks.length;
      if (index === hooks.length - 1 || hooks[index].length === 0) continue;
      for (const hook of hooks[index]) this.run(hook);
    }
  }
}

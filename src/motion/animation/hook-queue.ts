import { type AnimationHook, HookDirection } from "../../dat/records/models/animation-hook.ts";

/** Holds a step's hooks until the step is over, so that running one cannot disturb it. */
export class HookQueue {
  /** Never shortened, so that a footstep allocates nothing. */
  readonly #hooks: AnimationHook[] = [];
  #added = 0;
  #taken = 0;

  /** Adds those of a frame's hooks that apply when playing in `direction`. */
  add(hooks: readonly AnimationHook[], direction: 1 | -1): void {
    for (let index = 0; index < hooks.length; index++) {
      const hook = hooks[index];
      if (hook.direction === direction || hook.direction === HookDirection.Both) {
        this.#hooks[this.#added++] = hook;
      }
    }
  }

  take(): AnimationHook | undefined {
    if (this.#taken < this.#added) return this.#hooks[this.#taken++];
    this.#added = 0;
    this.#taken = 0;
    return undefined;
  }
}

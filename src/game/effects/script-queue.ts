import type {
  PhysicsScript,
  PhysicsScriptTable,
} from "../../dat/records/effects/physics-script.ts";
import type { AnimationHook } from "../../dat/records/models/animation-hook.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { scriptFor } from "./library.ts";
import type { Pending } from "./record-cache.ts";
import type { Setting } from "./setting.ts";

/** An effect whose table had not loaded when it was asked for. */
interface Wish {
  readonly table: Pending<PhysicsScriptTable>;
  readonly effect: number;
  readonly intensity: number;
}

const LONGEST_QUEUE = 32;
/** A script that calls itself and takes no time would otherwise never let a step end. */
const MOST_SCRIPTS_A_STEP = 8;

/** One performer's scripts. As in retail they never overlap: each starts when the one before ends. */
export class ScriptQueue {
  readonly #setting: Setting;
  readonly #run: (hook: AnimationHook) => void;
  readonly #queue: (Pending<PhysicsScript> | Wish)[] = [];
  readonly #delayed: { readonly due: Seconds; readonly script: Pending<PhysicsScript> }[] = [];
  #startedAt: Seconds = 0;
  #stepsRun = 0;

  constructor(setting: Setting, run: (hook: AnimationHook) => void) {
    this.#setting = setting;
    this.#run = run;
  }

  get length(): number {
    return this.#queue.length + this.#delayed.length;
  }

  play(script: number): void {
    if (script) this.#add(this.#setting.library.scripts.get(script));
  }

  playEffect(table: Pending<PhysicsScriptTable>, effect: number, intensity: number): void {
    if (table.isLoading) this.#add({ table, effect, intensity });
    else this.play(scriptFor(table.value, effect, intensity));
  }

  /** At some moment within `pause`, so that things which loop do not keep step with each other. */
  playWithin(script: number, pause: Seconds): void {
    const { clock, dice, library } = this.#setting;
    if (!(pause > 0)) {
      this.play(script);
    } else if (this.#delayed.length < LONGEST_QUEUE) {
      const due = clock.stepped + dice.roll() * pause;
      this.#delayed.push({ due, script: library.scripts.get(script) });
    }
  }

  /** Runs every hook that is due. One that adds a script puts it behind those already here. */
  step(): void {
    if (this.length === 0) return;
    const now = this.#setting.clock.stepped;
    for (let index = 0; index < this.#delayed.length; index++) {
      if (this.#delayed[index].due <= now) this.#add(this.#delayed.splice(index--, 1)[0].script);
    }
    for (let ended = 0; this.#queue.length > 0 && this.#runFirst(); ended++) {
      this.#queue.shift();
      this.#stepsRun = 0;
      if (ended < MOST_SCRIPTS_A_STEP) continue;
      this.#startedAt = now;
      return;
    }
  }

  #add(entry: Pending<PhysicsScript> | Wish): void {
    if (this.#queue.length === 0) this.#startedAt = this.#setting.clock.stepped;
    // In a flood the latest matter most: one of them may be what makes the object visible again.
    if (this.#queue.push(entry) > LONGEST_QUEUE) this.#queue.splice(1, 1);
  }

  /** Whether the first script has ended. */
  #runFirst(): boolean {
    const now = this.#setting.clock.stepped;
    const script = this.#first();
    if (!script || script.isLoading) {
      this.#startedAt = now;
      return false;
    }
    if (!script.value) return true;
    const { steps } = script.value;
    while (this.#stepsRun < steps.length) {
      if (this.#startedAt + steps[this.#stepsRun].time > now) return false;
      this.#run(steps[this.#stepsRun++].hook);
    }
    if (steps.length > 0) this.#startedAt += Math.max(0, steps[steps.length - 1].time);
    return true;
  }

  #first(): Pending<PhysicsScript> | undefined {
    const first = this.#queue[0];
    if (!("table" in first)) return first;
    if (first.table.isLoading) return undefined;
    const id = scriptFor(first.table.value, first.effect, first.intensity);
    const script = this.#setting.library.scripts.get(id);
    this.#queue[0] = script;
    return script;
  }
}

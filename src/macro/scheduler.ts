// Has the macro do one thing at a time: the most urgent.
import { GameError } from "../bot/index.ts";
import { messageOf } from "../common/errors.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Step, Task } from "./feature.ts";
import type { Macro } from "./macro.ts";
import { type TaskName, taskOrder } from "./order.ts";

/** How often the tasks are asked while there is nothing to do, or a step may be called off. */
const LOOK_INTERVAL: Seconds = 0.2;
/** A task that keeps failing rests twice as long each time, so that it cannot starve the rest. */
const REST = { first: 0.25 as Seconds, longest: 8 as Seconds };

export interface Activity {
  readonly task: TaskName;
  readonly doing: string;
  readonly why: string;
  readonly since: Seconds;
}

export interface Setback {
  readonly task: TaskName;
  readonly doing: string;
  readonly problem: string;
  readonly at: Seconds;
}

interface Running {
  readonly task: Task;
  readonly step: Step;
  readonly activity: Activity;
  readonly stopper: AbortController;
}

interface Rest {
  readonly failures: number;
  readonly until: Seconds;
}

export class Scheduler {
  /** The latest step that failed. */
  setback: Setback | undefined;
  readonly #macro: Macro;
  readonly #tasks: readonly Task[];
  readonly #onFree: () => void;
  readonly #rests = new Map<Task, Rest>();
  #ordered = { revision: -1, tasks: [] as readonly Task[] };
  #running: Running | undefined;
  #nextLook: Seconds = 0;
  #now: Seconds = 0;

  /** `onFree` is called as a step ends, so that the next need not wait for a tick. */
  constructor(macro: Macro, tasks: readonly Task[], onFree: () => void) {
    this.#macro = macro;
    this.#tasks = tasks;
    this.#onFree = onFree;
  }

  get activity(): Activity | undefined {
    return this.#running?.activity;
  }

  /** Whether `advance` would now look for a step to begin. */
  isAboutToChoose(now: Seconds): boolean {
    return !this.#running && now >= this.#nextLook;
  }

  advance(now: Seconds): void {
    this.#now = now;
    if (now < this.#nextLook) return;
    const running = this.#running;
    const isFirm = running && !running.step.isInterruptible?.();
    if (isFirm && !running.step.yieldsToVitals?.()) return;
    this.#nextLook = now + LOOK_INTERVAL;
    for (const task of this.#inOrder()) {
      if (task === running?.task || (isFirm && task.name !== "vitals")) return;
      const step = this.#ask(task);
      if (!step) continue;
      // The next step begins only when this one has let go of the character.
      if (running) this.callOff();
      else void this.#run(task, step);
      return;
    }
  }

  /** Ends the step under way. With a name, only if it is that task's. */
  callOff(name?: TaskName): void {
    if (name === undefined || this.#running?.task.name === name) this.#running?.stopper.abort();
  }

  /** For a command that needs the character. */
  makeWay(): void {
    if (this.#running?.step.isInterruptible?.()) this.callOff();
  }

  #inOrder(): readonly Task[] {
    const { options } = this.#macro;
    if (this.#ordered.revision !== options.revision) {
      const named = (name: TaskName): Task[] => this.#tasks.filter((task) => task.name === name);
      this.#ordered = { revision: options.revision, tasks: taskOrder(options).flatMap(named) };
    }
    return this.#ordered.tasks;
  }

  #ask(task: Task): Step | undefined {
    if (this.#now < (this.#rests.get(task)?.until ?? 0)) return undefined;
    try {
      return task.propose(this.#macro);
    } catch (error) {
      this.#fail(task, "Choosing what to do", error);
      return undefined;
    }
  }

  async #run(task: Task, step: Step): Promise<void> {
    const stopper = new AbortController();
    const activity = { task: task.name, doing: step.doing, why: step.why, since: this.#now };
    this.#running = { task, step, activity, stopper };
    try {
      await step.run(stopper.signal);
      this.#rests.delete(task);
    } catch (error) {
      if (!stopper.signal.aborted) this.#fail(task, step.doing, error);
    }
    this.#running = undefined;
    this.#nextLook = 0;
    // Steps that take no time would otherwise keep the ticks out.
    if (this.#now > activity.since) this.#onFree();
  }

  #fail(task: Task, doing: string, error: unknown): void {
    if (error instanceof GameError && error.reason === "disconnected") return;
    const failures = (this.#rests.get(task)?.failures ?? 0) + 1;
    const rest = Math.min(REST.first * 2 ** (failures - 1), REST.longest);
    this.#rests.set(task, { failures, until: this.#now + rest });
    this.setback = { task: task.name, doing, problem: messageOf(error), at: this.#now };
    if (!(error instanceof GameError)) this.#macro.reportFault(error);
  }
}

import { phaseOf } from "../../game/core.ts";
import type { Game } from "../../game/game.ts";
import { isDead } from "../../game/things.ts";
import { GameError, until } from "../../game/waiting.ts";
import type { Seconds } from "../../geometry/scalar.ts";
import { coversGround } from "../../motion/activity.ts";
import type { Mover } from "../../motion/mover.ts";
import { type Controls, NO_CONTROLS } from "../../motion/pilot.ts";

const SHORTEST_PERIOD: Seconds = 1 / 30;

/** Controls that are chosen for one tick must be safe for so many, since ticks vary in length. */
export const TICK_SLACK = 2;

const helms = new WeakMap<Game, Helm>();

/** The character's controls, held for one walk. The latest to take them has them. */
export class Helm {
  controls: Controls = NO_CONTROLS;
  readonly game: Game;
  readonly mover: Mover;
  readonly signal: AbortSignal | undefined;
  readonly #displaced: Game["autopilot"];
  /** Controls that are good for only so long. */
  #brief: { readonly controls: Controls; readonly seconds: Seconds } | undefined;

  /** Holds the controls while `work` runs. */
  static async take<T>(
    game: Game,
    signal: AbortSignal | undefined,
    work: (helm: Helm) => Promise<T>,
  ): Promise<T> {
    await until(game, () => hasControl(game), signal);
    const helm = new Helm(game, signal);
    try {
      return await work(helm);
    } finally {
      helm.#release();
    }
  }

  private constructor(game: Game, signal: AbortSignal | undefined) {
    this.game = game;
    this.signal = signal;
    this.mover = game.player?.pilot?.mover as Mover;
    const earlier = helms.get(game);
    this.#displaced = earlier ? earlier.#displaced : game.autopilot;
    helms.set(game, this);
    game.autopilot = this;
  }

  /** For how long the controls are likely to be held before they can be changed. */
  get period(): Seconds {
    return Math.max(SHORTEST_PERIOD, this.mover.lastStep, this.game.steps.delta);
  }

  /** If the next tick is a long one, as after a pause, they are eased so that it goes no further. */
  steerForTick(controls: Controls): void {
    this.controls = controls;
    this.#brief = { controls, seconds: TICK_SLACK * this.period };
  }

  sample(): Controls {
    const { controls } = this;
    const share = this.#brief?.controls === controls ? this.#brief.seconds / this.period : 1;
    if (share >= 1) return controls;
    // A start keeps the pace that it began with, so an eased one would crawl for seconds.
    const forward = coversGround(this.mover.activity) ? controls.forward * share : 0;
    return { ...controls, forward, turn: controls.turn * share };
  }

  /** Asks now and after each tick, until there is an answer. Rejects if the walk cannot go on. */
  async until<T>(look: () => T | undefined): Promise<T> {
    let answer: T | undefined;
    const isAnswered = (): boolean => {
      this.#check();
      answer = look();
      return answer !== undefined;
    };
    await until(this.game, isAnswered, this.signal);
    return answer as T;
  }

  /** Settles when the condition holds, or else when the time is up. */
  async waitFor(isDone: () => boolean, patience: Seconds): Promise<void> {
    const deadline = this.game.now + patience;
    await this.until(() => isDone() || this.game.now >= deadline || undefined);
  }

  land(patience: Seconds): Promise<void> {
    return this.waitFor(() => !this.mover.airborne, patience);
  }

  async nextTick(): Promise<void> {
    let looks = 0;
    await this.until(() => looks++ > 0 || undefined);
  }

  /** Lets go of the keys, and settles when that has taken effect. */
  async halt(): Promise<void> {
    this.controls = NO_CONTROLS;
    await this.nextTick();
  }

  #check(): void {
    if (helms.get(this.game) !== this) throw new GameError("Another walk has taken over.");
    if (!hasControl(this.game))
      throw new GameError("You were teleported on the way.", { reason: "teleported" });
  }

  #release(): void {
    if (helms.get(this.game) !== this) return;
    helms.delete(this.game);
    if (this.game.autopilot === this) this.game.autopilot = this.#displaced;
  }
}

function hasControl(game: Game): boolean {
  game.requireWorld();
  if (game.player && isDead(game.player.object)) throw new GameError("You are dead.");
  return phaseOf(game) === "world";
}

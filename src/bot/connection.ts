import { after } from "../common/promises.ts";
import { phaseOf } from "../game/core.ts";
import { Events } from "../game/events.ts";
import type { Game } from "../game/game.ts";
import { MissingCharacter } from "../game/login/enter.ts";
import { GameError } from "../game/waiting.ts";
import type { Ending } from "../protocol/link/client/endings.ts";
import type { BotEmitter } from "./bot-events.ts";

export interface Login {
  open(): Promise<Game>;
  enter(game: Game, signal: AbortSignal): Promise<void>;
  /** Settles when it is time for the next attempt to get back. Without it, none is made. */
  backOff?: ((attempt: number, signal: AbortSignal) => Promise<void>) | undefined;
}

interface Failure {
  readonly error: unknown;
  /** Trying again would fail as surely, or throw someone else out. */
  readonly isFinal: boolean;
}

/** A login that the script has asked for. All who ask meanwhile share it. */
interface Connecting {
  readonly kind: "connecting";
  readonly stopper: AbortController;
  readonly outcome: Promise<Failure | undefined>;
  callers: number;
}

/** Leaving a state aborts its `stopper`. Only `connect` leaves the last two. */
type State =
  | Connecting
  | { readonly kind: "connected"; readonly game: Game }
  /** Getting back by itself: waiting for the next attempt, or making it. */
  | { readonly kind: "returning"; readonly stopper: AbortController }
  /** It will not be back, for this reason. */
  | { readonly kind: "lost"; readonly error: unknown }
  /** By the script. */
  | { readonly kind: "closed" };

export function closedError(): GameError {
  return disconnection("The bot was closed.");
}

function disconnection(message: string): GameError {
  return new GameError(message, { reason: "disconnected" });
}

/** Whether a bot is in the world, on its way there, or gone for good. */
export class BotConnection {
  readonly #events: BotEmitter;
  readonly #changes = new Events<{ change: undefined }>();
  #state: State = { kind: "closed" };
  #hasBeenIn = false;
  #stopWatching: (() => void) | undefined;
  /** Settles when all logins so far have ended, and their games too unless one is in use. */
  #work: Promise<unknown> = Promise.resolve();

  constructor(events: BotEmitter) {
    this.#events = events;
  }

  get kind(): State["kind"] {
    return this.#state.kind;
  }

  /** Ends any connection and logs in. The login is called off when every caller's signal is aborted. */
  async connect(login: Login, signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    const now = this.#state;
    const isUnderWay = now.kind === "connecting" && !now.stopper.signal.aborted;
    const state = isUnderWay ? now : this.#startOver(login);
    state.callers++;
    try {
      await after(state.outcome, signal);
    } catch (reason) {
      if (--state.callers === 0) state.stopper.abort(reason);
      throw reason;
    }
    const failure = await state.outcome;
    if (failure) throw failure.error;
  }

  /** Shares a game that someone else has opened, until it ends or is given back. */
  borrow(game: Game): void {
    this.#occupy(game, undefined);
  }

  giveBack(): void {
    this.#stopWatching?.();
    this.#become({ kind: "closed" });
  }

  async close(): Promise<void> {
    this.#hangUp();
    this.#become({ kind: "closed" });
    await this.#work;
  }

  /** Gives the game: at once, or when the bot is back. Rejects if it will not be. */
  whenConnected(signal: AbortSignal | undefined): Promise<Game> {
    return this.#until(signal, (state) =>
      // A game's end is announced by its next tick.
      state.kind === "connected" && phaseOf(state.game) !== "closed" ? state.game : undefined,
    );
  }

  /** Rejects when the bot will not be back, or the signal is aborted. */
  whenOver(signal: AbortSignal): Promise<never> {
    return this.#until<never>(signal, () => undefined);
  }

  #until<T>(signal: AbortSignal | undefined, look: (state: State) => T | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const state = this.#state;
        const found = look(state);
        if (signal?.aborted) reject(signal.reason);
        else if (found) resolve(found);
        else if (state.kind === "lost") reject(state.error);
        else if (state.kind === "closed") reject(closedError());
        else return;
        stopChecking();
        signal?.removeEventListener("abort", check);
      };
      const stopChecking = this.#changes.on("change", check);
      signal?.addEventListener("abort", check);
      check();
    });
  }

  #become(next: State): void {
    const last = this.#state;
    this.#state = next;
    if ("stopper" in last) last.stopper.abort(closedError());
    this.#changes.announce("change", undefined);
  }

  #hangUp(): void {
    if (this.#state.kind !== "connected") return;
    const ending = hangUp(this.#state.game);
    this.#work = this.#work.then(() => ending);
  }

  #startOver(login: Login): Connecting {
    this.#hangUp();
    const stopper = new AbortController();
    const outcome = this.#work.then(async () => {
      const failure = await this.#logIn(login, stopper.signal);
      if (failure && this.#state === state) this.#recover(login, failure);
      return failure;
    });
    const state: Connecting = { kind: "connecting", stopper, outcome, callers: 0 };
    this.#work = outcome;
    this.#become(state);
    return state;
  }

  /** One attempt. It leaves the bot connected, or else no game open. */
  async #logIn(login: Login, signal: AbortSignal): Promise<Failure | undefined> {
    let game: Game | undefined;
    try {
      signal.throwIfAborted();
      game = await login.open();
      await login.enter(game, signal);
      signal.throwIfAborted();
      game.requireWorld();
    } catch (error) {
      const stage = game?.session.stage;
      const isBarred = stage?.kind === "closed" && stage.obstacle !== undefined;
      if (game) await hangUp(game);
      const sequel = game?.patching.sequel;
      if (sequel && !signal.aborted) {
        // A cancel is noticed as the next attempt begins.
        await after(sequel, signal).catch(() => {});
        return this.#logIn(login, signal);
      }
      return { error, isFinal: isBarred || error instanceof MissingCharacter };
    }
    this.#occupy(game, login);
    return undefined;
  }

  #occupy(game: Game, login: Login | undefined): void {
    const state = { kind: "connected", game } as const;
    this.#stopWatching = game.events.on("disconnected", (ending) => {
      // First, so that the script's listeners find the return under way.
      if (this.#state === state) this.#lose(login, ending);
      this.#events.announce("disconnected", ending);
    });
    const isBack = this.#hasBeenIn;
    this.#hasBeenIn = true;
    this.#become(state);
    if (isBack) this.#events.announce("reconnected", undefined);
  }

  #lose(login: Login | undefined, { cause, message, obstacle }: Ending): void {
    if (login?.backOff && cause !== "closed" && !obstacle) this.#startReturning(login);
    else this.#become({ kind: "lost", error: disconnection(message) });
  }

  /** After a login that the script asked for has failed. */
  #recover(login: Login, { error, isFinal }: Failure): void {
    const wouldReturn = login.backOff !== undefined && this.#hasBeenIn;
    if (wouldReturn && !isFinal) {
      this.#startReturning(login);
      return;
    }
    this.#become({ kind: "lost", error });
    // The caller is told as well, so it is no fault if nobody listens.
    if (wouldReturn) this.#events.announce("error", error);
  }

  #startReturning(login: Login): void {
    const state = { kind: "returning", stopper: new AbortController() } as const;
    this.#become(state);
    this.#work = this.#work
      .then(() => this.#keepTrying(login, state.stopper.signal))
      .catch((error) => {
        if (this.#state !== state) return;
        this.#become({ kind: "lost", error });
        this.#events.fail(error);
      });
  }

  async #keepTrying(login: Login, signal: AbortSignal): Promise<void> {
    for (let attempt = 0; !signal.aborted; attempt++) {
      await login.backOff?.(attempt, signal);
      const failure = await this.#logIn(login, signal);
      if (!failure) return;
      if (failure.isFinal) throw failure.error;
    }
  }
}

async function hangUp(game: Game): Promise<void> {
  if (phaseOf(game) === "closed") return;
  game.close();
  await new Promise((resolve) => game.events.on("disconnected", resolve));
}

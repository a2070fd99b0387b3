import type { SlashCommand } from "../game/chat/commands/command.ts";
import { type Game, phaseOf } from "../game/game.ts";
import type { Input } from "../game/tick.ts";
import { after, type Cancellable, GameError } from "../game/waiting.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { type Controls, NO_CONTROLS } from "../motion/pilot.ts";
import type { Ending } from "../protocol/link/client/endings.ts";
import { BotEmitter } from "./bot-events.ts";

/** What a bot needs of the place where it runs. */
export interface BotHost {
  /** Connects, and keeps the game ticking with this input until the game ends. */
  open(input: Input): Promise<Game>;
  enter(game: Game, signal: AbortSignal | undefined): Promise<void>;
  /** Settles when it is time for the next attempt to get back. Without it, none is made. */
  backOff?: ((attempt: number, signal: AbortSignal) => Promise<void>) | undefined;
}

/** A game that a player has open, which a bot may share but not end. */
export interface BorrowedGame {
  readonly game: Game;
}

export interface BackOff {
  /** Each wait is twice the last, up to the longest. By default, 5 s and 300 s. */
  readonly firstDelay?: Seconds | undefined;
  readonly longestDelay?: Seconds | undefined;
  /** By default, without end. */
  readonly attempts?: number | undefined;
}

/** Undefined once the attempts are used up. `chance`, from 0 to 1, keeps a fleet from returning at once. */
export function delayBefore(
  attempt: number,
  backOff: BackOff,
  chance: number,
): Seconds | undefined {
  const { firstDelay = 5, longestDelay = 300, attempts = Infinity } = backOff;
  if (attempt >= attempts) return undefined;
  return Math.min(firstDelay * 2 ** attempt, longestDelay) * (1 - chance / 2);
}

/** Ties a bot to one game after another. */
export class Tether {
  readonly events = new BotEmitter();
  readonly commands = new Set<SlashCommand>();
  /** Undefined before the first connection, and after a borrowed game has been given back. */
  game: Game | undefined;
  readonly #host: BotHost | undefined;
  /** Aborted when the script lets go. */
  #hold = new AbortController();
  #controls = NO_CONTROLS;
  #stopRelaying: (() => void) | undefined;
  /** The last return that it has made by itself. It never rejects. */
  #comeback: Promise<void> | undefined;
  /** The last connection that the script asked for. It never rejects. */
  #renewal: Promise<void> | undefined;
  readonly #input: Input = { sample: () => this.game?.autopilot?.sample() ?? this.#controls };
  readonly #autopilot = { sample: () => this.#controls };

  constructor(source: BotHost | BorrowedGame) {
    if ("game" in source) this.#tie(source.game);
    else this.#host = source;
  }

  /** Throws a GameError unless it is connected. */
  get live(): Game {
    const { game } = this;
    const stage = game?.session.stage;
    if (game && stage?.kind !== "closed") return game;
    const message = stage?.kind === "closed" ? stage.message : "The bot is not connected.";
    throw new GameError(message, { reason: "disconnected" });
  }

  /** Whether the script itself has ended the connection, or given the game back. */
  get isReleased(): boolean {
    return this.#hold.signal.aborted;
  }

  /** It lasts through reconnections, until the function that this gives is called. */
  addCommand(command: SlashCommand): () => void {
    this.commands.add(command);
    this.game?.addedCommands.add(command);
    return () => {
      this.commands.delete(command);
      this.game?.addedCommands.delete(command);
    };
  }

  /** A borrowed game goes on after the bot has closed, so the bot's commands must be called off. */
  limit<Options extends Cancellable>(options: Options): Options {
    if (this.#host) return options;
    const signals = [options.signal ?? [], this.#hold.signal].flat();
    return { ...options, signal: AbortSignal.any(signals) };
  }

  steer(controls: Controls): void {
    this.#controls = Object.values(controls).some(Boolean) ? controls : NO_CONTROLS;
    const { game } = this;
    if (this.#host || !game) return;
    // Other plugins may want their turn at it.
    if (this.#controls !== NO_CONTROLS) game.autopilot ??= this.#autopilot;
    else if (game.autopilot === this.#autopilot) game.autopilot = undefined;
  }

  async connect(signal: AbortSignal | undefined): Promise<void> {
    if (!this.#host) throw new GameError("The player's own connection is not a bot's to renew.");
    const connecting = this.#startOver(this.#host, signal);
    this.#renewal = connecting.catch(() => undefined);
    await connecting;
  }

  /** Settles once any attempt to get back has ended. */
  async rejoined(signal: AbortSignal | undefined): Promise<Game> {
    await after(Promise.all([this.#comeback, this.#renewal]), signal);
    return this.live;
  }

  async close(): Promise<void> {
    this.#hold.abort(new GameError("The bot was closed.", { reason: "disconnected" }));
    if (this.#host) {
      await this.#hangUp();
      await this.#comeback;
      return;
    }
    this.#stopRelaying?.();
    for (const command of this.commands) this.game?.addedCommands.delete(command);
    this.steer(NO_CONTROLS);
    this.game = undefined;
  }

  #tie(game: Game): void {
    this.game = game;
    this.#controls = NO_CONTROLS;
    for (const command of this.commands) game.addedCommands.add(command);
    this.#stopRelaying = this.events.relay(game);
  }

  async #startOver(host: BotHost, signal: AbortSignal | undefined): Promise<void> {
    await this.close();
    this.#hold = new AbortController();
    await this.#open(host, signal);
  }

  async #open(host: BotHost, signal: AbortSignal | undefined): Promise<void> {
    const hold = this.#hold.signal;
    const game = await host.open(this.#input);
    this.#tie(game);
    try {
      hold.throwIfAborted();
      await host.enter(game, signal);
      game.events.on("disconnected", (ending) => this.#lose(host, hold, ending));
    } catch (error) {
      await this.#hangUp();
      throw error;
    }
  }

  #lose(host: BotHost, hold: AbortSignal, ending: Ending): void {
    // First, so that the script's listeners find the comeback under way.
    if (host.backOff && ending.cause !== "closed" && !ending.obstacle) {
      this.#comeback = this.#comeBack(host, hold);
    }
    this.events.announce("disconnected", ending);
  }

  async #hangUp(): Promise<void> {
    const { game } = this;
    if (!game || phaseOf(game) === "closed") return;
    game.close();
    await new Promise((resolve) => game.events.on("disconnected", resolve));
  }

  async #comeBack(host: BotHost, hold: AbortSignal): Promise<void> {
    try {
      for (let attempt = 0; !(await this.#tryAgain(host, attempt, hold)); attempt++);
      this.events.announce("reconnected", undefined);
    } catch (error) {
      if (!hold.aborted) this.events.fail(error);
    }
  }

  async #tryAgain(host: BotHost, attempt: number, hold: AbortSignal): Promise<boolean> {
    await host.backOff?.(attempt, hold);
    try {
      await this.#open(host, hold);
      return true;
    } catch (error) {
      const stage = this.game?.session.stage;
      if (hold.aborted || (stage?.kind === "closed" && stage.obstacle)) throw error;
      return false;
    }
  }
}

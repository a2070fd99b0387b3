import { say } from "../game/chat/commands.ts";
import { Events, type GameEvents, type Listener } from "../game/events.ts";
import { type Game, type Phase, phaseOf } from "../game/game.ts";
import { use } from "../game/items/use.ts";
import type { Player } from "../game/player/player.ts";
import type { Input } from "../game/tick.ts";
import { GameError, until } from "../game/waiting.ts";
import { type Place, type Position, placeOf } from "../geometry/position.ts";
import { headingOf } from "../geometry/quaternion.ts";
import { type Controls, NO_CONTROLS } from "../motion/pilot.ts";

const FORWARDED = ["chat", "arrived", "warning", "disconnected"] as const;

export type BotEvents = Pick<GameEvents, (typeof FORWARDED)[number]>;

/** Each is from -1 to 1, where positive is forward or to the right. What is left out is released. */
export type Movement = Partial<Controls>;

export interface SeenObject {
  readonly id: number;
  readonly name: string;
  readonly position: Place;
}

export interface Cancellable {
  readonly signal?: AbortSignal | undefined;
}

/** What a bot needs of the place where it runs. */
export interface BotHost {
  /** Connects, and keeps the game ticking with this input until the game ends. */
  open(input: Input): Promise<Game>;
  enter(game: Game, signal: AbortSignal | undefined): Promise<void>;
}

/** A character in the world, for a script to drive. */
export class Bot {
  readonly #host: BotHost;
  readonly #events = new Events<BotEvents>();
  readonly #input: Input = { sample: () => this.#game?.autopilot?.sample() ?? this.#controls };
  #controls = NO_CONTROLS;
  #game: Game | undefined;

  /** @internal Scripts get one from `connect`. */
  constructor(host: BotHost) {
    this.#host = host;
  }

  /** It is "world" while the bot has control. */
  get phase(): Phase {
    return this.#game ? phaseOf(this.#game) : "closed";
  }

  get id(): number {
    return this.#player.object.id;
  }

  get name(): string {
    return this.#player.object.weenie.name;
  }

  get position(): Place {
    return placeOf(this.#player.position);
  }

  /** In degrees clockwise from north. */
  get heading(): number {
    return headingOf(this.#player.position.orientation);
  }

  get onGround(): boolean {
    return this.#game?.player?.isOnGround ?? false;
  }

  /** The other things in the world that the server has shown the bot, as now simulated. */
  objects(): SeenObject[] {
    const { objects, player } = this.#game ?? {};
    const present = objects?.all.filter((object) => object.position && object !== player?.object);
    return (present ?? []).map(({ id, weenie, position }) => ({
      id,
      name: weenie.name,
      position: placeOf(position as Position),
    }));
  }

  /** Listeners stay on through a reconnection. */
  on<Name extends keyof BotEvents>(name: Name, listener: Listener<BotEvents[Name]>): this {
    this.#events.on(name, listener);
    return this;
  }

  off<Name extends keyof BotEvents>(name: Name, listener: Listener<BotEvents[Name]>): this {
    this.#events.off(name, listener);
    return this;
  }

  /** As typed into chat, so a line that begins with @ or / is a command. */
  say(text: string): void {
    say(this.#liveGame, text);
  }

  /** Held until the next call. A jump charges while it is held, and is made when it is released. */
  move(movement: Movement): void {
    const { forward = 0, turn = 0, strafe = 0, walk = false, jump = false } = movement;
    this.#controls = { forward, turn, strafe, walk, jump };
  }

  /** Walks to the object if the server asks, and settles on the server's answer. */
  async use(object: { readonly id: number }, { signal }: Cancellable = {}): Promise<void> {
    await use(this.#liveGame, object.id, { signal });
  }

  /** Ends any connection that it has, logs in afresh, and settles once it has control. */
  async reconnect({ signal }: Cancellable = {}): Promise<void> {
    await this.close();
    this.#controls = NO_CONTROLS;
    const game = await this.#host.open(this.#input);
    this.#game = game;
    for (const name of FORWARDED) {
      game.events.on(name, (detail) => this.#events.announce(name, detail));
    }
    try {
      await this.#host.enter(game, signal);
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /** Logs out as a player does, waiting for the server to confirm it, and then disconnects. */
  async logOut({ signal }: Cancellable = {}): Promise<void> {
    const game = this.#liveGame;
    game.logOut();
    await until(game, () => phaseOf(game) === "characters", signal).finally(() => this.close());
  }

  /** Disconnects at once. The server logs the character out. */
  async close(): Promise<void> {
    const game = this.#game;
    if (!game || phaseOf(game) === "closed") return;
    game.close();
    await new Promise((resolve) => game.events.on("disconnected", resolve));
  }

  get #liveGame(): Game {
    const stage = this.#game?.session.stage;
    if (this.#game && stage?.kind !== "closed") return this.#game;
    throw new GameError(stage?.kind === "closed" ? stage.message : "The bot is not connected.");
  }

  get #player(): Player {
    const { player } = this.#liveGame;
    if (player) return player;
    throw new GameError("The bot is not in the world.");
  }
}

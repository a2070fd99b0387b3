import type { Seconds } from "../geometry/scalar.ts";
import { Space } from "../physics/space.ts";
import { CLOSED, type Ending } from "../protocol/link/client/endings.ts";
import { messageOf } from "../world/loading/faults.ts";
import { Budget } from "../world/streaming/budget.ts";
import type { Streamer, ViewRange } from "../world/streaming/streamer.ts";
import type { Assets } from "./assets.ts";
import { systemLine } from "./chat/lines.ts";
import { Events, type GameEvents } from "./events.ts";
import { Session } from "./login/session.ts";
import { Objects } from "./objects/objects.ts";
import { Character } from "./player/character.ts";
import type { Player } from "./player/player.ts";
import { Outbox, type ServerLink } from "./server-link.ts";
import { StepClock } from "./step-clock.ts";
import { STREAMING_BUDGET, streamInto } from "./streaming.ts";
import type { TransitTiming } from "./transit/transit.ts";
import { Travel } from "./transit/travel.ts";

export interface GameSettings {
  view: ViewRange;
  transit: TransitTiming;
}

export interface GameOptions {
  readonly link: ServerLink;
  readonly assets: Assets;
  /** Real, monotonic time. */
  readonly clock: () => Seconds;
  readonly settings: GameSettings;
}

export type Phase = "connecting" | "characters" | "entering" | "portal" | "world" | "closed";

const MOST_WARNINGS_REMEMBERED = 1000;

/** One connection's state, from login to its end. `tick` moves it on; all else reads or asks. */
export class Game {
  readonly link: ServerLink;
  readonly assets: Assets;
  readonly clock: () => Seconds;
  readonly settings: GameSettings;
  readonly events = new Events<GameEvents>();
  readonly steps = new StepClock();
  readonly space = new Space();
  readonly budget: Budget;
  readonly outbox: Outbox;
  readonly session: Session;
  readonly world: Streamer;
  readonly objects: Objects;

  /** The clock as this tick began. */
  now: Seconds;
  nextExpiry: Seconds = 0;
  character: Character;
  travel: Travel;
  player: Player | undefined;
  lastTeller: string | undefined;
  #isFinished = false;
  readonly #warned = new Set<string>();

  constructor({ link, assets, clock, settings }: GameOptions) {
    this.link = link;
    this.assets = assets;
    this.clock = clock;
    this.settings = settings;
    this.now = clock();
    this.budget = new Budget(clock, STREAMING_BUDGET);
    this.outbox = new Outbox(link);
    this.session = new Session(this.outbox, assets.versions);
    this.objects = new Objects(this.space, assets, this.warn);
    this.character = new Character(assets.tables.skills);
    this.travel = new Travel(this);
    this.world = streamInto(this.space, assets.library, settings.view, this.warn);
  }

  /** Reports a problem once, however many objects share it. */
  readonly warn = (problem: unknown): void => {
    const text = messageOf(problem);
    if (this.#warned.has(text)) return;
    if (this.#warned.size >= MOST_WARNINGS_REMEMBERED) this.#warned.clear();
    this.#warned.add(text);
    this.events.post("warning", text);
  };

  /** Puts a line of the game's own in the chat log. */
  tell(text: string): void {
    this.events.post("chat", systemLine(text));
  }

  /** Does whatever the rules do by the clock. */
  advance(): void {
    this.session.advance(this.now);
  }

  /** Back to the character list. */
  logOut(): void {
    this.session.logOut();
    if (this.session.stage.kind === "leaving") this.travel.leaveWorld();
  }

  /** Hangs up at once, which the server takes as a logout. */
  close(): void {
    this.outbox.sendQueued();
    this.finish(CLOSED);
  }

  /** Ends the game for good. Only the first ending counts. */
  finish({ cause, message }: Ending): void {
    if (this.#isFinished) return;
    this.#isFinished = true;
    this.session.end({ cause, message });
    this.link.close();
    this.leaveWorld();
    this.events.post("disconnected", { cause, message });
  }

  /** Forgets everything that belonged to the character's time in the world. */
  leaveWorld(): void {
    this.player = undefined;
    this.lastTeller = undefined;
    this.character = new Character(this.assets.tables.skills);
    this.travel = new Travel(this);
    this.objects.clear();
    this.world.clear();
  }
}

export function phaseOf({ session, travel, player }: Game): Phase {
  switch (session.stage.kind) {
    case "connecting":
    case "closed":
      return session.stage.kind;
    case "choosing":
    case "creating":
      return "characters";
    case "entering":
      return "entering";
    case "playing":
    case "leaving":
      if (!player) return "entering";
      return travel.transit.kind === "arrived" ? "world" : "portal";
    default:
      return session.stage satisfies never;
  }
}

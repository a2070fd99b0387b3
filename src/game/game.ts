import { messageOf } from "../common/errors.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Controls } from "../motion/pilot.ts";
import { Space } from "../physics/space.ts";
import { CLOSED, type Ending } from "../protocol/link/client/endings.ts";
import type { GameAction } from "../protocol/messages/actions.ts";
import { Budget } from "../world/streaming/budget.ts";
import type { Streamer, ViewRange } from "../world/streaming/streamer.ts";
import type { Assets } from "./assets.ts";
import { Character } from "./character/character.ts";
import { Chat } from "./chat/chat.ts";
import type { SlashCommand } from "./chat/commands/command.ts";
import { systemLine } from "./chat/lines.ts";
import { Combat } from "./combat/combat.ts";
import { Events, type GameEvents } from "./events.ts";
import { Reading } from "./items/books.ts";
import { Inventory } from "./items/inventory.ts";
import { Shopping } from "./items/shopping.ts";
import { Trading } from "./items/trading.ts";
import { Session } from "./login/session.ts";
import { Enchantments } from "./magic/enchantments.ts";
import { Spellbook } from "./magic/spellbook.ts";
import { Objects } from "./objects/objects.ts";
import { CharacterOptions } from "./options.ts";
import type { Player } from "./player/player.ts";
import { Questions } from "./questions.ts";
import { Requests } from "./requests.ts";
import { firstRevisions, reviseAll } from "./revisions.ts";
import { Selection } from "./selection.ts";
import { Outbox, type ServerLink } from "./server-link.ts";
import { Allegiances } from "./social/allegiance.ts";
import { Fellowships } from "./social/fellowship.ts";
import { Friends } from "./social/friends.ts";
import { StepClock } from "./step-clock.ts";
import { STREAMING_BUDGET, streamInto } from "./streaming.ts";
import type { TransitTiming } from "./transit/transit.ts";
import { Travel } from "./transit/travel.ts";
import { GameError } from "./waiting.ts";

export interface GameSettings {
  view: ViewRange;
  transit: TransitTiming;
  /** For a host that draws nothing: other objects are simulated only as needed. See deferred-steps.ts. */
  readonly isLazy?: boolean;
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
  readonly requests: Requests;
  readonly revisions = firstRevisions();
  /** Slash commands of the host's, or of plugins. */
  readonly addedCommands = new Set<SlashCommand>();

  // Each stay in the world has its own of these, so read them from the game each time.
  character!: Character;
  enchantments!: Enchantments;
  spellbook!: Spellbook;
  inventory!: Inventory;
  shopping!: Shopping;
  trading!: Trading;
  reading!: Reading;
  questions!: Questions;
  selection!: Selection;
  combat!: Combat;
  options!: CharacterOptions;
  chat!: Chat;
  fellowship!: Fellowships;
  allegiance!: Allegiances;
  friends!: Friends;
  travel!: Travel;

  /** The clock as this tick began. */
  now: Seconds;
  player: Player | undefined;
  /** Known before `player` is. Zero at the character list. */
  playerId = 0;
  /** Steers in place of the host's input for as long as it gives controls. */
  autopilot: { sample(): Controls | undefined } | undefined;
  #stageSeen: unknown;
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
    this.requests = new Requests(this);
    this.session = new Session(this.outbox, assets.versions);
    this.objects = new Objects(this.space, assets, this.warn);
    this.world = streamInto(this.space, assets.library, settings.view, this.warn);
    this.#beginAfresh();
    this.objects.watch({
      added: (object) => this.inventory.noteDescribed(object),
      described: (object) => this.inventory.noteDescribed(object),
      removed: (object) => this.inventory.noteRemoved(object),
    });
    this.events.on("arrived", () => this.combat.noteArrival());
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
  tell(text: string, chatType?: number): void {
    this.events.post("chat", systemLine(text, chatType));
  }

  /** Throws a GameError unless a character is in the world, or in portal space. */
  requireWorld(): void {
    const { stage } = this.session;
    if (stage.kind === "playing") return;
    const message = stage.kind === "closed" ? stage.message : "You are not in the world.";
    throw new GameError(message, { reason: "disconnected" });
  }

  /** Sends an action that needs no answer. For one that does, see `requests`. */
  act(action: GameAction): void {
    this.requireWorld();
    this.requests.sendApart(() => this.outbox.queue(action));
  }

  /** Does whatever the rules do by the clock. */
  advance(): void {
    this.session.advance(this.now);
    if (this.session.stage !== this.#stageSeen) this.revisions.session++;
    this.#stageSeen = this.session.stage;
    this.inventory.advance();
    this.shopping.advance();
    this.reading.advance();
    this.selection.advance();
    this.combat.advance();
    this.allegiance.advance();
    this.requests.advance();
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
  finish({ cause, message, obstacle }: Ending): void {
    if (this.#isFinished) return;
    this.#isFinished = true;
    const ending = { cause, message, ...(obstacle && { obstacle }) };
    this.session.end(ending);
    this.link.close();
    this.leaveWorld();
    this.events.post("disconnected", ending);
  }

  /** Forgets everything that belonged to the character's time in the world. */
  leaveWorld(): void {
    const { stage } = this.session;
    const why = stage.kind === "closed" ? stage.message : "You have left the world.";
    this.requests.failAll(new GameError(why, { reason: "disconnected" }));
    this.player = undefined;
    this.playerId = 0;
    this.objects.clear();
    this.world.clear();
    this.#beginAfresh();
  }

  #beginAfresh(): void {
    this.character = new Character(this);
    this.enchantments = new Enchantments(this);
    this.spellbook = new Spellbook(this);
    this.inventory = new Inventory(this);
    this.shopping = new Shopping(this);
    this.trading = new Trading(this);
    this.reading = new Reading(this);
    this.questions = new Questions(this);
    this.selection = new Selection(this);
    this.combat = new Combat(this);
    this.options = new CharacterOptions(this);
    this.chat = new Chat(this);
    this.fellowship = new Fellowships(this);
    this.allegiance = new Allegiances(this);
    this.friends = new Friends(this);
    this.travel = new Travel(this);
    reviseAll(this.revisions);
  }
}

export function phaseOf({ session, travel, player }: Game): Phase {
  switch (session.stage.kind) {
    case "connecting":
    case "closed":
      return session.stage.kind;
    case "choosing":
    case "creating":
    case "deleting":
    case "restoring":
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

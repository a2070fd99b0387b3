// How a feature declares what it adds to a bot. members.ts acts on the declarations.
import type { GameEvents } from "../game/events.ts";
import type { Game } from "../game/game.ts";
import type { Cancellable } from "../game/waiting.ts";
import type { Signature, Signatures } from "./calls/guard.ts";

/** As much of BotState as a feature needs. */
export interface GameAccess {
  readonly game: Game | undefined;
  readonly live: Game;
  limit<Options extends Cancellable>(options: Options): Options;
}

/**
 * A subclass's methods and getters become a bot's, with their doc comments. It is made afresh for
 * each call, so it keeps nothing: state belongs to the game's feature.
 */
export abstract class Calls {
  readonly #access: GameAccess;

  constructor(access: GameAccess) {
    this.#access = access;
  }

  /** Throws a GameError while the bot is away. */
  protected get game(): Game {
    return this.#access.live;
  }

  /** For a getter that answers "none" while the bot is away. */
  protected get gameIfAny(): Game | undefined {
    return this.#access.game;
  }

  /** Every command's options pass through this, so that closing the bot calls the command off. */
  protected limit<Options extends Cancellable>(options: Options): Options {
    return this.#access.limit(options);
  }
}

export interface Feature<
  Members = Calls,
  Group extends string = string,
  Event extends keyof GameEvents = keyof GameEvents,
  Checks = Readonly<Record<string, Signature>>,
> {
  readonly calls: new (access: GameAccess) => Members;
  /** Puts them under this name, as in `bot.friends.add`. Without it they are the bot's own. */
  readonly group?: Group;
  /** What each method takes. */
  readonly checks: Checks;
  /**
   * The game's events that a script may listen to. If the game's feature declares them, import its
   * file for effect: no other import is sure to be kept in the package's type declarations.
   */
  readonly events?: readonly Event[];
}

export function feature<
  Members extends Calls,
  Group extends string = never,
  Event extends keyof GameEvents = never,
>(
  declaration: Feature<Members, Group, Event, NoInfer<Signatures<Members>>>,
): Feature<Members, Group, Event> {
  return declaration;
}

/** Without what is protected. */
type Public<Members> = Pick<Members, keyof Members>;

type Placed<Members, Group extends string> = [Group] extends [never]
  ? Public<Members>
  : Readonly<Record<Group, Public<Members>>>;

/** All that the features in a list add to a bot. */
export type MembersOf<List, SoFar = unknown> = List extends readonly [
  Feature<infer Members, infer Group>,
  ...infer Rest,
]
  ? MembersOf<Rest, SoFar & Placed<Members, Group>>
  : SoFar;

export type EventsOf<List extends readonly Feature[]> = NonNullable<List[number]["events"]>[number];

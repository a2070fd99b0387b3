import { type Phase, phaseOf } from "../game/core.ts";
import type { Game } from "../game/game.ts";
import { type Cancellable, until } from "../game/waiting.ts";
import { type Place, placeOf } from "../geometry/position.ts";
import { headingOf } from "../geometry/quaternion.ts";
import type { Seconds } from "../geometry/scalar.ts";
import type { Controls } from "../motion/pilot.ts";
import { type BotEvents, type BotListener, EVENT_NAMES } from "./bot-events.ts";
import { destination, options, optionsWith, place, thing } from "./calls/arguments.ts";
import {
  anything,
  callback,
  either,
  fields,
  flag,
  having,
  immediate,
  listOf,
  number,
  oneOf,
  optional,
} from "./calls/checks.ts";
import { guardMethods, type Signatures } from "./calls/guard.ts";
import type { MembersOf } from "./feature.ts";
import { FEATURES } from "./features/list.ts";
import { addFeatures, StateHolder, stateOf } from "./members.ts";
import { navigation } from "./navigation/lazy.ts";
import type { WalkOptions } from "./navigation/walk-to.ts";
import type { RouteOptions } from "./routes/follow-route.ts";
import type { Route } from "./routes/route.ts";
import { type BorrowedGame, type BotHost, BotState } from "./state.ts";
import {
  type Filter,
  type Identified,
  type LookOptions,
  objectFilter,
  type SeenObject,
  seenObjects,
} from "./views.ts";
import { eventAcrossConnections, timeUp, USUAL_TIMEOUT, type WaitOptions } from "./waits.ts";

/** Each is from -1 to 1, where positive is forward or to the right. What is left out is released. */
export type Movement = Partial<Controls>;

type FeatureMembers = MembersOf<typeof FEATURES>;

/** `addFeatures` makes this type true. */
const WithFeatures = StateHolder as unknown as new (state: BotState) => FeatureMembers;

/** A person pauses for less than this between one key and the next. */
const PLAYERS_TURN: Seconds = 1.5;

const timeout = optional(number);
const event = oneOf(EVENT_NAMES);
const axis = optional(number);
const key = optional(either(flag, number));

const CHECKS: Signatures<Omit<Bot, keyof FeatureMembers>> = {
  objects: {
    filter: optional(objectFilter),
    options: optional(fields({ within: number, glance: optional(flag) })),
  },
  on: { event, listener: callback },
  off: { event, listener: callback },
  waitFor: { look: immediate, options: optionsWith({ timeout }) },
  waitForObject: { filter: objectFilter, options: optionsWith({ timeout }) },
  waitForEvent: { event, options: optionsWith({ where: immediate, timeout }) },
  wait: { seconds: number, options },
  ready: { options },
  move: { movement: fields({ forward: axis, turn: axis, strafe: axis, walk: key, jump: key }) },
  walkTo: {
    target: either(thing, place),
    options: optionsWith({ within: optional(number), longest: optional(number) }),
  },
  travelTo: { place: destination, options },
  followRoute: {
    route: having("a route, as from parseRoute or readRoute", {
      type: oneOf(["circular", "linear", "follow", "once"]),
      nodes: listOf(anything),
    }),
    options: optionsWith({
      from: optional(number),
      laps: optional(number),
      within: optional(number),
      onNode: optional(callback),
    }),
  },
  reconnect: { options },
  logOut: { options },
  close: {},
};

/** A character in the world, for a script to drive. */
export class Bot extends WithFeatures {
  static {
    guardMethods(Bot, CHECKS);
    addFeatures(Bot, FEATURES);
  }

  /** @internal Scripts get one from `connect`. */
  constructor(source: BotHost | BorrowedGame) {
    super(new BotState(source));
  }

  /** It is "world" while the bot has control. */
  get phase(): Phase {
    const { game } = this.#state;
    return game ? phaseOf(game) : "closed";
  }

  /** While the bot is away, this, `name`, `position`, `heading` and `dead` are as they last were. */
  get id(): number {
    return this.#state.self.player.object.id;
  }

  get name(): string {
    return this.#state.self.player.object.weenie.name;
  }

  get position(): Place {
    return placeOf(this.#state.self.player.position);
  }

  /** In degrees clockwise from north. */
  get heading(): number {
    return headingOf(this.#state.self.player.position.orientation);
  }

  get onGround(): boolean {
    return this.#state.game?.player?.isOnGround ?? false;
  }

  /** From the killing blow until it is at its lifestone and has its vitals back. */
  get dead(): boolean {
    return this.#state.self.combat.isDead;
  }

  /** Seconds on the game's clock, as this tick began. It only rises, through reconnections too. */
  get now(): Seconds {
    return this.#game.now;
  }

  /** Whether an act such as a cast or a use is under way, or a jump is being charged. */
  get isBusy(): boolean {
    const { requests, player } = this.#game;
    return requests.turns.isTaken || player?.pilot?.jumpPower !== undefined;
  }

  /** Whether a person is steering or acting in this tab, or was a moment ago. Leave them to it. */
  get isPlayerActive(): boolean {
    const { game } = this.#state;
    return game !== undefined && game.now - game.playerActedAt < PLAYERS_TURN;
  }

  /** The other things in the world that the server has shown the bot, as now simulated. Nearest first. */
  objects(filter?: Filter<SeenObject>, options?: LookOptions): SeenObject[] {
    const { game } = this.#state;
    return (game ? seenObjects(game, filter, options) : []).sort((a, b) => a.distance - b.distance);
  }

  /** Listeners stay on through a reconnection. */
  on<Name extends keyof BotEvents>(name: Name, listener: BotListener<Name>): this {
    this.#state.events.on(name, listener);
    return this;
  }

  off<Name extends keyof BotEvents>(name: Name, listener: BotListener<Name>): this {
    this.#state.events.off(name, listener);
    return this;
  }

  /** Gives the first truthy result of `look`, which is tried now and after every tick. */
  async waitFor<T>(
    look: () => T,
    options: WaitOptions = {},
  ): Promise<Exclude<NonNullable<T>, false>> {
    const { timeout = USUAL_TIMEOUT, signal } = this.#limit(options);
    const game = this.#game;
    const deadline = game.clock() + timeout;
    let found: T | undefined;
    const isOver = (): boolean => {
      found = look();
      return Boolean(found) || game.now >= deadline;
    };
    await until(game, isOver, signal);
    if (found) return found as Exclude<NonNullable<T>, false>;
    throw timeUp(timeout);
  }

  /** The nearest that matches, as soon as there is one. */
  async waitForObject(filter: Filter<SeenObject>, options?: WaitOptions): Promise<SeenObject> {
    return this.waitFor(() => this.objects(filter)[0], options);
  }

  /** The next such event, or the next for which `where` is true. */
  async waitForEvent<Name extends keyof BotEvents>(
    name: Name,
    options: WaitOptions & { where?(detail: BotEvents[Name]): boolean } = {},
  ): Promise<BotEvents[Name]> {
    const { where = () => true, ...limits } = options;
    if (name === "reconnected" || name === "error")
      return eventAcrossConnections(this.#state, name, where, limits);
    const heard: BotEvents[Name][] = [];
    const stopListening = this.#state.events.on(name, (detail) => heard.push(detail));
    const next = (): BotEvents[Name][] | false => {
      const matches = heard.splice(0).filter(where);
      return matches.length > 0 && matches;
    };
    const [detail] = await this.waitFor(next, limits).finally(stopListening);
    return detail;
  }

  /** On the game's clock. Unlike a timer, it ends with the connection. */
  async wait(seconds: Seconds, { signal }: Cancellable = {}): Promise<void> {
    const game = this.#game;
    const end = game.clock() + seconds;
    await until(game, () => game.now >= end, this.#limit({ signal }).signal);
  }

  /** Settles when the bot has control: at once, or after a portal, a death or a reconnection. */
  async ready({ signal }: Cancellable = {}): Promise<void> {
    const state = this.#state;
    for (;;) {
      const game = await state.connection.whenConnected(signal);
      const hasControl = (): boolean => phaseOf(game) === "world" && !game.facts.isDead();
      const isOut = (): boolean => ["characters", "closed"].includes(phaseOf(game));
      await until(game, () => hasControl() || isOut(), state.limit({ signal }).signal);
      if (phaseOf(game) === "characters") game.requireWorld();
      if (hasControl()) return;
    }
  }

  /** Held until the next call. A jump charges while it is held, and is made when it is released. */
  move(movement: Movement): void {
    const { forward = 0, turn = 0, strafe = 0, walk = false, jump = false } = movement;
    this.#state.steer({ forward, turn, strafe, walk, jump });
  }

  /**
   * Finds a way to a place, or to within reach of an object, and runs along it, opening doors.
   * It takes no portals. A later walk ends an earlier one.
   */
  async walkTo(target: Place | Identified, options: WalkOptions = {}): Promise<void> {
    this.move({});
    const { walkTo } = await navigation();
    await walkTo(this.#game, target, this.#limit(options));
  }

  /**
   * Goes to a place, a name or coordinates by walking, portals and recalls, and plans again if one
   * fails. A later journey or walk ends it.
   */
  async travelTo(place: string | Place, options: Cancellable = {}): Promise<void> {
    this.move({});
    await this.#game.journeys.go(place, this.#limit(options));
  }

  /** Follows a VirindiTank route. A "once" route settles at its end; the others go on until stopped. */
  async followRoute(route: Route, options: RouteOptions = {}): Promise<void> {
    this.move({});
    const { followRoute } = await navigation();
    await followRoute(this, this.#game, route, this.#limit(options));
  }

  /** Ends any connection that it has, logs in afresh, and settles once it has control. */
  async reconnect({ signal }: Cancellable = {}): Promise<void> {
    await this.#state.connect(signal);
  }

  /** Logs out as a player does, waiting for the server to confirm it, and then closes. */
  async logOut({ signal }: Cancellable = {}): Promise<void> {
    const { connection, game } = this.#state;
    if (!game || connection.kind !== "connected") return this.close();
    try {
      game.logOut();
      await until(game, () => phaseOf(game) === "characters", signal);
    } finally {
      // Unless a later `reconnect` has overruled it.
      if (this.#state.connection.kind !== "connecting") await this.close();
    }
  }

  /** Disconnects at once, and the server logs the character out. In a player's tab, it only lets go. */
  async close(): Promise<void> {
    await this.#state.close();
  }

  get #state(): BotState {
    return stateOf(this);
  }

  get #game(): Game {
    return this.#state.live;
  }

  #limit<Options extends Cancellable>(options: Options): Options {
    return this.#state.limit(options);
  }
}

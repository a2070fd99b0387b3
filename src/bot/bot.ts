import { phaseOf } from "../game/core.ts";
import { type Report, reportOf } from "../game/features/appraisal/report.ts";
import type { RaiseOptions, TraitKey } from "../game/features/character/advancement.ts";
import type { AttackOptions } from "../game/features/combat/attack.ts";
import type { Mode } from "../game/features/combat/modes.ts";
import type { AmountOptions } from "../game/features/inventory/moving.ts";
import type { Question } from "../game/features/questions/feature.ts";
import type { RecallPlace } from "../game/features/recalls/feature.ts";
import type { Order, Vendor } from "../game/features/shopping/state.ts";
import type { Game } from "../game/game.ts";
import { say } from "../game/slash/say.ts";
import type { Channel } from "../game/text/channels.ts";
import { ATTRIBUTE_NAMES, VITAL_NAMES } from "../game/trait-formulas.ts";
import { type Cancellable, GameError, until } from "../game/waiting.ts";
import type { Place } from "../geometry/position.ts";
import type { Controls } from "../motion/pilot.ts";
import { Slot } from "../protocol/messages/constants/items.ts";
import type { OptionName } from "../protocol/messages/constants/options.ts";
import { guardMethods } from "./calls/guard.ts";
import { ACTIONS } from "./calls/signatures.ts";
import { BotAllegiance, BotFellowship, BotFriends, BotTrade } from "./company.ts";
import { navigation } from "./navigation/lazy.ts";
import type { WalkOptions } from "./navigation/walk-to.ts";
import type { RouteOptions } from "./routes/follow-route.ts";
import type { Route } from "./routes/route.ts";
import { Senses } from "./senses.ts";
import { type BorrowedGame, type BotHost, Tether } from "./tether.ts";
import { type Identified, type Item, itemsOf, matching, type Ware, waresOf } from "./views.ts";

export type { Cancellable };

/** Each is from -1 to 1, where positive is forward or to the right. What is left out is released. */
export type Movement = Partial<Controls>;

export type SlotName = keyof typeof Slot;

/** A character in the world, for a script to drive. */
export class Bot extends Senses {
  static {
    guardMethods(Bot, ACTIONS);
  }

  readonly trade: BotTrade;
  readonly fellowship: BotFellowship;
  readonly allegiance: BotAllegiance;
  readonly friends: BotFriends;
  readonly #tether: Tether;

  /** @internal Scripts get one from `connect`. */
  constructor(source: BotHost | BorrowedGame) {
    const tether = new Tether(source);
    super(tether);
    this.#tether = tether;
    this.trade = new BotTrade(tether);
    this.fellowship = new BotFellowship(tether);
    this.allegiance = new BotAllegiance(tether);
    this.friends = new BotFriends(tether);
  }

  /** As typed into chat, so a line that begins with @ or / is a command. */
  say(text: string): void {
    say(this.#game, text);
  }

  /** Aloud. Never a command, and so safe for text that came from another player. */
  speak(text: string): void {
    this.#game.chat.speak(text);
  }

  /** Never a command. */
  sayOn(channel: Channel, text: string): void {
    this.#game.chat.sayOn(channel, text);
  }

  /** Never a command. Rejects if nobody of that name can be reached. */
  async tell(name: string, text: string, options: Cancellable = {}): Promise<void> {
    await this.#game.chat.tell(name, text, this.#limit(options));
  }

  answer(question: Question, accepted: boolean): void {
    this.#game.questions.answer(question, accepted);
  }

  /** The server keeps it with the character. */
  setOption(name: OptionName, on: boolean): void {
    this.#game.options.set(name, on);
  }

  /** Held until the next call. A jump charges while it is held, and is made when it is released. */
  move(movement: Movement): void {
    const { forward = 0, turn = 0, strafe = 0, walk = false, jump = false } = movement;
    this.#tether.steer({ forward, turn, strafe, walk, jump });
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

  /** Follows a VirindiTank route. A "once" route settles at its end; the others go on until stopped. */
  async followRoute(route: Route, options: RouteOptions = {}): Promise<void> {
    this.move({});
    const { followRoute } = await navigation();
    await followRoute(this, this.#game, route, this.#limit(options));
  }

  /** Settles when it has arrived and has control. */
  async recall(place: RecallPlace = "lifestone", options: Cancellable = {}): Promise<void> {
    await this.#game.recalls.recall(place, this.#limit(options));
  }

  /** Walks to the object if the server asks. After a portal, it settles at the far end. */
  async use(object: Identified, options: Cancellable & { on?: Identified } = {}): Promise<void> {
    const game = this.#game;
    const { on, signal } = this.#limit(options);
    await (on
      ? game.usage.useOn(object.id, on.id, { signal })
      : game.usage.use(object.id, { signal }));
    await until(game, () => phaseOf(game) !== "portal", signal);
  }

  /** Gives all that is in a chest or a corpse. It stays open until the bot walks off or opens another. */
  async open(container: Identified, options: Cancellable = {}): Promise<Item[]> {
    return itemsOf(this.#game, await this.#game.usage.open(container.id, this.#limit(options)));
  }

  /** From the ground or the open container, onto a stack of its kind or into a pack with room. */
  async take(item: Identified, options: AmountOptions = {}): Promise<void> {
    await this.#game.inventory.take(item.id, this.#limit(options));
  }

  /** Into a pack, the open chest, or the bot itself for its main pack. Or onto a stack. Gives how many moved. */
  async put(item: Identified, into: Identified, options: AmountOptions = {}): Promise<number> {
    const isStack = (this.#game.objects.get(into.id)?.weenie.maximumStackSize ?? 1) > 1;
    return this.#game.inventory[isStack ? "merge" : "put"](item.id, into.id, this.#limit(options));
  }

  async drop(item: Identified, options: AmountOptions = {}): Promise<void> {
    await this.#game.inventory.drop(item.id, this.#limit(options));
  }

  /** Gives how many were taken. */
  async give(item: Identified, to: Identified, options: AmountOptions = {}): Promise<number> {
    return this.#game.inventory.give(item.id, to.id, this.#limit(options));
  }

  /** First puts away whatever is in the way. */
  async equip(item: Identified, options: AmountOptions & { slot?: SlotName } = {}): Promise<void> {
    const slot = options.slot && Slot[options.slot];
    await this.#game.inventory.equip(item.id, this.#limit({ ...options, slot }));
  }

  async unequip(item: Identified, options: Cancellable = {}): Promise<void> {
    await this.#game.inventory.unequip(item.id, this.#limit(options));
  }

  async appraise(thing: Identified, options: Cancellable = {}): Promise<Report> {
    const game = this.#game;
    return reportOf(
      game.assets.tables,
      await game.appraisal.appraise(thing.id, this.#limit(options)),
    );
  }

  /** Gives the text of each page. */
  async read(book: Identified, options: Cancellable = {}): Promise<string[]> {
    const { pages } = await this.#game.reading.read(book.id, this.#limit(options));
    return pages.map(({ text = "" }) => text);
  }

  /** Gives the bags. */
  async salvage(items: readonly Identified[], options: Cancellable = {}): Promise<Item[]> {
    const game = this.#game;
    const ids = items.map(({ id }) => id);
    return itemsOf(game, await game.salvage.breakDown(ids, this.#limit(options)));
  }

  /** Walks to the vendor, and gives what it has for sale. */
  async wares(vendor: Identified, options: Cancellable = {}): Promise<Ware[]> {
    return waresOf(await this.#game.shopping.approach(vendor.id, this.#limit(options)));
  }

  /** Takes a ware or its name. By default it buys one. Gives the new items. */
  async buy(
    ware: Identified | string,
    from: Identified,
    options: AmountOptions = {},
  ): Promise<Item[]> {
    const game = this.#game;
    const { amount, signal } = this.#limit(options);
    const choose = (vendor: Vendor): Order[] => {
      const wares = waresOf(vendor);
      const [found] = matching(wares, typeof ware === "string" ? { name: ware } : { id: ware.id });
      if (found) return [{ id: found.id, amount }];
      const names = wares.map(({ name }) => name).join(", ") || "nothing";
      throw new GameError(`The vendor does not have that. It has: ${names}.`);
    };
    return itemsOf(game, await game.shopping.buy(choose, { vendorId: from.id, signal }));
  }

  /** `amount` is of each stack, and by default all of it. Gives what the vendor paid. */
  async sell(
    items: Identified | readonly Identified[],
    to: Identified,
    options: AmountOptions = {},
  ): Promise<number> {
    const { amount, signal } = this.#limit(options);
    const lots = [items].flat().map(({ id }) => ({ id, amount }));
    return this.#game.shopping.sell(lots, { vendorId: to.id, signal });
  }

  /** Attacks, spells and recalls set the mode that they need. Trading needs "peace". */
  async setCombatMode(mode: Mode, options: Cancellable = {}): Promise<void> {
    await this.#game.combat.setMode(mode, this.#limit(options));
  }

  /**
   * Fights with what it holds until the target is dead. With `once` it gives one order, which is one
   * blow if the `repeatAttacks` option is off.
   */
  async attack(
    target: Identified,
    options: AttackOptions & { once?: boolean } = {},
  ): Promise<void> {
    await this.#game.combat[options.once ? "attack" : "fight"](target.id, this.#limit(options));
  }

  /** Takes a spell, its name or its id. A fizzle rejects, with the reason "fizzled". */
  async cast(
    spell: Identified | string | number,
    options: Cancellable & { on?: Identified } = {},
  ): Promise<void> {
    const { on, signal } = this.#limit(options);
    const named = typeof spell === "string" ? this.spells({ name: spell })[0] : spell;
    if (named === undefined) throw new GameError(`You have not learned ${spell}.`);
    await this.#game.casting.cast(typeof named === "number" ? named : named.id, {
      targetId: on?.id,
      signal,
    });
  }

  /** Spends experience on an attribute, a vital, or a skill by its name or id. */
  async raise(trait: string | number, options: RaiseOptions = {}): Promise<void> {
    const innate = [...ATTRIBUTE_NAMES, ...VITAL_NAMES].find(
      (name) => name === `${trait}`.toLowerCase(),
    );
    const key: TraitKey = innate ?? this.skill(trait).id;
    await this.#game.character.raise(key, this.#limit(options));
  }

  async train(skill: string | number, options: Cancellable = {}): Promise<void> {
    await this.#game.character.train(this.skill(skill).id, this.#limit(options));
  }

  /** Ends any connection that it has, logs in afresh, and settles once it has control. */
  async reconnect({ signal }: Cancellable = {}): Promise<void> {
    await this.#tether.connect(signal);
  }

  /** Logs out as a player does, waiting for the server to confirm it, and then closes. */
  async logOut({ signal }: Cancellable = {}): Promise<void> {
    const { connection, game } = this.#tether;
    if (!game || connection.kind !== "connected") return this.close();
    try {
      game.logOut();
      await until(game, () => phaseOf(game) === "characters", signal);
    } finally {
      // Unless a later `reconnect` has overruled it.
      if (this.#tether.connection.kind !== "connecting") await this.close();
    }
  }

  /** Disconnects at once, and the server logs the character out. In a player's tab, it only lets go. */
  async close(): Promise<void> {
    await this.#tether.close();
  }

  get #game(): Game {
    return this.#tether.live;
  }

  #limit<Options extends Cancellable>(options: Options): Options {
    return this.#tether.limit(options);
  }
}

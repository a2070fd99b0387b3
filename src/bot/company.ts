// A bot's dealings with other players.

import type { Allegiance } from "../game/features/allegiance/state.ts";
import type { Fellowship } from "../game/features/fellowship/state.ts";
import type { Friend } from "../game/features/friends/state.ts";
import type { AmountOptions } from "../game/features/inventory/moving.ts";
import { objectFor } from "../game/things.ts";
import type { Cancellable } from "../game/waiting.ts";
import { guardMethods } from "./calls/guard.ts";
import { ALLEGIANCE, FELLOWSHIP, FRIENDS, TRADE } from "./calls/signatures.ts";
import type { Tether } from "./tether.ts";
import { type Identified, type Item, itemsOf } from "./views.ts";

export interface OpenTrade {
  readonly partner: { readonly id: number; readonly name: string };
  readonly offered: readonly Item[];
  readonly partnerOffered: readonly Item[];
  readonly accepted: boolean;
  readonly partnerAccepted: boolean;
}

export class BotTrade {
  static {
    guardMethods(BotTrade, TRADE, "trade.");
  }

  readonly #tether: Tether;

  /** @internal */
  constructor(tether: Tether) {
    this.#tether = tether;
  }

  get current(): OpenTrade | undefined {
    const { game } = this.#tether;
    const trade = game?.trading.trade;
    if (!game || !trade) return undefined;
    const { partnerId, offeredIds, partnerOfferedIds, accepted, partnerAccepted } = trade;
    const items = (ids: readonly number[]): Item[] =>
      itemsOf(
        game,
        ids.flatMap((id) => game.objects.get(id) ?? []),
      );
    return {
      partner: { id: partnerId, name: game.objects.get(partnerId)?.weenie.name ?? "" },
      offered: items(offeredIds),
      partnerOffered: items(partnerOfferedIds),
      accepted,
      partnerAccepted,
    };
  }

  /** Walks to the partner first. Both must be at peace. */
  async open(partner: Identified, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.trading.begin(partner.id, this.#tether.limit(options));
  }

  /** Part of a stack is split off first. Gives what is on offer. */
  async offer(item: Identified, options: AmountOptions = {}): Promise<Item> {
    const game = this.#tether.live;
    const id = await game.trading.offer(item.id, this.#tether.limit(options));
    return itemsOf(game, [objectFor(game, id)])[0];
  }

  /** Settles when the goods have changed hands. If it rejects, the acceptance is withdrawn. */
  async accept(options: Cancellable = {}): Promise<void> {
    await this.#tether.live.trading.accept(this.#tether.limit(options));
  }

  /** Takes everything off both sides. */
  reset(): void {
    this.#tether.live.trading.reset();
  }

  async close(options: Cancellable = {}): Promise<void> {
    await this.#tether.live.trading.close(this.#tether.limit(options));
  }
}

export class BotFellowship {
  static {
    guardMethods(BotFellowship, FELLOWSHIP, "fellowship.");
  }

  readonly #tether: Tether;

  /** @internal */
  constructor(tether: Tether) {
    this.#tether = tether;
  }

  get current(): Fellowship | undefined {
    return this.#tether.game?.fellowship.current;
  }

  async create(
    name: string,
    options: Cancellable & { sharesExperience?: boolean } = {},
  ): Promise<void> {
    await this.#tether.live.fellowship.create(name, this.#tether.limit(options));
  }

  /** Settles when they have joined. */
  async recruit(player: Identified, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.fellowship.recruit(player.id, this.#tether.limit(options));
  }

  async dismiss(member: Identified, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.fellowship.dismiss(member.id, this.#tether.limit(options));
  }

  /** Hands over the lead. */
  async promote(member: Identified, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.fellowship.promote(member.id, this.#tether.limit(options));
  }

  /** In an open fellowship every member may recruit. */
  async setOpen(open: boolean, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.fellowship.setOpen(open, this.#tether.limit(options));
  }

  async leave(options: Cancellable = {}): Promise<void> {
    await this.#tether.live.fellowship.leave(this.#tether.limit(options));
  }

  async disband(options: Cancellable = {}): Promise<void> {
    await this.#tether.live.fellowship.disband(this.#tether.limit(options));
  }
}

export class BotAllegiance {
  static {
    guardMethods(BotAllegiance, ALLEGIANCE, "allegiance.");
  }

  readonly #tether: Tether;

  /** @internal */
  constructor(tether: Tether) {
    this.#tether = tether;
  }

  get current(): Allegiance | undefined {
    return this.#tether.game?.allegiance.current;
  }

  /** A server volunteers few changes to `current`. */
  async refresh(options: Cancellable = {}): Promise<void> {
    await this.#tether.live.allegiance.refresh(this.#tether.limit(options));
  }

  /** Settles when they have accepted the oath. */
  async swear(patron: Identified, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.allegiance.swear(patron.id, this.#tether.limit(options));
  }

  async breakWith(patronOrVassal: Identified, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.allegiance.breakWith(patronOrVassal.id, this.#tether.limit(options));
  }
}

export class BotFriends {
  static {
    guardMethods(BotFriends, FRIENDS, "friends.");
  }

  readonly #tether: Tether;

  /** @internal */
  constructor(tether: Tether) {
    this.#tether = tether;
  }

  get all(): readonly Friend[] {
    return this.#tether.game?.friends.all ?? [];
  }

  /** Names. */
  get squelched(): string[] {
    return this.#tether.game?.friends.squelched.map(({ name }) => name) ?? [];
  }

  async add(name: string, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.friends.add(name, this.#tether.limit(options));
  }

  async remove(name: string, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.friends.remove(name, this.#tether.limit(options));
  }

  async squelch(
    name: string,
    options: Cancellable & { wholeAccount?: boolean } = {},
  ): Promise<void> {
    await this.#tether.live.friends.squelch(name, true, this.#tether.limit(options));
  }

  async unsquelch(name: string, options: Cancellable = {}): Promise<void> {
    await this.#tether.live.friends.squelch(name, false, this.#tether.limit(options));
  }
}

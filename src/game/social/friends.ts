import { ChatType } from "../../protocol/messages/constants/chat.ts";
import { FriendChange } from "../../protocol/messages/constants/social.ts";
import { isSameName, sendableName, unmarked } from "../chat/text.ts";
import type { Game } from "../game.ts";
import type { News, NewsOf } from "../news.ts";
import { type Cancellable, GameError } from "../waiting.ts";

export interface Friend {
  readonly id: number;
  readonly name: string;
  readonly online: boolean;
}

export interface Squelched {
  readonly id: number;
  readonly name: string;
  readonly wholeAccount: boolean;
}

export interface SquelchOptions extends Cancellable {
  /** All the characters of their account. */
  readonly wholeAccount?: boolean | undefined;
  /** One ChatType. By default, all that they say. */
  readonly chatType?: number | undefined;
}

/** Whom the player wants to keep up with, and whom not to hear. The server does the silencing. */
export class Friends {
  /** By name. */
  all: readonly Friend[] = [];
  squelched: readonly Squelched[] = [];
  readonly #game: Game;
  #filteredTypes = 0;
  #squelchedTypes = new Map<number, number>();

  constructor(game: Game) {
    this.#game = game;
  }

  find(name: string): Friend | undefined {
    return this.all.find((friend) => isSameName(friend.name, name));
  }

  /** Whether a ChatType is silenced, whoever it comes from. */
  isFiltered(chatType: number): boolean {
    return (this.#filteredTypes & (1 << chatType)) !== 0;
  }

  /** Whether the player has chosen not to hear this ChatType from this character. */
  silences(senderId: number, chatType: number): boolean {
    const types = this.#filteredTypes | (this.#squelchedTypes.get(senderId) ?? 0);
    return (types & (1 << chatType)) !== 0;
  }

  async add(typed: string, { signal }: Cancellable = {}): Promise<void> {
    const name = sendableName(typed);
    await this.#game.requests.askAtOnce(
      { purpose: `befriend ${name}`, action: { type: "AddFriend", name }, signal },
      () => this.find(name) !== undefined,
    );
  }

  async remove(name: string, { signal }: Cancellable = {}): Promise<void> {
    const friend = this.find(name);
    if (!friend) throw new GameError(`${name} is not among your friends.`);
    await this.#game.requests.askAtOnce(
      { purpose: `remove ${name}`, action: { type: "RemoveFriend", playerId: friend.id }, signal },
      () => this.find(name) === undefined,
    );
  }

  /** A server does not answer this. */
  clear(): void {
    this.#game.act({ type: "ClearFriends" });
    this.all = [];
    this.#game.revisions.friends++;
  }

  async squelch(name: string, on: boolean, options: SquelchOptions = {}): Promise<void> {
    const { chatType = ChatType.allChannels, signal } = options;
    const known = this.squelched.find((other) => isSameName(other.name, name));
    const isOneKind = chatType !== ChatType.allChannels;
    const { wholeAccount = !on && known?.wholeAccount } = options;
    if (wholeAccount && isOneKind) {
      throw new GameError("An account is squelched as a whole, not for one kind of line.");
    }
    const who = { on, name: unmarked(sendableName(name)) };
    const action = wholeAccount
      ? ({ type: "SquelchAccount", ...who } as const)
      : ({ type: "SquelchCharacter", ...who, objectId: 0, chatType } as const);
    const before = this.squelched;
    const purpose = `${on ? "squelch" : "unsquelch"} ${name}`;
    await this.#game.requests.askAtOnce(
      { purpose, action, signal },
      () => this.squelched !== before,
    );
  }

  filter(chatType: number, on: boolean, { signal }: Cancellable = {}): Promise<void> {
    return this.#game.requests.askAtOnce(
      { purpose: "change the filter", action: { type: "SquelchEveryone", on, chatType }, signal },
      () => this.isFiltered(chatType) === on,
    );
  }

  hear(news: News): void {
    if (news.type === "Friends") {
      this.#hearFriends(news);
    } else if (news.type === "Squelches") {
      const entries = [...news.characters];
      this.squelched = entries.map(([id, { name, wholeAccount }]) => ({ id, name, wholeAccount }));
      this.#squelchedTypes = new Map(entries.map(([id, { chatTypes }]) => [id, chatTypes[0] ?? 0]));
      this.#filteredTypes = news.everyone.chatTypes[0] ?? 0;
    } else {
      return;
    }
    this.#game.revisions.friends++;
  }

  #hearFriends({ friends, change }: NewsOf<"Friends">): void {
    const named = friends.map(({ id, name, online, appearsOffline }) => ({
      id,
      name,
      online: online && !appearsOffline,
    }));
    const others = this.all.filter(({ id }) => !named.some((friend) => friend.id === id));
    const kept = change === FriendChange.wholeList ? [] : others;
    const added = change === FriendChange.removed ? [] : named;
    this.all = [...kept, ...added].sort((a, b) => a.name.localeCompare(b.name));
  }
}

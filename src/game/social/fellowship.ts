import type { GameAction } from "../../protocol/messages/actions.ts";
import { ChatType } from "../../protocol/messages/constants/chat.ts";
import { sendableName } from "../chat/text.ts";
import type { Game } from "../game.ts";
import type { News, NewsOf } from "../news.ts";
import { type Cancellable, GameError } from "../waiting.ts";
import { fellowshipLines } from "./fellowship-lines.ts";
import { otherPlayer, propose } from "./proposals.ts";

type Vitals = Readonly<NewsOf<"Fellow">["fellow"]["current"]>;

export interface Fellow {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly current: Vitals;
  readonly maximum: Vitals;
}

/** Replaced whenever any of it changes. */
export interface Fellowship {
  readonly name: string;
  readonly leaderId: number;
  /** With the player. */
  readonly members: readonly Fellow[];
  readonly sharesExperience: boolean;
  /** False if the members' levels are too far apart, when shares go by level. */
  readonly sharesEvenly: boolean;
  /** Whether every member may recruit. */
  readonly open: boolean;
  readonly locked: boolean;
}

function fellowOf(
  id: number,
  { name, level, current, maximum }: NewsOf<"Fellow">["fellow"],
): Fellow {
  return { id, name, level, current, maximum };
}

export class Fellowships {
  current: Fellowship | undefined;
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  has(playerId: number): boolean {
    return this.current?.members.some(({ id }) => id === playerId) ?? false;
  }

  async create(
    typed: string,
    options: Cancellable & { sharesExperience?: boolean } = {},
  ): Promise<void> {
    const { sharesExperience = this.#game.options.isOn("shareExperience") } = options;
    if (this.current) throw new GameError("You are in a fellowship already.");
    const name = sendableName(typed, "A fellowship's name");
    const action = { type: "CreateFellowship", name, sharesExperience } as const;
    await this.#ask("form a fellowship", action, options, () => this.current !== undefined);
  }

  /** Settles when they have joined. */
  async recruit(playerId: number, { signal }: Cancellable = {}): Promise<void> {
    const recruit = otherPlayer(this.#game, playerId);
    this.#requireOne();
    if (this.has(playerId)) return;
    const action = { type: "RecruitFellow", playerId } as const;
    const request = { purpose: `recruit ${recruit.weenie.name}`, action, signal };
    await propose(this.#game, recruit, request, () => this.has(playerId));
  }

  async dismiss(playerId: number, options: Cancellable = {}): Promise<void> {
    this.#requireLead(playerId);
    await this.#ask(
      "dismiss them",
      { type: "DismissFellow", playerId },
      options,
      () => !this.has(playerId),
    );
  }

  async promote(playerId: number, options: Cancellable = {}): Promise<void> {
    this.#requireLead(playerId);
    const action = { type: "SetFellowshipLeader", playerId } as const;
    await this.#ask(
      "change the leader",
      action,
      options,
      () => this.current?.leaderId === playerId,
    );
  }

  async setOpen(open: boolean, options: Cancellable = {}): Promise<void> {
    this.#requireLead();
    const action = { type: "SetFellowshipOpen", open } as const;
    await this.#ask("change who may recruit", action, options, () => this.current?.open === open);
  }

  async leave(options: Cancellable = {}): Promise<void> {
    this.#requireOne();
    const action = { type: "LeaveFellowship", disband: false } as const;
    await this.#ask("leave the fellowship", action, options, () => !this.current);
  }

  async disband(options: Cancellable = {}): Promise<void> {
    this.#requireLead();
    const action = { type: "LeaveFellowship", disband: true } as const;
    await this.#ask("disband the fellowship", action, options, () => !this.current);
  }

  hear(news: News): void {
    const { current } = this;
    if (news.type === "Fellowship") {
      this.#describe(news);
    } else if (news.type === "FellowshipDisbanded") {
      this.#set(undefined);
    } else if (current && news.type === "Fellow") {
      const fellow = fellowOf(news.playerId, news.fellow);
      const members = this.has(fellow.id)
        ? current.members.map((other) => (other.id === fellow.id ? fellow : other))
        : [...current.members, fellow];
      this.#set({ ...current, members });
    } else if (current && (news.type === "FellowLeft" || news.type === "FellowDismissed")) {
      const members = current.members.filter(({ id }) => id !== news.playerId);
      this.#set(news.playerId === this.#game.playerId ? undefined : { ...current, members });
    }
    if (this.current === current) return;
    for (const line of fellowshipLines(news.type, current, this.current)) {
      this.#game.tell(line, ChatType.fellowship);
    }
  }

  #describe({ fellowship }: NewsOf<"Fellowship">): void {
    if (!fellowship) {
      this.#set(undefined);
      return;
    }
    // Without this a server keeps the members' vitals to itself.
    if (!this.current) this.#game.outbox.queue({ type: "WatchFellowship", on: true });
    const { name, leaderId, sharesExperience, sharesEvenly, open, locked } = fellowship;
    const members = [...fellowship.members].map(([id, fellow]) => fellowOf(id, fellow));
    this.#set({ name, leaderId, members, sharesExperience, sharesEvenly, open, locked });
  }

  #set(fellowship: Fellowship | undefined): void {
    const roll = (): string =>
      this.current?.members
        .map(({ id }) => id)
        .sort()
        .join() ?? "";
    const before = roll();
    this.current = fellowship;
    this.#game.revisions.fellowship++;
    if (roll() !== before) this.#game.events.post("fellowship", undefined);
  }

  #requireOne(): void {
    if (!this.current) throw new GameError("You are not in a fellowship.");
  }

  #requireLead(memberId = this.#game.playerId): void {
    this.#requireOne();
    const isLeader = this.current?.leaderId === this.#game.playerId;
    if (!isLeader) throw new GameError("Only the fellowship's leader can do that.");
    if (!this.has(memberId)) throw new GameError("They are not in the fellowship.");
  }

  #ask(
    purpose: string,
    action: GameAction,
    { signal }: Cancellable,
    hasWorked: () => boolean,
  ): Promise<void> {
    return this.#game.requests.askAtOnce({ purpose, action, signal }, hasWorked);
  }
}

import type { Seconds } from "../../geometry/scalar.ts";
import { ChatType } from "../../protocol/messages/constants/chat.ts";
import type { Game } from "../game.ts";
import type { News, NewsOf } from "../news.ts";
import { type Cancellable, GameError } from "../waiting.ts";
import { otherPlayer, propose } from "./proposals.ts";

export interface AllegianceMember {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly rank: number;
  readonly online: boolean;
  readonly experiencePassedUp: number;
}

/** The part of an allegiance that a member is shown. Replaced whenever any of it changes. */
export interface Allegiance {
  readonly name: string;
  readonly monarch: AllegianceMember;
  /** Undefined for the monarch. */
  readonly patron: AllegianceMember | undefined;
  readonly self: AllegianceMember;
  readonly vassals: readonly AllegianceMember[];
  readonly totalMembers: number;
  /** The vassals, theirs, and so on down. */
  readonly totalFollowers: number;
}

type Profile = NewsOf<"Allegiance">["allegiance"];

const ONLINE = 0x1;
const WATCH_INTERVAL: Seconds = 3;

function memberOf(member: Profile["members"][number]): AllegianceMember {
  const { id, name, level = 0, rank, flags, experiencePassedUp } = member;
  return { id, name, level, rank, online: (flags & ONLINE) !== 0, experiencePassedUp };
}

function seenBy(id: number, profile: Profile): Allegiance | undefined {
  const { name, members, totalMembers, totalVassals } = profile;
  const self = members.find((member) => member.id === id);
  if (!self || members.length < 2) return undefined;
  const patron = members.find((member) => member.id === self.patronId);
  return {
    name,
    monarch: memberOf(members[0]),
    patron: patron && memberOf(patron),
    self: memberOf(self),
    vassals: members.filter(({ patronId }) => patronId === id).map(memberOf),
    totalMembers,
    totalFollowers: totalVassals,
  };
}

function describe({ self, monarch, patron, vassals }: Allegiance): string {
  const named = ({ name, online }: AllegianceMember): string =>
    online ? `${name} (online)` : name;
  return [
    `${named(self)}, of rank ${self.rank}, follows ${monarch.name}.`,
    `Patron: ${patron ? named(patron) : "none"}.`,
    `Vassals: ${vassals.map(named).join(", ") || "none"}.`,
  ].join("\n");
}

export class Allegiances {
  current: Allegiance | undefined;
  readonly #game: Game;
  #profile: Profile | undefined;
  /** The monarch that the player's own object named when we last asked. */
  #askedUnder = 0;
  #watchers = 0;
  #askAt: Seconds = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Keeps `current` up to date until the function that this gives is called. */
  watch(): () => void {
    this.#watchers++;
    this.#askAt = 0;
    return () => void this.#watchers--;
  }

  /** ACE volunteers few changes: not a new vassal, a level or the experience passed up. */
  refresh({ signal }: Cancellable = {}): Promise<void> {
    const action = { type: "WatchAllegiance", on: true } as const;
    return this.#game.requests.askAtOnce({ purpose: "show your allegiance", action, signal });
  }

  /** Settles when they have accepted the oath. */
  async swear(playerId: number, { signal }: Cancellable = {}): Promise<void> {
    const patron = otherPlayer(this.#game, playerId);
    if (this.current?.patron) throw new GameError("You have a patron already.");
    const action = { type: "SwearAllegiance", playerId } as const;
    const request = { purpose: `swear to ${patron.weenie.name}`, action, signal };
    await propose(this.#game, patron, request, () => this.current?.patron?.id === playerId);
  }

  /** With the patron, or with a vassal. */
  async breakWith(playerId: number, { signal }: Cancellable = {}): Promise<void> {
    const isTied = (): boolean =>
      [this.current?.patron, ...(this.current?.vassals ?? [])].some(
        (other) => other?.id === playerId,
      );
    if (!isTied()) throw new GameError("They are neither your patron nor your vassal.");
    const action = { type: "BreakAllegiance", playerId } as const;
    await this.#game.requests.askAtOnce(
      { purpose: "break allegiance", action, signal },
      () => !isTied(),
    );
  }

  hear(news: News): void {
    if (news.type === "Allegiance") {
      this.#adopt(news.allegiance);
    } else if (news.type === "AllegianceMemberOnline") {
      this.#notePresence(news);
    } else if (news.type === "AllegianceOfMember") {
      const theirs = seenBy(news.playerId, news.allegiance);
      this.#game.tell(theirs ? describe(theirs) : "They have no allegiance.", ChatType.allegiance);
    }
  }

  advance(): void {
    const monarchId = this.#game.player?.object.weenie.monarchId ?? 0;
    const { now, session } = this.#game;
    const isDue = this.#watchers > 0 && now >= this.#askAt && session.stage.kind === "playing";
    if (monarchId === this.#askedUnder && !isDue) return;
    this.#askAt = now + WATCH_INTERVAL;
    this.#askedUnder = monarchId;
    this.#game.outbox.queue({ type: "WatchAllegiance", on: true });
  }

  #notePresence({ playerId, online }: NewsOf<"AllegianceMemberOnline">): void {
    const member = this.#profile?.members.find(({ id }) => id === playerId);
    if (!this.#profile || !member) return;
    member.flags = online ? member.flags | ONLINE : member.flags & ~ONLINE;
    this.#adopt(this.#profile);
    this.#game.tell(`${member.name} has logged ${online ? "in" : "out"}.`, ChatType.allegiance);
  }

  #adopt(profile: Profile): void {
    this.#profile = profile;
    this.current = seenBy(this.#game.playerId, profile);
    this.#game.revisions.allegiance++;
  }
}

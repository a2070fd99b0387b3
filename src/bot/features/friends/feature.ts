import {
  chatTypeOfKind,
  kindsIn,
  type LineKind,
  SILENCEABLE,
} from "../../../game/features/friends/kinds.ts";
import type { Friend, Squelched } from "../../../game/features/friends/state.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { keyOf, options, optionsWith } from "../../calls/arguments.ts";
import { flag, oneOf, optional, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

export type { LineKind };

export class FriendsCalls extends Calls {
  get all(): readonly Friend[] {
    return this.gameIfAny?.friends.all ?? [];
  }

  /** Names. */
  get squelched(): string[] {
    return this.gameIfAny?.friends.squelched.map(({ name }) => name) ?? [];
  }

  /** The same, with what is not heard from each. */
  get squelches(): readonly Squelched[] {
    return this.gameIfAny?.friends.squelched ?? [];
  }

  /** The kinds of line that are silenced, whoever they come from. */
  get filtered(): LineKind[] {
    return kindsIn(this.gameIfAny?.friends.filteredTypes ?? 0);
  }

  async add(name: string, options: Cancellable = {}): Promise<void> {
    await this.game.friends.add(name, this.limit(options));
  }

  async remove(name: string, options: Cancellable = {}): Promise<void> {
    await this.game.friends.remove(name, this.limit(options));
  }

  /** Removes every friend. */
  clear(): void {
    this.game.friends.clear();
  }

  /** Without a `kind`, all that they say. */
  async squelch(
    name: string,
    options: Cancellable & { wholeAccount?: boolean; kind?: LineKind } = {},
  ): Promise<void> {
    const chatType = chatTypeOfKind(options.kind);
    await this.game.friends.squelch(name, true, this.limit({ ...options, chatType }));
  }

  async unsquelch(name: string, options: Cancellable & { kind?: LineKind } = {}): Promise<void> {
    const chatType = chatTypeOfKind(options.kind);
    await this.game.friends.squelch(name, false, this.limit({ ...options, chatType }));
  }

  /** Silences a kind of line, whoever it comes from. */
  async filter(kind: LineKind | "all", options: Cancellable = {}): Promise<void> {
    await this.game.friends.filter(chatTypeFor(kind), true, this.limit(options));
  }

  async unfilter(kind: LineKind | "all", options: Cancellable = {}): Promise<void> {
    await this.game.friends.filter(chatTypeFor(kind), false, this.limit(options));
  }
}

function chatTypeFor(kind: LineKind | "all"): number {
  return chatTypeOfKind(kind === "all" ? undefined : kind);
}

const kind = keyOf(SILENCEABLE);
const kindOrAll = oneOf([...Object.keys(SILENCEABLE), "all"]);

export const friends = feature({
  calls: FriendsCalls,
  group: "friends",
  checks: {
    add: { name: text, options },
    remove: { name: text, options },
    squelch: { name: text, options: optionsWith({ wholeAccount: optional(flag), kind }) },
    unsquelch: { name: text, options: optionsWith({ kind }) },
    clear: {},
    filter: { kind: kindOrAll, options },
    unfilter: { kind: kindOrAll, options },
  },
});

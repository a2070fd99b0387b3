import type { Friend } from "../../../game/features/friends/state.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, optionsWith } from "../../calls/arguments.ts";
import { flag, optional, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

export class FriendsCalls extends Calls {
  get all(): readonly Friend[] {
    return this.gameIfAny?.friends.all ?? [];
  }

  /** Names. */
  get squelched(): string[] {
    return this.gameIfAny?.friends.squelched.map(({ name }) => name) ?? [];
  }

  async add(name: string, options: Cancellable = {}): Promise<void> {
    await this.game.friends.add(name, this.limit(options));
  }

  async remove(name: string, options: Cancellable = {}): Promise<void> {
    await this.game.friends.remove(name, this.limit(options));
  }

  async squelch(
    name: string,
    options: Cancellable & { wholeAccount?: boolean } = {},
  ): Promise<void> {
    await this.game.friends.squelch(name, true, this.limit(options));
  }

  async unsquelch(name: string, options: Cancellable = {}): Promise<void> {
    await this.game.friends.squelch(name, false, this.limit(options));
  }
}

export const friends = feature({
  calls: FriendsCalls,
  group: "friends",
  checks: {
    add: { name: text, options },
    remove: { name: text, options },
    squelch: { name: text, options: optionsWith({ wholeAccount: optional(flag) }) },
    unsquelch: { name: text, options },
  },
});

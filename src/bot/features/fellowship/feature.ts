// For its events, which the package's type declarations would otherwise leave out.
import "../../../game/features/fellowship/feature.ts";
import type { Fellowship } from "../../../game/features/fellowship/state.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, optionsWith, thing } from "../../calls/arguments.ts";
import { flag, optional, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export type { Fellowship };

export class FellowshipCalls extends Calls {
  get current(): Fellowship | undefined {
    return this.gameIfAny?.fellowship.current;
  }

  async create(
    name: string,
    options: Cancellable & { sharesExperience?: boolean } = {},
  ): Promise<void> {
    await this.game.fellowship.create(name, this.limit(options));
  }

  /** Settles when they have joined. */
  async recruit(player: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.fellowship.recruit(player.id, this.limit(options));
  }

  async dismiss(member: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.fellowship.dismiss(member.id, this.limit(options));
  }

  /** Hands over the lead. */
  async promote(member: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.fellowship.promote(member.id, this.limit(options));
  }

  /** In an open fellowship every member may recruit. */
  async setOpen(open: boolean, options: Cancellable = {}): Promise<void> {
    await this.game.fellowship.setOpen(open, this.limit(options));
  }

  async leave(options: Cancellable = {}): Promise<void> {
    await this.game.fellowship.leave(this.limit(options));
  }

  async disband(options: Cancellable = {}): Promise<void> {
    await this.game.fellowship.disband(this.limit(options));
  }
}

export const fellowship = feature({
  calls: FellowshipCalls,
  group: "fellowship",
  checks: {
    create: { name: text, options: optionsWith({ sharesExperience: optional(flag) }) },
    recruit: { player: thing, options },
    dismiss: { member: thing, options },
    promote: { member: thing, options },
    setOpen: { open: flag, options },
    leave: { options },
    disband: { options },
  },
  events: ["fellowship"],
});

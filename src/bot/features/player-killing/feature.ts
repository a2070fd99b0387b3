// For its events, which the package's type declarations would otherwise leave out.
import "../../../game/features/player-killing/feature.ts";
import { type KillerStatus, killerStatusOf } from "../../../game/features/player-killing/status.ts";
import { objectFor } from "../../../game/things.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import { type Identified, type SeenObject, seenObject } from "../../views.ts";

export type { KillerStatus };

/** Seconds left, by ACE's usual settings. Zero for one that is not running. */
export interface KillerTimers {
  /** No recall or portal works, and jumps cost more. */
  readonly fight: number;
  /** A logout would leave the character standing helpless for 20 s. */
  readonly unsafeLogout: number;
  /** After dying to a player, until it is a killer again. */
  readonly respite: number;
}

export class PlayerKillingCalls extends Calls {
  get status(): KillerStatus {
    return this.game.playerKilling.status;
  }

  get timers(): KillerTimers {
    const { secondsInFight, secondsUntilSafeLogout, secondsOfRespite } = this.game.playerKilling;
    return {
      fight: secondsInFight,
      unsafeLogout: secondsUntilSafeLogout,
      respite: secondsOfRespite,
    };
  }

  statusOf(player: Identified): KillerStatus {
    return killerStatusOf(objectFor(this.game, player.id).weenie);
  }

  /** The players near whom it can fight, but for its fellowship and allegiance. Nearest first. */
  hostiles(): SeenObject[] {
    const { game } = this;
    return game.playerKilling.hostiles().flatMap((each) => seenObject(game, each) ?? []);
  }

  /** Until it dies to a player, or logs out. */
  async becomeLite(options: Cancellable = {}): Promise<void> {
    await this.game.playerKilling.becomeLite(this.limit(options));
  }
}

export const playerKilling = feature({
  calls: PlayerKillingCalls,
  group: "playerKilling",
  checks: { statusOf: { player: thing }, hostiles: {}, becomeLite: { options } },
  events: ["killerStatus", "playerDied"],
});

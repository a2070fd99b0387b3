import type { Allegiance } from "../../../game/features/allegiance/state.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export type { Allegiance };

export class AllegianceCalls extends Calls {
  get current(): Allegiance | undefined {
    return this.gameIfAny?.allegiance.current;
  }

  /** A server volunteers few changes to `current`. */
  async refresh(options: Cancellable = {}): Promise<void> {
    await this.game.allegiance.refresh(this.limit(options));
  }

  /** Settles when they have accepted the oath. */
  async swear(patron: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.allegiance.swear(patron.id, this.limit(options));
  }

  async breakWith(patronOrVassal: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.allegiance.breakWith(patronOrVassal.id, this.limit(options));
  }
}

export const allegiance = feature({
  calls: AllegianceCalls,
  group: "allegiance",
  checks: {
    refresh: { options },
    swear: { patron: thing, options },
    breakWith: { player: thing, options },
  },
});

import type { RecallPlace } from "../../../game/features/recalls/feature.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options } from "../../calls/arguments.ts";
import { optional, text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

export type { RecallPlace };

export class RecallsCalls extends Calls {
  /** Settles when it has arrived and has control. */
  async recall(place: RecallPlace = "lifestone", options: Cancellable = {}): Promise<void> {
    await this.game.recalls.recall(place, this.limit(options));
  }
}

export const recalls = feature({
  calls: RecallsCalls,
  checks: {
    recall: { place: optional(text), options },
  },
});

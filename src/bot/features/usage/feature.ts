import { phaseOf } from "../../../game/core.ts";
import { type Cancellable, until } from "../../../game/waiting.ts";
import { options, optionsWith, thing } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";
import { type Item, itemsOf } from "../inventory/views.ts";

export class UsageCalls extends Calls {
  /** Walks to the object if the server asks. After a portal, it settles at the far end. */
  async use(object: Identified, options: Cancellable & { on?: Identified } = {}): Promise<void> {
    const game = this.game;
    const { on, signal } = this.limit(options);
    await (on
      ? game.usage.useOn(object.id, on.id, { signal })
      : game.usage.use(object.id, { signal }));
    await until(game, () => phaseOf(game) !== "portal", signal);
  }

  /** Gives all that is in a chest or a corpse. It stays open until the bot walks off or opens another. */
  async open(container: Identified, options: Cancellable = {}): Promise<Item[]> {
    return itemsOf(this.game, await this.game.usage.open(container.id, this.limit(options)));
  }
}

export const usage = feature({
  calls: UsageCalls,
  checks: {
    use: { object: thing, options: optionsWith({ on: thing }) },
    open: { container: thing, options },
  },
});

import { phaseOf } from "../../../game/core.ts";
import { ownSpellOf } from "../../../game/features/casting/cast.ts";
import { petOf } from "../../../game/features/usage/summoning.ts";
import { objectFor } from "../../../game/things.ts";
import { type Cancellable, until } from "../../../game/waiting.ts";
import { options, optionsWith, thing } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import { type Identified, type SeenObject, seenObject } from "../../views.ts";
import { type Item, itemsOf } from "../inventory/views.ts";

export class UsageCalls extends Calls {
  /** The creature that the bot has summoned, while it lasts. */
  get pet(): SeenObject | undefined {
    const pet = petOf(this.game);
    return pet && seenObject(this.game, pet);
  }

  /** Seconds until the item can be used again. Items of a kind, such as all essences, share one. */
  cooldownOf(item: Identified): number {
    const { cooldownId } = objectFor(this.game, item.id).weenie;
    return cooldownId ? this.game.enchantments.cooldownLeft(cooldownId) : 0;
  }

  /** Uses an essence, and gives its creature. */
  async summon(essence: Identified, options: Cancellable = {}): Promise<SeenObject> {
    const pet = await this.game.usage.summon(essence.id, this.limit(options));
    return seenObject(this.game, pet) as SeenObject;
  }

  /** Walks to the object if the server asks. After a portal, it settles at the far end. */
  async use(object: Identified, options: Cancellable & { on?: Identified } = {}): Promise<void> {
    const game = this.game;
    const { on, signal } = this.limit(options);
    if (game.inventory.has(object.id) && ownSpellOf(objectFor(game, object.id).weenie)) {
      return game.casting.castFrom(object.id, { targetId: on?.id, signal });
    }
    await (on
      ? game.usage.useOn(object.id, on.id, { signal })
      : game.usage.use(object.id, { signal }));
    await until(game, () => phaseOf(game) !== "portal", signal);
  }

  /** Gives all that is in a chest or a corpse. It stays open until the bot walks off or opens another. */
  async open(container: Identified, options: Cancellable = {}): Promise<Item[]> {
    return itemsOf(this.game, await this.game.usage.open(container.id, this.limit(options)));
  }

  /** Shuts the open chest or corpse, so that others can use it. */
  closeContainer(): void {
    this.game.inventory.close();
  }
}

export const usage = feature({
  calls: UsageCalls,
  checks: {
    cooldownOf: { item: thing },
    summon: { essence: thing, options },
    use: { object: thing, options: optionsWith({ on: thing }) },
    open: { container: thing, options },
    closeContainer: {},
  },
});

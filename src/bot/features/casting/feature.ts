import { type Cancellable, GameError } from "../../../game/waiting.ts";
import { nameOrId, optionsWith, thing } from "../../calls/arguments.ts";
import { either } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export class CastingCalls extends Calls {
  /** Takes a spell, its name or its id. A fizzle rejects, with the reason "fizzled". */
  async cast(
    spell: Identified | string | number,
    options: Cancellable & { on?: Identified } = {},
  ): Promise<void> {
    const { on, signal } = this.limit(options);
    const named = typeof spell === "string" ? this.game.spellbook.named(spell) : spell;
    if (named === undefined) throw new GameError(`You have not learned ${spell}.`);
    await this.game.casting.cast(typeof named === "number" ? named : named.id, {
      targetId: on?.id,
      signal,
    });
  }
}

export const casting = feature({
  calls: CastingCalls,
  checks: {
    cast: { spell: either(thing, nameOrId), options: optionsWith({ on: thing }) },
  },
});

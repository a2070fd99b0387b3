import { ownSpellOf, wandWithSpell } from "../../../game/features/casting/cast.ts";
import { aimOf, needsComponents } from "../../../game/features/casting/requirements.ts";
import { type Cancellable, GameError } from "../../../game/waiting.ts";
import { nameOrId, optionsWith, thing } from "../../calls/arguments.ts";
import { either } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export interface WandSpell extends Identified {
  readonly name: string;
  readonly needsTarget: boolean;
}

export class CastingCalls extends Calls {
  /** False on a server that waives them. */
  get needsComponents(): boolean {
    return needsComponents(this.game);
  }

  /** The own spell of the wand, staff or orb in hand, if it has one. */
  get wandSpell(): WandSpell | undefined {
    const wand = wandWithSpell(this.game);
    const spell = wand && this.game.assets.tables.spells.get(ownSpellOf(wand.weenie) ?? 0);
    return spell && { id: spell.id, name: spell.name, needsTarget: aimOf(spell) === "target" };
  }

  /** Casts that spell, from the wand's own mana. */
  async castWandSpell(options: Cancellable & { on?: Identified } = {}): Promise<void> {
    const { on, signal } = this.limit(options);
    await this.game.casting.castFrom(undefined, { targetId: on?.id, signal });
  }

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
    castWandSpell: { options: optionsWith({ on: thing }) },
    cast: { spell: either(thing, nameOrId), options: optionsWith({ on: thing }) },
  },
});

import type { Spell } from "../../../dat/records/tables/spells.ts";
import { EffectType } from "../../../protocol/messages/constants/effects.ts";
import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";
import type { GameObject } from "../../objects/game-object.ts";
import type { Request } from "../../request.ts";
import { MOVE_TO_PATIENCE } from "../../requests.ts";
import { objectFor } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { aimOf } from "./requirements.ts";

export interface CastOptions extends Cancellable {
  /** For a spell that needs a target. By default, what is selected. */
  readonly targetId?: number | undefined;
}

function targetOf(
  game: Context,
  spell: Spell,
  targetId: number | undefined,
): GameObject | undefined {
  const aim = aimOf(spell);
  if (aim === "none") return undefined;
  const id = aim === "self" ? game.playerId : targetId;
  if (id === undefined) throw new GameError(`Choose a target for ${spell.name}.`);
  return objectFor(game, id);
}

/** ACE ends a spell that it never cast just as one that it did. Only the latter costs mana. */
function castingOf(game: Context, { name }: Spell, spellId: number, target?: GameObject): Request {
  const { character, playerId } = game;
  let mana = 0;
  let hasPaid = false;
  let hasFailed = false;
  return {
    purpose: `cast ${name}`,
    action: target ? { type: "CastAt", spellId, targetId: target.id } : { type: "Cast", spellId },
    subjects: target ? [target] : [],
    patience: MOVE_TO_PATIENCE,
    occupies: true,
    endsWith: "UseDone",
    begin() {
      mana = character.vitals.mana.current;
    },
    judge(message, heard) {
      hasPaid ||= character.vitals.mana.current < mana && character.vitals.health.current > 0;
      mana = character.vitals.mana.current;
      // A player killer who moves too far sees the fizzle, and is sent no code.
      if (
        message.type === "PlayEffect" &&
        message.objectId === playerId &&
        message.effect === EffectType.fizzle
      ) {
        heard.complaint ??= { code: WeenieErrorCode.fizzled, text: "The spell fizzled." };
      }
      hasFailed = heard.complaint !== undefined;
      if (message.type !== "UseDone") return undefined;
      return heard.isPastFirstAnswer ? "ended" : "refused";
    },
    hasTakenEffect: () => hasPaid && !hasFailed,
  };
}

/** Takes the magic stance if need be, and settles when the character is ready for the next spell. */
export function cast(game: Context, spellId: number, options: CastOptions = {}): Promise<void> {
  const { targetId = game.selection.id, signal } = options;
  return game.requests.inTurn(options, async () => {
    const { spellbook, casting } = game;
    const spell = game.assets.tables.spells.get(spellId);
    if (!spell) throw new GameError(`Your data files have no spell ${spellId}.`);
    if (!spellbook.has(spellId)) throw new GameError(`You have not learned ${spell.name}.`);
    const target = targetOf(game, spell, targetId);
    casting.spellId = spellId;
    try {
      await game.combat.enterMode("magic", signal);
      await game.requests.ask({ ...castingOf(game, spell, spellId, target), signal });
    } finally {
      casting.spellId = undefined;
    }
  });
}

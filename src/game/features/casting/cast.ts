import type { Spell } from "../../../dat/records/tables/spells.ts";
import type { GameAction } from "../../../protocol/messages/actions.ts";
import { EffectType } from "../../../protocol/messages/constants/effects.ts";
import { Slot } from "../../../protocol/messages/constants/items.ts";
import { Usability } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";
import type { GameObject } from "../../objects/game-object.ts";
import type { Request } from "../../request.ts";
import { MOVE_TO_PATIENCE } from "../../requests.ts";
import { nameOf, objectFor } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { ownItem } from "../inventory/moving.ts";
import { needsTarget } from "../usage/usability.ts";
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
function castingOf(
  game: Context,
  { name }: Spell,
  action: GameAction,
  target?: GameObject,
): Request {
  const { character, playerId } = game;
  let mana = 0;
  let hasPaid = false;
  let hasFailed = false;
  return {
    purpose: `cast ${name}`,
    action,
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

function spellFor({ assets }: Context, spellId: number): Spell {
  const spell = assets.tables.spells.get(spellId);
  if (spell) return spell;
  throw new GameError(`Your data files have no spell ${spellId}.`);
}

async function inStance(game: Context, spellId: number, request: Request): Promise<void> {
  const { casting } = game;
  casting.spellId = spellId;
  try {
    await game.combat.enterMode("magic", request.signal);
    await game.requests.ask(request);
  } finally {
    casting.spellId = undefined;
  }
}

/** Takes the magic stance if need be, and settles when the character is ready for the next spell. */
export function cast(game: Context, spellId: number, options: CastOptions = {}): Promise<void> {
  const { targetId = game.selection.id, signal } = options;
  return game.requests.inTurn(options, async () => {
    const spell = spellFor(game, spellId);
    if (!game.spellbook.has(spellId)) throw new GameError(`You have not learned ${spell.name}.`);
    const target = targetOf(game, spell, targetId);
    const action: GameAction = target
      ? { type: "CastAt", spellId, targetId: target.id }
      : { type: "Cast", spellId };
    await inStance(game, spellId, { ...castingOf(game, spell, action, target), signal });
  });
}

/** The spell that using the item on something casts. A gem's or a scroll's is not one. */
export function ownSpellOf(weenie: WeenieDescription): number | undefined {
  return (needsTarget(weenie) && weenie.spellId) || undefined;
}

/** The wand, staff or orb in hand, if it has a spell of its own. */
export function wandWithSpell({ inventory }: Pick<Context, "inventory">): GameObject | undefined {
  const wand = inventory.wornOn(Slot.caster);
  return wand && ownSpellOf(wand.weenie) ? wand : undefined;
}

function wandFor(game: Context, id: number | undefined): GameObject {
  const wand = id === undefined ? game.inventory.wornOn(Slot.caster) : ownItem(game, id);
  if (!wand) throw new GameError("Wield a wand, staff or orb to cast.");
  const { weenie } = wand;
  if (!ownSpellOf(weenie)) throw new GameError(`${nameOf(weenie)} has no spell of its own.`);
  const worksInPack = (weenie.usability ?? 0) & Usability.contained;
  if (worksInPack || game.inventory.slotsOf(wand.id)) return wand;
  throw new GameError(`Wield ${nameOf(weenie)} to cast its spell.`);
}

/**
 * Casts an item's own spell, from the item's mana and with no components. Without an id, the item
 * is the one in hand.
 */
export function castFrom(game: Context, id?: number, options: CastOptions = {}): Promise<void> {
  const { targetId = game.selection.id, signal } = options;
  return game.requests.inTurn(options, async () => {
    const wand = wandFor(game, id);
    const spellId = ownSpellOf(wand.weenie) ?? 0;
    const spell = spellFor(game, spellId);
    const target = targetOf(game, spell, targetId);
    // The action always names a target, so the caster stands in for none.
    const action = {
      type: "UseOn",
      objectId: wand.id,
      targetId: target?.id ?? game.playerId,
    } as const;
    await inStance(game, spellId, { ...castingOf(game, spell, action, target), signal });
  });
}

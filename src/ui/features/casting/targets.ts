import { ownSpellOf, wandWithSpell } from "../../../game/features/casting/cast.ts";
import { aimOf } from "../../../game/features/casting/requirements.ts";
import { ANY_KILLER } from "../../../game/features/inventory/amendments.ts";
import type { Game } from "../../../game/game.ts";
import { kindOf } from "../../../game/things.ts";
import { School, SpellFlag } from "../../../protocol/messages/constants/magic.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";

export function isFoe(weenie: WeenieDescription): boolean {
  return kindOf(weenie) === "monster" || (weenie.flags & ANY_KILLER) !== 0;
}

/** Of the spells that take a target, only an item's are cast on what is carried. */
function takeAim(game: Game, spellId = 0): void {
  const spell = game.assets.tables.spells.get(spellId);
  if (spell && aimOf(spell) === "target" && spell.school !== School.item) {
    const isKind = spell.flags & SpellFlag.beneficial;
    game.selection.leavePacks(isKind ? (weenie) => kindOf(weenie) === "player" : isFoe);
  }
}

export function castAtSelection(game: Game, spellId: number): Promise<void> {
  takeAim(game, spellId);
  return game.casting.cast(spellId);
}

/** By default, from the wand in hand. */
export function castOwnSpell(game: Game, item = wandWithSpell(game)): Promise<void> {
  takeAim(game, item && ownSpellOf(item.weenie));
  return game.casting.castFrom(item?.id);
}

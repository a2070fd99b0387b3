import { isUsable, needsTarget } from "../../../game/features/usage/usability.ts";
import type { Game } from "../../../game/game.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { isMagical } from "../../../game/things.ts";
import { ItemType, ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { ItemContext } from "../../feature.ts";
import { examine, ifAgreed } from "../../items/gestures.ts";
import { Examining } from "../appraisal/examining.ts";
import { riskOfUsing, riskOfUsingOn } from "./risks.ts";

/** Whether using it begins by asking for a target. What can be worn is put on instead. */
export function asksForTarget(weenie: WeenieDescription): boolean {
  return needsTarget(weenie) && !weenie.validSlots;
}

/** Whether letting go of a carried item over that target uses it. */
export function isUsedByDrop({ game, object }: ItemContext, target: GameObject): boolean {
  if (target.id === game.playerId) return true;
  return needsTarget(object.weenie) && !(target.weenie.itemType & ItemType.creature);
}

export function activate({ page, game, object: { id, weenie }, options }: ItemContext): unknown {
  if (!game.inventory.has(id)) {
    return ifAgreed(page, riskOfUsing(game, id), () => game.usage.activate(id));
  }
  if (!asksForTarget(weenie)) return game.usage.activate(id, options);
  page.handling.aimedId.value = id;
  return undefined;
}

/** Between two carried things, the server may have a craft's chance to give, or an item to destroy. */
function useOn(game: Game, { id, weenie }: GameObject, targetId: number): () => Promise<unknown> {
  const { crafting, inventory, usage } = game;
  const isCarried = inventory.has(targetId);
  if (weenie.itemType & ItemType.manaStone && (isCarried || targetId === game.playerId)) {
    // Chosen now, by what the player sees, and not when its turn comes.
    const command = isCarried && !isMagical(weenie) ? crafting.drain : crafting.recharge;
    return () => command(id, targetId);
  }
  const isCraft = isCarried && !weenie.spellId;
  return () => (isCraft ? crafting.propose : usage.useOn)(id, targetId);
}

export function applyTo({ page, game, object }: ItemContext, targetId: number): Promise<void> {
  const use = useOn(game, object, targetId);
  return ifAgreed(page, riskOfUsingOn(game, object.id, targetId), async () => {
    await use();
    // Its mana, say, may have changed, which only an appraisal tells.
    if (page.stateOf(Examining).subject.peek()?.id === targetId) examine(page, targetId);
  });
}

/** What a double click would do with a carried item. */
export function verbFor({ inventory }: Game, { id, weenie }: GameObject): string | undefined {
  if (inventory.slotsOf(id)) return isUsable(weenie) && !needsTarget(weenie) ? "Use" : "Take off";
  if (weenie.validSlots) return "Equip";
  if (weenie.itemCapacity) return undefined;
  if (needsTarget(weenie)) return "Use on…";
  if (weenie.flags & ObjectFlag.book) return "Read";
  return isUsable(weenie) ? "Use" : undefined;
}

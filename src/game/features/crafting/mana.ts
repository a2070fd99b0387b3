// One action does both things with a mana stone: a charged one gives, and an empty one destroys.
// So each command first asks what the stone holds, within its turn, when nothing else can change that.
import { ItemType, ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import { IntegerId } from "../../../protocol/messages/constants/properties.ts";
import { ACE_SAYS } from "../../../protocol/messages/wording/ace-wording.ts";
import { remarkIn } from "../../complaints.ts";
import { nameOf } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { ownItem } from "../inventory/moving.ts";
import type { Context } from "./feature.ts";
import type { Pair } from "./state.ts";

async function inspect(
  game: Context,
  stoneId: number,
  options: Cancellable,
): Promise<{ name: string; mana: number }> {
  const { weenie } = ownItem(game, stoneId);
  const name = nameOf(weenie);
  if (!(weenie.itemType & ItemType.manaStone)) throw new GameError(`${name} is not a mana stone.`);
  const { integers } = await game.appraisal.appraise(stoneId, options);
  return { name, mana: integers?.get(IntegerId.mana) ?? 0 };
}

/** Gives how much mana moved. */
async function apply(game: Context, pair: Pair, { signal }: Cancellable): Promise<number> {
  let moved = 0;
  await game.requests.ask({
    purpose: "use the mana stone",
    action: { type: "UseOn", objectId: pair.toolId, targetId: pair.targetId },
    occupies: true,
    endsWith: "UseDone",
    signal,
    judge(message) {
      const [, points] = ACE_SAYS.manaMoved.exec(remarkIn(message) ?? "") ?? [];
      if (points) moved = Number(points.replace(/\D/g, ""));
      return message.type === "UseDone" ? "ended" : undefined;
    },
  });
  return moved;
}

/** Destroys the item, and gives how much mana the stone took from it. */
export function drain(
  game: Context,
  stoneId: number,
  itemId: number,
  options: Cancellable = {},
): Promise<number> {
  return game.requests.inTurn(options, async () => {
    const item = ownItem(game, itemId).weenie;
    if (item.flags & ObjectFlag.retained) throw new GameError(`${nameOf(item)} is retained.`);
    const { name, mana } = await inspect(game, stoneId, options);
    if (mana > 0) throw new GameError(`${name} holds mana already.`);
    return apply(game, { toolId: stoneId, targetId: itemId }, options);
  });
}

/** With the player's own id, it recharges all that is worn. Gives how much mana went in. */
export function recharge(
  game: Context,
  stoneId: number,
  targetId: number,
  options: Cancellable = {},
): Promise<number> {
  return game.requests.inTurn(options, async () => {
    if (targetId !== game.playerId) ownItem(game, targetId);
    const { name, mana } = await inspect(game, stoneId, options);
    if (mana === 0) throw new GameError(`${name} is empty.`);
    return apply(game, { toolId: stoneId, targetId }, options);
  });
}

/** From 0 to 1, or undefined for an item that holds none. */
export async function manaLeftIn(
  game: Context,
  id: number,
  { signal }: Cancellable = {},
): Promise<number | undefined> {
  const item = ownItem(game, id);
  let share: number | undefined;
  await game.requests.ask({
    purpose: `measure the mana in ${nameOf(item.weenie)}`,
    action: { type: "QueryItemMana", objectId: id },
    subjects: [item],
    signal,
    judge(message) {
      if (message.type !== "ItemMana" || message.objectId !== id) return undefined;
      share = message.known ? message.fraction : undefined;
      return "done";
    },
  });
  return share;
}

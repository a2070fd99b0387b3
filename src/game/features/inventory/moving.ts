// Every way of moving an item. Each settles when the server has moved it, or said why it will not.
import type { GameAction } from "../../../protocol/messages/actions.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { WeenieErrorCode } from "../../../protocol/messages/wording/weenie-errors.ts";
import type { Incoming } from "../../incoming.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { MOVE_TO_PATIENCE } from "../../requests.ts";
import { kindOf, nameOf, nameOfStack, objectFor, stackSizeOf, stopWalking } from "../../things.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { checkHook } from "./hooks.ts";
import { needsPackSlot } from "./state.ts";

export interface AmountOptions extends Cancellable {
  /** How many of a stack. By default, all of it. */
  readonly amount?: number | undefined;
}

export interface PlaceOptions extends AmountOptions {
  /** Its place among the container's items, or packs. By default, the first. */
  readonly index?: number | undefined;
}

interface Move extends Cancellable {
  readonly verb: string;
  readonly item: GameObject;
  /** Whatever else the move needs. */
  readonly other?: GameObject;
  readonly action: GameAction;
  isAnswer(message: Incoming): boolean;
}

/** For a command that has its turn already. */
export function askToMove(game: Context, move: Move): Promise<void> {
  const { verb, item, other, action, isAnswer, signal } = move;
  return game.requests.ask({
    purpose: `${verb} ${nameOf(item.weenie)}`,
    action,
    subjects: other ? [item, other] : [item],
    patience: MOVE_TO_PATIENCE,
    occupies: true,
    signal,
    judge(message) {
      if (isAnswer(message)) return "done";
      const isRefusal = message.type === "ItemMoveRefused" && message.objectId === item.id;
      return isRefusal ? "refused" : undefined;
    },
    abandon: () => stopWalking(game),
  });
}

export function reports(item: GameObject, ...types: Incoming["type"][]): Move["isAnswer"] {
  return (message) =>
    types.includes(message.type) && "objectId" in message && message.objectId === item.id;
}

/** ACE tells of the old stack and the new one in different queues, which may arrive ticks apart. */
export function reportsSplit(item: GameObject): Move["isAnswer"] {
  const isShrinking = reports(item, "SetStackSize");
  let hasShrunk = false;
  let hasPart = false;
  return (message) => {
    hasShrunk ||= isShrinking(message);
    hasPart ||= message.type === "CreateObject" && message.weenie.classId === item.weenie.classId;
    return hasShrunk && hasPart;
  };
}

export function amountOf({ weenie }: GameObject, amount = stackSizeOf(weenie)): number {
  if (Number.isInteger(amount) && amount >= 1 && amount <= stackSizeOf(weenie)) return amount;
  throw new GameError(`The amount of ${nameOf(weenie)} must be from 1 to ${stackSizeOf(weenie)}.`);
}

export function isPart(item: GameObject, amount: number): boolean {
  return amount < stackSizeOf(item.weenie);
}

export function looseItem(game: Context, id: number): GameObject {
  const item = objectFor(game, id);
  if (kindOf(item.weenie) === "item") return item;
  throw new GameError(`${nameOf(item.weenie)} cannot be picked up.`);
}

export function ownItem(game: Context, id: number): GameObject {
  const item = objectFor(game, id);
  if (game.inventory.has(id)) return item;
  throw new GameError(`You are not carrying ${nameOf(item.weenie)}.`);
}

function hasRoom({ inventory }: Context, containerId: number, item: GameObject): boolean {
  return inventory.roomIn(containerId, needsPackSlot(item.weenie)) > 0;
}

/** The main pack, or else the first side pack that has room. */
export function packWithRoomFor(game: Context, item: GameObject): number | undefined {
  const { playerId, inventory } = game;
  const packs = [playerId, ...inventory.packsIn(playerId).map(({ id }) => id)];
  return packs.find((id) => hasRoom(game, id, item));
}

export function packFor(game: Context, item: GameObject): number {
  const pack = packWithRoomFor(game, item);
  if (pack !== undefined) return pack;
  throw new GameError(`You have no room for ${nameOf(item.weenie)}.`);
}

/** For a command that has its turn already. */
export async function stow(
  game: Context,
  item: GameObject,
  containerId: number,
  options: PlaceOptions,
): Promise<void> {
  const { index = 0, signal } = options;
  const container = objectFor(game, containerId);
  const amount = amountOf(item, options.amount);
  const isOwn = containerId === game.playerId;
  if (!(isOwn || container.weenie.itemType & ItemType.container) || container === item) {
    throw new GameError(`${nameOf(item.weenie)} does not go in ${nameOf(container.weenie)}.`);
  }
  checkHook(container.weenie, item.weenie);
  const isReordering = !isPart(item, amount) && game.inventory.containerOf(item.id) === containerId;
  if (!isReordering && !hasRoom(game, containerId, item)) {
    const name = isOwn ? "Your main pack" : nameOf(container.weenie);
    throw new GameError(`${name} has no room for ${nameOf(item.weenie)}.`);
  }
  const to = { objectId: item.id, containerId, index };
  const move = { verb: "move", item, other: container, signal };
  await askToMove(
    game,
    isPart(item, amount)
      ? {
          ...move,
          action: { type: "SplitIntoContainer", ...to, amount },
          isAnswer: reportsSplit(item),
        }
      : {
          ...move,
          action: { type: "PutInContainer", ...to },
          isAnswer: reports(item, "ItemContained"),
        },
  );
}

/** Into a pack or an open chest, from anywhere. Part of a stack is split off. Gives how many. */
export function put(
  game: Context,
  id: number,
  containerId: number,
  options: PlaceOptions = {},
): Promise<number> {
  return game.requests.inTurn(options, async () => {
    const item = looseItem(game, id);
    const amount = amountOf(item, options.amount);
    await stow(game, item, containerId, options);
    return amount;
  });
}

/** How many of `item` would fit on `stack`. Zero if they are not of one kind. */
export function roomOnStack(stack: GameObject, item: GameObject): number {
  const { classId, maximumStackSize = 1 } = stack.weenie;
  const isAlike = stack !== item && classId === item.weenie.classId;
  return isAlike ? Math.max(0, maximumStackSize - stackSizeOf(stack.weenie)) : 0;
}

/** For a command that has its turn already. Gives how many were moved. */
export async function pile(
  game: Context,
  item: GameObject,
  stack: GameObject,
  options: AmountOptions,
): Promise<number> {
  const room = roomOnStack(stack, item);
  if (room === 0) throw new GameError(`${nameOf(item.weenie)} does not fit on that stack.`);
  const amount = amountOf(item, options.amount ?? Math.min(stackSizeOf(item.weenie), room));
  if (amount > room) {
    throw new GameError(`That stack has room for only ${nameOfStack(item.weenie, room)} more.`);
  }
  const before = stackSizeOf(stack.weenie);
  const hasGrown = reports(stack, "SetStackSize");
  await askToMove(game, {
    verb: "stack",
    item,
    other: stack,
    action: { type: "MergeStacks", objectId: item.id, targetId: stack.id, amount },
    // A quiver also shrinks, with each shot.
    isAnswer: (message) => hasGrown(message) && stackSizeOf(stack.weenie) >= before,
    signal: options.signal,
  });
  return amount;
}

/** Onto another stack of its kind: exactly `amount`, or else as many as fit. Gives how many. */
export function merge(
  game: Context,
  id: number,
  stackId: number,
  options: AmountOptions = {},
): Promise<number> {
  return game.requests.inTurn(options, () =>
    pile(game, looseItem(game, id), objectFor(game, stackId), options),
  );
}

/** From the ground or an open container: onto a stack that has room for it, or else into a pack. */
export function take(game: Context, id: number, options: AmountOptions = {}): Promise<void> {
  return game.requests.inTurn(options, async () => {
    const item = looseItem(game, id);
    if (game.inventory.has(id)) return;
    const amount = amountOf(item, options.amount);
    const stack = game.inventory.carried.find((other) => roomOnStack(other, item) >= amount);
    await (stack
      ? pile(game, item, stack, options)
      : stow(game, item, packFor(game, item), options));
  });
}

export function drop(game: Context, id: number, options: AmountOptions = {}): Promise<void> {
  return game.requests.inTurn(options, () => {
    const item = ownItem(game, id);
    const amount = amountOf(item, options.amount);
    const move = { verb: "drop", item, signal: options.signal };
    return askToMove(
      game,
      isPart(item, amount)
        ? {
            ...move,
            action: { type: "SplitOntoGround", objectId: id, amount },
            isAnswer: reportsSplit(item),
          }
        : {
            ...move,
            action: { type: "Drop", objectId: id },
            isAnswer: reports(item, "ItemDropped"),
          },
    );
  });
}

/** Many a quest only wants to see an item. ACE words that as a refusal, and goes on with the quest. */
function isShown(item: GameObject, message: Incoming): boolean {
  if (message.type !== "ItemMoveRefused") return false;
  return message.objectId === item.id && message.code === WeenieErrorCode.onlyExamined;
}

/** Gives how many were taken: one of a stack if only one is wanted, and none if it was only looked at. */
export function give(
  game: Context,
  id: number,
  targetId: number,
  options: AmountOptions = {},
): Promise<number> {
  return game.requests.inTurn(options, async () => {
    const item = ownItem(game, id);
    const other = objectFor(game, targetId);
    if (targetId === game.playerId) throw new GameError("You have it already.");
    const before = stackSizeOf(item.weenie);
    const isTaken = reports(item, "ItemContained", "ItemRemoved", "SetStackSize");
    await askToMove(game, {
      verb: "give",
      item,
      other,
      action: { type: "Give", targetId, objectId: id, amount: amountOf(item, options.amount) },
      isAnswer: (message) => isTaken(message) || isShown(item, message),
      signal: options.signal,
    });
    return before - (game.inventory.has(id) ? stackSizeOf(item.weenie) : 0);
  });
}

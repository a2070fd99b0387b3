// A vendor or a partner gets the whole stack, whatever amount is named. So a part is split off first.

import type { GameObject } from "../../objects/game-object.ts";
import { nameOfStack, stackSizeOf } from "../../things.ts";
import { GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { isPart, packWithRoomFor, pile, stow } from "./moving.ts";

export interface Portion {
  readonly item: GameObject;
  readonly amount: number;
}

async function splitOff(
  game: Context,
  { item, amount }: Portion,
  signal: AbortSignal | undefined,
): Promise<GameObject> {
  const name = nameOfStack(item.weenie, amount);
  const packId = packWithRoomFor(game, item);
  if (packId === undefined)
    throw new GameError(`You need a free place in a pack to set ${name} apart.`);
  const arrivals = game.inventory.watchForNew();
  await stow(game, item, packId, { amount, signal });
  const part = arrivals().find(
    ({ weenie }) => weenie.classId === item.weenie.classId && stackSizeOf(weenie) === amount,
  );
  if (part) return part;
  throw new GameError(`The server did not set ${name} apart.`, { reason: "refused" });
}

/**
 * For a command that has its turn already. `work` is given a stack of exactly each amount. If it
 * is refused, what was split off goes back on its stack, so that it takes up no place.
 */
export async function withExactStacks<T>(
  game: Context,
  portions: readonly Portion[],
  signal: AbortSignal | undefined,
  work: (stacks: GameObject[]) => Promise<T>,
): Promise<T> {
  const stacks: GameObject[] = [];
  try {
    for (const portion of portions) {
      const { item, amount } = portion;
      stacks.push(isPart(item, amount) ? await splitOff(game, portion, signal) : item);
    }
    return await work(stacks);
  } catch (error) {
    if (error instanceof GameError) await restack(game, stacks, portions, signal);
    throw error;
  }
}

async function restack(
  game: Context,
  stacks: readonly GameObject[],
  portions: readonly Portion[],
  signal: AbortSignal | undefined,
): Promise<void> {
  for (const [index, part] of stacks.entries()) {
    const { item } = portions[index];
    if (part === item || !game.inventory.has(part.id) || !game.inventory.has(item.id)) continue;
    // Nothing is lost if this fails too, and the first refusal is the one to report.
    await pile(game, part, item, { signal }).catch(() => undefined);
  }
}

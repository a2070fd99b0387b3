// ACE hangs anything on any hook. It is for the client to know what belongs where.
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import { GameError } from "../../waiting.ts";

/** By their bits in a `hookType`. */
const HOOK_PLACES = ["floor", "wall", "ceiling", "yard", "roof"];

function isHook({ hookItemTypes, hookType }: WeenieDescription): boolean {
  return Boolean(hookItemTypes && hookType);
}

/** Throws a GameError if the container is a hook that does not take the item. */
export function checkHook(container: WeenieDescription, item: WeenieDescription): void {
  if (!isHook(container)) return;
  const { hookType = 0, hookItemTypes = 0 } = container;
  const { name, itemType, hookType: wanted = 0 } = item;
  const places = HOOK_PLACES.filter((_, bit) => wanted & (1 << bit));
  if (places.length > 0 && !(wanted & hookType)) {
    const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(places);
    throw new GameError(`${name} goes only on a ${choices} hook.`);
  }
  if (places.length === 0 || !(itemType & hookItemTypes)) {
    throw new GameError(`${name} does not go on a hook.`);
  }
}

import type { ComponentChild } from "preact";
import { briefly } from "../kit/briefly.ts";
import { useGame } from "../kit/context.ts";

/** Covers a slot for as long as items with this `cooldownId` cannot be used. */
export function Cooldown({ id }: { readonly id: number }): ComponentChild {
  const left = useGame("enchantments", "seconds").enchantments.cooldownLeft(id);
  return left > 0 && <span class="cooldown">{briefly(left)}</span>;
}

// A pack is described with the burden and value of all that is in it, and ACE never corrects that.

import type { GameObject } from "../../objects/game-object.ts";
import type { Context } from "./feature.ts";

interface Totals {
  readonly burden: number;
  readonly value: number;
}

function totalsOf(objects: readonly GameObject[]): Totals {
  return {
    burden: objects.reduce((sum, { weenie }) => sum + (weenie.burden ?? 0), 0),
    value: objects.reduce((sum, { weenie }) => sum + (weenie.value ?? 0), 0),
  };
}

function isSame(a: Totals, b: Totals): boolean {
  return a.burden === b.burden && a.value === b.value;
}

/** Keeps each carried pack's burden and value in step with its contents. */
export class PackTotals {
  /** The containers whose contents the server has listed. */
  readonly #listedIds = new Set<number>();
  /** By pack: its totals and those of its contents, when they last agreed. */
  readonly #agreed = new Map<number, { readonly whole: Totals; readonly contents: Totals }>();
  #heard = -1;

  follow(containerId: number): void {
    this.#listedIds.add(containerId);
  }

  forget(containerId: number): void {
    this.#listedIds.delete(containerId);
    this.#agreed.delete(containerId);
  }

  review(game: Context): void {
    const { inventory, objects, playerId, heard } = game;
    if (this.#heard === heard) return;
    this.#heard = heard;
    for (const pack of inventory.packsIn(playerId)) {
      if (this.#listedIds.has(pack.id) && inventory.isDescribed(pack.id)) this.#update(game, pack);
    }
    for (const id of this.#listedIds) if (!objects.get(id) && !inventory.has(id)) this.forget(id);
  }

  #update({ inventory }: Context, pack: GameObject): void {
    const contents = totalsOf(inventory.itemsIn(pack.id));
    const last = this.#agreed.get(pack.id);
    // If the totals are not as they were left, the server has spoken since, and is right.
    if (last && isSame(last.whole, totalsOf([pack])) && !isSame(last.contents, contents)) {
      const burden = last.whole.burden - last.contents.burden + contents.burden;
      const value = last.whole.value - last.contents.value + contents.value;
      pack.weenie = { ...pack.weenie, burden, value };
    }
    this.#agreed.set(pack.id, { whole: totalsOf([pack]), contents });
  }
}

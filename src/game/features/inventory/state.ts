import { COIN_CLASS } from "../../../protocol/messages/constants/items.ts";
import { ItemType, ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../../protocol/messages/structures/weenie-description.ts";
import type { Basics } from "../../basics.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { stackSizeOf } from "../../things.ts";
import { ContainerIndex } from "./container-index.ts";
import { PackTotals } from "./pack-totals.ts";

/** Packs and foci go in a row of their own. */
export function needsPackSlot({ flags, itemType }: WeenieDescription): boolean {
  return (flags & ObjectFlag.requiresPackSlot || itemType & ItemType.container) !== 0;
}

interface Carried {
  readonly revision: number;
  readonly all: readonly GameObject[];
  readonly byClass: ReadonlyMap<number, readonly GameObject[]>;
}

/** The main pack's id is the player's own. */
export class Inventory {
  /** The chest or corpse that is open. */
  openId: number | undefined;
  /** Its contents stay known after it closes, since something may still be on its way out of it. */
  lastOpenId: number | undefined;
  readonly containers = new ContainerIndex();
  /** The slots that each worn or wielded item fills. */
  readonly wornSlots = new Map<number, number>();
  /** An object that is replaced goes and comes in one tick, and must keep its place. */
  readonly departedIds: number[] = [];
  readonly packTotals = new PackTotals();
  readonly #game: Basics;
  #lastCarried: Carried | undefined;

  constructor(game: Basics) {
    this.#game = game;
  }

  /** In order, without packs and foci. */
  itemsIn(containerId: number): GameObject[] {
    return this.#find(this.containers.itemsIn(containerId));
  }

  packsIn(containerId: number): GameObject[] {
    return this.#find(this.containers.packsIn(containerId));
  }

  /** All that is in a container, each pack followed by what it holds. */
  everythingIn(containerId: number): GameObject[] {
    const packs = this.packsIn(containerId).flatMap((pack) => [pack, ...this.itemsIn(pack.id)]);
    return [...this.itemsIn(containerId), ...packs];
  }

  /** All that is in the character's packs. */
  get carried(): readonly GameObject[] {
    return this.#carried.all;
  }

  get worn(): GameObject[] {
    return this.#find([...this.wornSlots.keys()]);
  }

  /** Bits of `Slot`. Zero unless the character wears or wields it. */
  slotsOf(id: number): number {
    return this.wornSlots.get(id) ?? 0;
  }

  wornOn(slots: number): GameObject | undefined {
    return this.worn.find(({ id }) => this.slotsOf(id) & slots);
  }

  /** Whether the server has described all that it has listed in the container. */
  isDescribed(containerId: number): boolean {
    const ids = [containerId, ...this.containers.packsIn(containerId)].flatMap((id) => [
      ...this.containers.itemsIn(id),
      ...this.containers.packsIn(id),
    ]);
    return ids.every((id) => this.#game.objects.get(id));
  }

  containerOf(id: number): number | undefined {
    return this.containers.containerOf(id);
  }

  /** Whether the character carries, wears or wields it. */
  has(id: number): boolean {
    return this.wornSlots.has(id) || this.containers.isWithin(id, this.#game.playerId);
  }

  /** How many of one class of item are in the packs, counting every one in a stack. */
  count(classId: number): number {
    const stacks = this.#carried.byClass.get(classId) ?? [];
    return stacks.reduce((sum, { weenie }) => sum + stackSizeOf(weenie), 0);
  }

  /** Gives a function that lists the items that have come into the packs since this call. */
  watchForNew(): () => GameObject[] {
    const known = new Set([...this.carried, ...this.worn].map(({ id }) => id));
    return () => this.carried.filter(({ id }) => !known.has(id));
  }

  get coins(): number {
    return this.count(COIN_CLASS);
  }

  /** How many more items it takes, or with `forPacks`, more packs. */
  roomIn(containerId: number, forPacks = false): number {
    const weenie = this.#game.objects.get(containerId)?.weenie;
    return forPacks
      ? (weenie?.containerCapacity ?? 0) - this.containers.packsIn(containerId).length
      : (weenie?.itemCapacity ?? 0) - this.containers.itemsIn(containerId).length;
  }

  get #carried(): Carried {
    // Both only rise, so their sum changes whenever either does.
    const revision = this.containers.revision + this.#game.objects.revision;
    if (this.#lastCarried?.revision === revision) return this.#lastCarried;
    const all = this.everythingIn(this.#game.playerId);
    const byClass = new Map<number, GameObject[]>();
    for (const item of all) {
      const { classId } = item.weenie;
      const stacks = byClass.get(classId) ?? [];
      stacks.push(item);
      byClass.set(classId, stacks);
    }
    this.#lastCarried = { revision, all, byClass };
    return this.#lastCarried;
  }

  #find(ids: readonly number[]): GameObject[] {
    return ids.flatMap((id) => this.#game.objects.get(id) ?? []);
  }
}

import { COIN_CLASS, ContentKind } from "../../protocol/messages/constants/items.ts";
import { ItemType, ObjectFlag } from "../../protocol/messages/constants/objects.ts";
import type { WeenieDescription } from "../../protocol/messages/structures/weenie-description.ts";
import type { Game } from "../game.ts";
import type { News, NewsOf } from "../news.ts";
import type { GameObject } from "../objects/game-object.ts";
import { isInReach, stackSizeOf } from "../things.ts";
import { amendWeenie } from "./amendments.ts";
import { ContainerIndex } from "./container-index.ts";
import { PackTotals } from "./pack-totals.ts";

/** Packs and foci go in a row of their own. */
export function needsPackSlot({ flags, itemType }: WeenieDescription): boolean {
  return (flags & ObjectFlag.requiresPackSlot || itemType & ItemType.container) !== 0;
}

/**
 * What the character carries and wears, and what is in the one chest or corpse that it has open.
 * The main pack's id is the player's own. Nothing here moves until the server says that it has.
 */
export class Inventory {
  /** The chest or corpse that is open. */
  openId: number | undefined;
  readonly #game: Game;
  readonly #totals: PackTotals;
  readonly #containers = new ContainerIndex();
  /** The slots that each worn or wielded item fills. */
  readonly #worn = new Map<number, number>();
  /** An object that is replaced goes and comes in one tick, and must keep its place. */
  readonly #departed: number[] = [];
  /** Its contents stay known after it closes, since something may still be on its way out of it. */
  #lastOpenId: number | undefined;

  constructor(game: Game) {
    this.#game = game;
    this.#totals = new PackTotals(game);
  }

  /** In order, without packs and foci. */
  itemsIn(containerId: number): GameObject[] {
    return this.#find(this.#containers.itemsIn(containerId));
  }

  packsIn(containerId: number): GameObject[] {
    return this.#find(this.#containers.packsIn(containerId));
  }

  /** All that is in a container, each pack followed by what it holds. */
  everythingIn(containerId: number): GameObject[] {
    const packs = this.packsIn(containerId).flatMap((pack) => [pack, ...this.itemsIn(pack.id)]);
    return [...this.itemsIn(containerId), ...packs];
  }

  /** All that is in the character's packs. */
  get carried(): GameObject[] {
    return this.everythingIn(this.#game.playerId);
  }

  get worn(): GameObject[] {
    return this.#find([...this.#worn.keys()]);
  }

  /** Bits of `Slot`. Zero unless the character wears or wields it. */
  slotsOf(id: number): number {
    return this.#worn.get(id) ?? 0;
  }

  wornOn(slots: number): GameObject | undefined {
    return this.worn.find(({ id }) => this.slotsOf(id) & slots);
  }

  /** Whether the server has described all that it has listed in the container. */
  isDescribed(containerId: number): boolean {
    const ids = [containerId, ...this.#containers.packsIn(containerId)].flatMap((id) => [
      ...this.#containers.itemsIn(id),
      ...this.#containers.packsIn(id),
    ]);
    return ids.every((id) => this.#game.objects.get(id));
  }

  containerOf(id: number): number | undefined {
    return this.#containers.containerOf(id);
  }

  /** Whether the character carries, wears or wields it. */
  has(id: number): boolean {
    return this.#worn.has(id) || this.#containers.isWithin(id, this.#game.playerId);
  }

  /** How many of one class of item are in the packs, counting every one in a stack. */
  count(classId: number): number {
    const stacks = this.carried.filter(({ weenie }) => weenie.classId === classId);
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
      ? (weenie?.containerCapacity ?? 0) - this.#containers.packsIn(containerId).length
      : (weenie?.itemCapacity ?? 0) - this.#containers.itemsIn(containerId).length;
  }

  /** Shuts the open chest or corpse. */
  close(): void {
    if (this.openId === undefined) return;
    this.#game.outbox.queue({ type: "CloseContainer", containerId: this.openId });
    this.#stopViewing();
  }

  hear(news: News): void {
    this.#totals.hear(news);
    switch (news.type) {
      case "PlayerDescription":
        this.#containers.fill(this.#game.playerId, news.inventory);
        this.#worn.clear();
        for (const { objectId, slot } of news.equipment) this.#worn.set(objectId, slot);
        break;
      case "ContainerContents":
        this.#view(news);
        break;
      case "ContainerClosed":
        if (news.containerId === this.openId) this.#stopViewing();
        break;
      case "ItemContained":
        this.#contain(news);
        break;
      case "ItemWielded":
        this.#move(news.objectId, { wielderId: this.#game.playerId, slot: news.slot });
        this.#worn.set(news.objectId, news.slot);
        break;
      case "ItemDropped":
        this.#move(news.objectId, {});
        this.#discardContents(news.objectId);
        break;
      case "ItemRemoved":
        this.#discard(news.objectId);
        break;
      default:
        if (!amendWeenie(this.#game, news)) return;
    }
    this.#game.revisions.inventory++;
  }

  /** Retail's servers announce a gift or a reward with nothing but its description. */
  noteDescribed({ id, weenie }: GameObject): void {
    const { containerId, wielderId, slot = 0 } = weenie;
    const { playerId, revisions } = this.#game;
    const isListed = this.#worn.has(id) || this.containerOf(id) !== undefined;
    if (!isListed && wielderId === playerId) {
      this.#worn.set(id, slot);
    } else if (!isListed && containerId && this.#isInView(containerId)) {
      this.#containers.put(id, containerId, 0, needsPackSlot(weenie));
    } else if (!isListed && id !== playerId) {
      return;
    }
    revisions.inventory++;
  }

  noteRemoved({ id }: GameObject): void {
    if (this.#worn.has(id) || this.containerOf(id) !== undefined) this.#departed.push(id);
  }

  advance(): void {
    const game = this.#game;
    if (this.#departed.length > 0) this.#dropDeparted();
    this.#totals.advance();
    if (this.openId === undefined) return;
    const container = game.objects.get(this.openId);
    if (!container || this.has(container.id)) this.#stopViewing();
    else if (!isInReach(game, container)) this.close();
  }

  #dropDeparted(): void {
    for (const id of this.#departed.splice(0)) if (!this.#game.objects.get(id)) this.#discard(id);
    this.#game.revisions.inventory++;
  }

  #find(ids: readonly number[]): GameObject[] {
    return ids.flatMap((id) => this.#game.objects.get(id) ?? []);
  }

  #isInView(containerId: number): boolean {
    const isWithin = (id: number | undefined): boolean =>
      id !== undefined && (containerId === id || this.#containers.isWithin(containerId, id));
    return isWithin(this.#game.playerId) || isWithin(this.openId);
  }

  #view({ containerId, contents }: NewsOf<"ContainerContents">): void {
    const isOutside = this.#game.objects.get(containerId)?.position && !this.#isInView(containerId);
    if (isOutside) {
      this.#forgetLastOpen(containerId);
      this.openId = containerId;
    }
    for (const { objectId } of contents) this.#worn.delete(objectId);
    this.#containers.fill(containerId, contents);
  }

  #contain({ objectId, containerId, index, kind }: NewsOf<"ItemContained">): void {
    if (this.#isInView(containerId)) {
      this.#move(objectId, { containerId });
      this.#containers.put(objectId, containerId, index, kind !== ContentKind.item);
    } else {
      // Given away or sold.
      this.#discard(objectId);
    }
  }

  #move(id: number, to: Pick<WeenieDescription, "containerId" | "wielderId" | "slot">): void {
    this.#containers.takeOut(id);
    this.#worn.delete(id);
    const object = this.#game.objects.get(id);
    const { containerId, wielderId, slot } = to;
    if (object) object.weenie = { ...object.weenie, containerId, wielderId, slot };
  }

  #discard(id: number): void {
    this.#discardContents(id);
    this.#move(id, {});
    const object = this.#game.objects.get(id);
    if (object && id !== this.#game.playerId) this.#game.objects.remove(object);
  }

  #discardContents(containerId: number): void {
    for (const id of this.#containers.empty(containerId)) this.#discard(id);
  }

  #stopViewing(): void {
    this.openId = undefined;
    this.#game.revisions.inventory++;
  }

  /** The server describes a container's contents afresh each time that it is opened. */
  #forgetLastOpen(nextId: number): void {
    const id = this.#lastOpenId;
    this.#lastOpenId = nextId;
    if (id !== undefined && id !== nextId && !this.has(id)) this.#discardContents(id);
  }
}

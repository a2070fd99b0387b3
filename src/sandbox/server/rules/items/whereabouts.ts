// Finding an item that a player can reach, taking it from there, and laying it on the ground.
import { copyPosition } from "../../../../geometry/position.ts";
import { type Holder, type Item, remove } from "../../character/item.ts";
import { kindOf } from "../../facts.ts";
import { Dropped, type Entity } from "../../realm/entity.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { unequip } from "./equipment.ts";
import * as packs from "./packs.ts";

/** Nothing rots, as it does on ACE, so there has to be a limit. */
const MOST_ON_THE_GROUND = 1000;
export const GROUND_IS_FULL = "Too many things lie on the ground. Pick some up first.";

/** `site` is the chest, corpse or spot where it is; or the player, for what the player has. */
export interface Found {
  readonly item: Item;
  readonly site: Entity;
  /** None for what is worn, or lies on the ground. */
  readonly holder?: Holder | undefined;
}

export function holdersAtHand(player: Player): { holder: Holder; site: Entity }[] {
  const { viewing } = player;
  const own = packs.packsOf(player).map((holder) => ({ holder, site: player }));
  if (!viewing) return own;
  const viewed = [viewing, ...viewing.contents.filter(({ isPack }) => isPack)];
  return [...own, ...viewed.map((holder) => ({ holder, site: viewing }))];
}

export function locate(realm: Realm, player: Player, id: number): Found | undefined {
  for (const { holder, site } of holdersAtHand(player)) {
    const item = holder.contents.find((each) => each.id === id);
    if (item) return { item, site, holder };
  }
  const worn = player.equipment.find((each) => each.id === id);
  if (worn) return { item: worn, site: player };
  const site = realm.findKnown(player, id);
  return site instanceof Dropped ? { item: site.item, site } : undefined;
}

export function detach(realm: Realm, player: Player, { item, site, holder }: Found): void {
  item.isStock = false;
  if (holder) remove(holder.contents, item);
  else if (site === player) unequip(realm, player, item);
  else realm.remove(site, packs.pickedUp(item));
}

export function isGroundFull({ entities }: Realm): boolean {
  return entities.filter((entity) => entity instanceof Dropped).length >= MOST_ON_THE_GROUND;
}

export function drop(realm: Realm, item: Item, { position }: Pick<Entity, "position">): Dropped {
  const dropped = new Dropped(item, kindOf(realm.facts, item.weenie), copyPosition(position));
  realm.add(dropped);
  return dropped;
}

// How items come into a player's possession and leave it, and what the client is told of that.
import { ObjectId } from "../../../../protocol/messages/constants/properties.ts";
import type { ServerMessage } from "../../../../protocol/messages/server.ts";
import { PROPERTY_IDS, type PropertyName } from "../../../content/objects/properties.ts";
import { canBear, coinsOf, stacksOf, weightCarried } from "../../character/character.ts";
import { burdenOf, type Holder, Item, indexIn, insert, remove } from "../../character/item.ts";
import { contentKindOf, describeContents, describeItem } from "../../descriptions/objects.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";

export function setLink(item: Item, name: keyof typeof ObjectId, value: number): ServerMessage {
  const sequence = item.stamps.nextOf(name);
  return { type: "SetObjectId", sequence, objectId: item.id, key: ObjectId[name], value };
}

export function setInteger(
  item: Item,
  name: PropertyName<"integer">,
  value: number,
): ServerMessage {
  const [sequence, key] = [item.stamps.nextOf(name), PROPERTY_IDS.integer[name]];
  return { type: "SetInteger", sequence, objectId: item.id, key, value };
}

/** Changes a stack's size, and gives the message that says so. */
export function resize(item: Item, size: number): ServerMessage {
  item.change({ stackSize: size });
  const sequence = item.stamps.nextOf("stackSize");
  return { type: "SetStackSize", sequence, objectId: item.id, size, value: item.value };
}

/** The message that takes an item out of the world or out of a hand. */
export function pickedUp({ id, stamps }: Item): ServerMessage {
  const sequences = { instance: stamps.sequences.instance, position: stamps.next("position") };
  return { type: "PickUpObject", objectId: id, sequences };
}

export function deleted({ id, stamps }: Item): ServerMessage {
  return { type: "DeleteObject", objectId: id, sequences: { instance: stamps.sequences.instance } };
}

/** A new stack like another. The caller takes the same number from that one. */
export function stackLike(realm: Realm, { weenie, own }: Item, stackSize: number): Item {
  return new Item(realm.nextItemId(), weenie, { ...own, stackSize, slot: undefined });
}

export function reportPlace(player: Player, item: Item, holder: Holder): void {
  player.sendEvent({
    type: "ItemContained",
    objectId: item.id,
    containerId: holder.id,
    index: Math.max(0, indexIn(holder, item)),
    kind: contentKindOf(item),
  });
}

export function reportLoad(player: Player): void {
  const coins = coinsOf(player.character);
  player.sendInteger("burden", weightCarried(player.character));
  if (coins !== player.coins) player.sendInteger("coins", coins);
  player.coins = coins;
}

export function showContents({ facts }: Realm, player: Player, holder: Holder): void {
  player.sendEvent(describeContents(holder));
  for (const item of holder.contents) player.send(describeItem(item, holder, facts));
}

/** The main pack, and then the others. */
export function packsOf({ character }: Player): Holder[] {
  return [character, ...character.contents.filter(({ isPack }) => isPack)];
}

export function packHolding(player: Player, item: Item): Holder | undefined {
  return packsOf(player).find(({ contents }) => contents.includes(item));
}

export function findInPacks(player: Player, id: number): Item | undefined {
  return packsOf(player)
    .flatMap(({ contents }) => contents)
    .find((item) => item.id === id);
}

export function findOwned(player: Player, id: number): Item | undefined {
  return findInPacks(player, id) ?? player.equipment.find((item) => item.id === id);
}

/** How many more packs, or more other items, it can take. */
export function roomIn(realm: Realm, holder: Holder, forPacks: boolean): number {
  const properties = holder instanceof Item ? holder.properties : realm.find(holder.id)?.properties;
  const capacity = forPacks ? properties?.containerCapacity : properties?.itemCapacity;
  return (capacity ?? 0) - holder.contents.filter(({ isPack }) => isPack === forPacks).length;
}

export function hasRoomFor(realm: Realm, player: Player, items: readonly Item[]): boolean {
  const fits = (forPacks: boolean): boolean =>
    items.filter(({ isPack }) => isPack === forPacks).length <=
    packsOf(player).reduce((sum, pack) => sum + roomIn(realm, pack, forPacks), 0);
  return fits(true) && fits(false) && canBear(player.character, burdenOf(items));
}

/** For an item that the client does not know of yet. See first that there is room. */
export function receive(realm: Realm, player: Player, item: Item): void {
  const pack =
    packsOf(player).find((each) => roomIn(realm, each, item.isPack) > 0) ?? player.character;
  insert(pack, item);
  player.send(describeItem(item, pack, realm.facts));
  if (item.isPack) showContents(realm, player, item);
  reportPlace(player, item, pack);
  reportLoad(player);
}

/** Uses up some or all of an item that is in a pack. */
export function consume(player: Player, item: Item, count = item.count): void {
  if (count < item.count) {
    player.send(resize(item, item.count - count));
  } else {
    remove(packHolding(player, item)?.contents ?? [], item);
    player.send({ type: "ItemRemoved", objectId: item.id });
  }
  reportLoad(player);
}

/** From as many stacks as it takes. */
export function spend(player: Player, classId: number, count: number): void {
  let owed = count;
  for (const stack of stacksOf(player.character, classId)) {
    const taken = Math.min(owed, stack.count);
    if (taken > 0) consume(player, stack, taken);
    owed -= taken;
  }
}

/** For a key or a kit. Gives the words for what is left of it. */
export function wearOut(item: Item): string {
  const usesLeft = (item.properties.usesLeft ?? 1) - 1;
  item.change({ usesLeft });
  if (usesLeft === 0) return `That was the last of your ${item.name}.`;
  return `Your ${item.name} has ${usesLeft} ${usesLeft === 1 ? "use" : "uses"} left.`;
}

export function reportWear(player: Player, item: Item): void {
  const { usesLeft = 0 } = item.properties;
  if (usesLeft > 0) player.send(setInteger(item, "usesLeft", usesLeft));
  else consume(player, item);
}

export function isAttuned({ weenie, contents }: Item): boolean {
  return Boolean(weenie.properties.attuned) || contents.some(isAttuned);
}

export function itemsOnOffer({ trade }: Player): Item[] {
  return trade ? [...trade.offers.values()].flat() : [];
}

/** Also true of a pack that holds what is on offer, and of what is in a pack on offer. */
export function isBeingTraded(player: Player, item: Item): boolean {
  return itemsOnOffer(player).some(
    (each) => each === item || each.contents.includes(item) || item.contents.includes(each),
  );
}

/** A reason is a weenie error, or words to show. */
export type Reason = number | string;

export function refuseMove(player: Player, objectId: number, reason: Reason = 0): void {
  if (typeof reason === "string") player.notify(reason);
  const code = typeof reason === "string" ? 0 : reason;
  player.sendEvent({ type: "ItemMoveRefused", objectId, code });
}

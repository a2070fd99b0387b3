import { CombatMode } from "../../../../protocol/messages/constants/combat.ts";
import { SoundType } from "../../../../protocol/messages/constants/effects.ts";
import { Slot } from "../../../../protocol/messages/constants/items.ts";
import { hasOption } from "../../character/character.ts";
import { type Item, remove } from "../../character/item.ts";
import { chosenLooks, dressed } from "../../character/looks.ts";
import { describeItem } from "../../descriptions/objects.ts";
import { HAND_SLOTS, WEAPON_SLOTS } from "../../realm/creature.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { adoptCombatMode, modeForWeapon, showInHand } from "../combat/stances.ts";
import { deleted, pickedUp, setInteger, setLink } from "./packs.ts";

const NEEDS_BOTH_HANDS = Slot.missileWeapon | Slot.caster;

export function dress({ facts }: Realm, player: Player): void {
  const bare = chosenLooks(player.character, facts);
  const showsHelm = hasOption(player.character, "showHelm");
  const shown = player.equipment.filter(({ own }) => showsHelm || own.slot !== Slot.head);
  player.appearance = dressed(bare, player.kind, shown, facts.wardrobe);
}

/** A garment fills all of its slots. Anything else takes one of those asked for. Zero is none. */
export function slotFor({ weenie }: Item, asked: number): number {
  const { validSlots = 0 } = weenie.properties;
  const allowed = validSlots & asked;
  return allowed && weenie.type === "clothing" ? validSlots : allowed & -allowed;
}

function rivalSlots(slot: number): number {
  if (slot & NEEDS_BOTH_HANDS) return WEAPON_SLOTS | Slot.shield;
  if (slot === Slot.meleeWeapon) return WEAPON_SLOTS;
  return slot === Slot.shield ? slot | NEEDS_BOTH_HANDS : slot;
}

/** What must come off first. */
export function obstacleTo(player: Player, item: Item, slot: number): Item | undefined {
  const rivals = rivalSlots(slot);
  return player.equipment.find((other) => other !== item && (other.own.slot ?? 0) & rivals);
}

/** ACE says this both when an item goes on and when it comes off. */
function reportUnheld(realm: Realm, player: Player, item: Item): void {
  dress(realm, player);
  player.broadcast(player.appearanceUpdate());
  player.send(setLink(item, "wielder", 0));
  player.send(setInteger(item, "slot", 0));
}

function suitStance(realm: Realm, player: Player, slot: number): void {
  if (player.combatMode === CombatMode.peace || !(slot & HAND_SLOTS)) return;
  if (slot === Slot.ammunition && player.combatMode !== CombatMode.missile) return;
  const isUnloaded = slot === Slot.ammunition && !player.wielded(slot);
  adoptCombatMode(realm, player, isUnloaded ? CombatMode.peace : modeForWeapon(player));
}

/** For an item that is in no container. */
export function equip(realm: Realm, player: Player, item: Item, slot: number): void {
  item.change({ slot });
  player.equipment.push(item);
  if (slot & HAND_SLOTS & ~Slot.ammunition) {
    player.tellOthers({
      type: "PlaySound",
      objectId: player.id,
      sound: SoundType.wield,
      volume: 1,
    });
    showInHand(player, item);
  }
  reportUnheld(realm, player, item);
  if (slot & HAND_SLOTS) player.tellOthers(describeItem(item, player, realm.facts));
  player.sendEvent({ type: "ItemWielded", objectId: item.id, slot });
  player.hear(SoundType.wield);
  suitStance(realm, player, slot);
}

/** The item is then nowhere, until the caller puts it somewhere. */
export function unequip(realm: Realm, player: Player, item: Item): void {
  const { slot = 0 } = item.own;
  remove(player.equipment, item);
  item.change({ slot: undefined });
  if (slot === Slot.ammunition) player.nocked = false;
  reportUnheld(realm, player, item);
  if (slot & HAND_SLOTS) player.tellOthers(deleted(item));
  player.send(pickedUp(item));
  player.hear(SoundType.unwield);
  suitStance(realm, player, slot);
}

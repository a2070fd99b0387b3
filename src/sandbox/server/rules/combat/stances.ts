import type { Seconds } from "../../../../geometry/scalar.ts";
import { type Command, STANCE, STATE } from "../../../../motion/commands.ts";
import { CombatMode } from "../../../../protocol/messages/constants/combat.ts";
import { Slot } from "../../../../protocol/messages/constants/items.ts";
import { ACE_LINES } from "../../../../protocol/messages/wording/ace-wording.ts";
import type { Item } from "../../character/item.ts";
import { attacking, GESTURE, holding } from "../../descriptions/motions.ts";
import { gripOf } from "../../descriptions/objects.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { timeToPlay } from "../durations.ts";
import { pickedUp } from "../items/packs.ts";
import { swingSpeed } from "./blows.ts";

const BOW_STANCE = 0x8000_003f;

export function modeForWeapon(player: Player): number {
  if (player.wielded(Slot.caster)) return CombatMode.magic;
  return player.wielded(Slot.missileWeapon) ? CombatMode.missile : CombatMode.melee;
}

function stanceFor(player: Player, mode: number): Command {
  if (mode === CombatMode.peace) return STANCE.peace;
  if (mode === CombatMode.magic) return STANCE.magic;
  if (mode === CombatMode.missile) return BOW_STANCE;
  if (!player.wielded(Slot.meleeWeapon)) return STANCE.unarmed;
  return player.wielded(Slot.shield) ? STANCE.swordAndShield : STANCE.sword;
}

export function showInHand(player: Player, item: Item): void {
  const grip = gripOf(player, item);
  if (!grip) return;
  const { instance } = player.stamps.sequences;
  const sequences = { instance, position: item.stamps.next("position") };
  player.broadcast({
    type: "SetParent",
    parentId: player.id,
    objectId: item.id,
    ...grip,
    sequences,
  });
}

export function hideAmmunition(player: Player): void {
  const ammunition = player.wielded(Slot.ammunition);
  if (ammunition && player.nocked) player.broadcast(pickedUp(ammunition));
  player.nocked = false;
}

export function* reload(player: Player): Chain {
  const speed = swingSpeed(player);
  if (player.stance !== BOW_STANCE) return;
  player.order(attacking(player, GESTURE.reload, speed));
  yield timeToPlay(player, GESTURE.reload) / speed;
  const ammunition = player.wielded(Slot.ammunition);
  if (player.stance !== BOW_STANCE || !ammunition) return;
  player.order(attacking(player, STATE.ready));
  player.nocked = true;
  showInHand(player, ammunition);
  yield timeToPlay(player, STATE.ready, GESTURE.reload);
}

/** ACE ends every attack with this code, however it went. */
export function endAttack(player: Player): void {
  player.attack = undefined;
  player.sendEvent({ type: "AttackDone", code: Code.cancelled });
}

function* nockFirstArrow(realm: Realm, player: Player, after: Seconds): Chain {
  yield after;
  if (player.combatMode !== CombatMode.missile) return;
  if (player.wielded(Slot.ammunition)) return yield* reload(player);
  player.notify(ACE_LINES.noAmmunition);
  adoptCombatMode(realm, player, CombatMode.peace);
}

/** Gives the time that the change of stance takes. */
export function adoptCombatMode(realm: Realm, player: Player, mode: number): Seconds {
  const stance = stanceFor(player, mode);
  const time = timeToPlay(player, stance);
  if (player.attack) endAttack(player);
  hideAmmunition(player);
  player.combatMode = mode;
  player.stance = stance;
  player.readyAt = realm.now + time;
  player.adopt(holding(STATE.ready, stance));
  player.sendInteger("combatMode", mode);
  if (mode === CombatMode.missile) {
    player.readyAt += timeToPlay(player, GESTURE.reload) / swingSpeed(player);
    realm.play(player, nockFirstArrow(realm, player, time));
  }
  return time;
}

export function makePeace(realm: Realm, player: Player): Seconds {
  return player.combatMode === CombatMode.peace
    ? 0
    : adoptCombatMode(realm, player, CombatMode.peace);
}

/** It waits for whatever the player is doing. A mode that the weapon does not suit means peace. */
export function* changeCombatMode(realm: Realm, player: Player, mode: number): Chain {
  while (player.activity === "busy") yield 0.1;
  if (player.activity === "dead") return;
  adoptCombatMode(realm, player, mode === modeForWeapon(player) ? mode : CombatMode.peace);
}

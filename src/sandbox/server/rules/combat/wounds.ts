import { ChatType } from "../../../../protocol/messages/constants/chat.ts";
import { AttackHeight, CombatMode } from "../../../../protocol/messages/constants/combat.ts";
import { EffectType, SoundType } from "../../../../protocol/messages/constants/effects.ts";
import { ObjectId } from "../../../../protocol/messages/constants/properties.ts";
import { maximumVital } from "../../character/being.ts";
import type { Creature } from "../../realm/creature.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { turnTowards } from "../../realm/shapes.ts";
import type { Beast } from "../creatures/beast.ts";
import { slay } from "../death.ts";
import { changeVital } from "../vitals.ts";
import { type Blow, rollBlow } from "./blows.ts";

/** The shares of its health at which a blow makes the victim cry out. */
const PAIN = { beast: 0.25, player: 0.1 };
const BEASTS_POWER = 0.5;

function splatterOn(victim: Creature, attacker: Creature, { height }: Blow): number {
  const turn = turnTowards(victim, attacker);
  const [isRight, isFront] = [turn > 0, Math.abs(turn) < 90];
  return EffectType.splatter + 4 * (AttackHeight.low - height) + 2 * +isRight + +isFront;
}

function figuresOf({ damage, damageType, critical }: Blow, { being }: Creature) {
  const fraction = damage / maximumVital(being, "health");
  return { damage, damageType, critical, fraction, conditions: 0 };
}

/** Whether the beast lives. */
export function wound(player: Player, beast: Beast, damage: number): boolean {
  const done = -changeVital(beast, "health", -damage);
  beast.harm.set(player, (beast.harm.get(player) ?? 0) + done);
  if (beast.isAlive) {
    beast.provoke(player);
  } else {
    player.sendEvent({ type: "Killed", text: `You have slain ${beast.name}!` });
    beast.die(player);
  }
  return beast.isAlive;
}

/** As on ACE, only the attacker hears and sees a beast being hit. */
export function strike(player: Player, beast: Beast, blow: Blow | undefined): void {
  if (!beast.isAlive) return;
  const isTold = !player.filters(ChatType.combatSelf);
  if (!blow) {
    if (isTold) player.sendEvent({ type: "Missed", defender: beast.name });
    beast.provoke(player);
  } else if (wound(player, beast, blow.damage)) {
    const figures = figuresOf(blow, beast);
    if (isTold) player.sendEvent({ type: "DamageDealt", defender: beast.name, ...figures });
    player.hear(SoundType.hitFlesh, beast, 0.5);
    if (figures.fraction >= PAIN.beast) player.hear(SoundType.wound, beast);
    const effect = splatterOn(beast, player, blow);
    player.send({ type: "PlayEffect", objectId: beast.id, effect, intensity: 1 });
  }
}

/** A beast's swing lands on a player. */
export function maul(realm: Realm, beast: Beast, player: Player, height: number): void {
  const blow = rollBlow(realm.random, beast, player, { height, power: BEASTS_POWER });
  const isTold = !player.filters(ChatType.combatEnemy);
  if (player.attackerId !== beast.id) {
    player.attackerId = beast.id;
    player.sendProperty({ type: "SetOwnObjectId", key: ObjectId.attacker, value: beast.id });
  }
  if (blow) changeVital(player, "health", -blow.damage);
  if (player.combatMode !== CombatMode.peace) changeVital(player, "stamina", -1);
  if (!blow) {
    if (isTold) player.sendEvent({ type: "Evaded", attacker: beast.name });
  } else if (player.isAlive) {
    const figures = figuresOf(blow, player);
    const attacker = beast.name;
    if (isTold)
      player.sendEvent({ type: "DamageTaken", attacker, bodyPart: blow.part, ...figures });
    player.playSound(SoundType.hitFlesh);
    player.playEffect(splatterOn(player, beast, blow));
    if (figures.fraction >= PAIN.player) player.playSound(SoundType.wound3);
  } else {
    slay(realm, player, beast);
  }
}

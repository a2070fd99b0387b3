import { distanceBetween } from "../../../../geometry/position.ts";
import { clamp } from "../../../../geometry/scalar.ts";
import { GRAVITY } from "../../../../physics/step.ts";
import { AttackHeight, CombatMode } from "../../../../protocol/messages/constants/combat.ts";
import { SoundType } from "../../../../protocol/messages/constants/effects.ts";
import { Slot } from "../../../../protocol/messages/constants/items.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { ACE_LINES } from "../../../../protocol/messages/wording/ace-wording.ts";
import { AttackType } from "../../../content/objects/properties.ts";
import { hasOption } from "../../character/character.ts";
import { remove } from "../../character/item.ts";
import { attacking, GESTURE, pursuing, walkingTo } from "../../descriptions/motions.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { gapBetween, turnTowards } from "../../realm/shapes.ts";
import { Code } from "../codes.ts";
import { Beast } from "../creatures/beast.ts";
import { momentOfImpact, timeToPlay } from "../durations.ts";
import { deleted, reportLoad, resize } from "../items/packs.ts";
import { face, orderMoveTo, runRateOf } from "../move-to.ts";
import { changeVital } from "../vitals.ts";
import { type Effort, rollBlow, swingSpeed } from "./blows.ts";
import { launch } from "./missiles.ts";
import { adoptCombatMode, endAttack, hideAmmunition, reload } from "./stances.ts";
import { strike } from "./wounds.ts";

/** A run of blows or shots at one target. */
export interface Attack {
  effort: Effort;
  /** A blow under way is seen through, even if the attack is called off. */
  isUnderWay: boolean;
  isCancelled: boolean;
}

/** Metres: a swing from this near carries the attacker up to the target. */
const LUNGE = 4;
const CHARGE = { failDistance: 15, speed: 1.5 };
const FAST_MISSILE_PACE = 1.2;
/** Degrees off the target from which a player turns before swinging. */
const WIDEST_SWING = 40;
/** Below the first power a blade that can will thrust, and above the second a bare player kicks. */
const POWER = { thrust: 0.33, kick: 0.75 };

function attackTypeOf(player: Player, power: number): number {
  const types = player.wielded(Slot.meleeWeapon)?.properties.attackType;
  if (types === undefined) return power > POWER.kick ? AttackType.kick : AttackType.punch;
  const thrusts =
    types & AttackType.thrust && (power < POWER.thrust || !(types & AttackType.slash));
  return thrusts ? AttackType.thrust : AttackType.slash;
}

function* closeIn(realm: Realm, player: Player, target: Beast): Chain<boolean> {
  const isNear = (): boolean => gapBetween(player, target) <= LUNGE;
  if (isNear()) {
    if (Math.abs(turnTowards(player, target)) > WIDEST_SWING) yield* face(player, target);
    return true;
  }
  const rate = runRateOf(player);
  const order = hasOption(player.character, "chargeAttacks")
    ? pursuing(player, target, rate, CHARGE)
    : walkingTo(player, target, rate);
  return yield* orderMoveTo(realm, player, target, order, isNear);
}

/** Each of these two gives whether another may follow. */
function* swing(realm: Realm, player: Player, target: Beast, effort: Effort): Chain<boolean> {
  const attackType = attackTypeOf(player, effort.power);
  const motion = player.kind.manoeuvres.find(
    (each) =>
      each.stance === player.stance &&
      each.height === effort.height &&
      each.attackType === attackType,
  )?.motion;
  if (motion === undefined) return false;
  const speed = swingSpeed(player);
  const time = timeToPlay(player, motion) / speed;
  const windUp = time * momentOfImpact(player, motion);
  player.order(attacking(player, motion, speed, target));
  changeVital(player, "stamina", -1);
  yield windUp;
  if (player.isAlive) strike(player, target, rollBlow(realm.random, player, target, effort));
  yield time - windUp;
  return gapBetween(player, target) <= LUNGE;
}

function* shoot(realm: Realm, player: Player, target: Beast, effort: Effort): Chain<boolean> {
  const { character } = player;
  const haste = hasOption(character, "fastMissiles") ? FAST_MISSILE_PACE : 1;
  const speed = haste * (player.wielded(Slot.missileWeapon)?.properties.launchSpeed ?? 0);
  if (distanceBetween(player.position, target.position) > speed ** 2 / GRAVITY) {
    player.sendCode(Code.outOfRange);
    return false;
  }
  player.order(attacking(player, GESTURE.aim));
  yield timeToPlay(player, GESTURE.aim);
  const ammunition = player.wielded(Slot.ammunition);
  if (!ammunition || player.combatMode !== CombatMode.missile) return false;
  const blow = rollBlow(realm.random, player, target, effort, ammunition);
  player.playSound(SoundType.bowRelease);
  changeVital(player, "stamina", -1);
  launch(realm, player, {
    ...{ weenie: ammunition.weenie, speed, target },
    leads: hasOption(character, "leadTargets"),
    onHit: () => strike(player, target, blow),
    onMiss: () => player.inform(ACE_LINES.shotBlocked),
  });
  hideAmmunition(player);
  if (ammunition.count > 1) {
    player.send(resize(ammunition, ammunition.count - 1));
    reportLoad(player);
    yield* reload(player);
    return true;
  }
  remove(player.equipment, ammunition);
  player.broadcast(deleted(ammunition));
  reportLoad(player);
  player.notify(ACE_LINES.noAmmunition);
  adoptCombatMode(realm, player, CombatMode.peace);
  return false;
}

function* keepAttacking(realm: Realm, player: Player, target: Beast, attack: Attack): Chain {
  const isMelee = player.combatMode === CombatMode.melee;
  const goesOn = (): boolean =>
    player.attack === attack && !attack.isCancelled && player.isFree && target.isAlive;
  if (player.readyAt > realm.now) yield player.readyAt - realm.now;
  if (!goesOn()) return;
  if (!isMelee) yield* face(player, target);
  else if (!(yield* closeIn(realm, player, target))) return;

  for (let isFirst = true; goesOn(); isFirst = false) {
    if (!isFirst) player.sendEvent({ type: "AttackBegun" });
    const isExhausted = player.being.vitals.stamina.current === 0;
    const effort = isExhausted ? { ...attack.effort, power: 0 } : attack.effort;
    attack.isUnderWay = true;
    const mayRepeat = yield* (isMelee ? swing : shoot)(realm, player, target, effort);
    attack.isUnderWay = false;
    // The power bar takes a second to fill.
    player.readyAt = realm.now + attack.effort.power;
    if (!mayRepeat || !goesOn() || !hasOption(player.character, "repeatAttacks")) return;
    player.sendEvent({ type: "AttackDone", code: Code.none });
    yield attack.effort.power;
  }
}

/** While one is going on, another only changes its height and power. */
export function* attack(
  realm: Realm,
  player: Player,
  action: ActionOf<"MeleeAttack" | "MissileAttack">,
): Chain {
  const isMelee = action.type === "MeleeAttack";
  const effort = {
    height: clamp(action.height, AttackHeight.high, AttackHeight.low),
    power: clamp((isMelee ? action.power : action.accuracy) || 0, 0, 1),
  };
  if (player.attack) {
    player.attack.effort = effort;
    return;
  }
  const target = realm.findKnown(player, action.targetId);
  const begun = { effort, isUnderWay: false, isCancelled: false };
  player.attack = begun;
  if (player.combatMode !== (isMelee ? CombatMode.melee : CombatMode.missile)) {
    player.notify("You are not ready to fight that way.");
  } else if (!player.isFree || !player.onGround) {
    player.sendCode(player.isFree ? Code.inTheAir : Code.busy);
  } else if (target instanceof Beast) {
    yield* keepAttacking(realm, player, target, begun);
  } else if (target) {
    player.notify(`${target.name} is no foe, so you cannot attack.`);
  }
  if (player.attack === begun) endAttack(player);
}

export function cancelAttack(player: Player): void {
  const { attack } = player;
  if (!attack) return;
  attack.isCancelled = true;
  player.moveTo = undefined;
  if (!attack.isUnderWay) endAttack(player);
}

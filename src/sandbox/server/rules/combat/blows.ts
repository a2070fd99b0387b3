// The arithmetic of a blow, after ACE's, without its ratings, imbues and resistances.
import { between, pick, type Random } from "../../../../geometry/random.ts";
import { clamp } from "../../../../geometry/scalar.ts";
import { AttackHeight, DamageType } from "../../../../protocol/messages/constants/combat.ts";
import { Slot } from "../../../../protocol/messages/constants/items.ts";
import { SKILL } from "../../../content/tables/skills.ts";
import { attributeLevel, chanceOf, skillLevel } from "../../character/being.ts";
import type { Item } from "../../character/item.ts";
import type { Creature } from "../../realm/creature.ts";
import { BODY_PARTS, penetration } from "./armour.ts";

export interface Blow {
  readonly damage: number;
  readonly damageType: number;
  readonly critical: boolean;
  readonly height: number;
  /** The game's number for the part of the body. */
  readonly part: number;
}

export interface Effort {
  readonly height: number;
  /** From 0 to 1: a swing's force, or a shot's care. */
  readonly power: number;
}

const CRITICAL = { chance: 0.1, factor: 2 };
const UNARMED_DELAY = 40;
const ORDINARY_ATTRIBUTE = 55;
const PARTS_BY_HEIGHT: Readonly<Record<number, readonly number[]>> = {
  [AttackHeight.high]: [0, 1, 3],
  [AttackHeight.medium]: [1, 2, 3, 4, 5, 6],
  [AttackHeight.low]: [6, 7, 8],
};

function weaponOf(creature: Creature): Item | undefined {
  return creature.wielded(Slot.meleeWeapon | Slot.missileWeapon);
}

/** How many times faster than their animations its attacks play. */
export function swingSpeed(creature: Creature): number {
  const delay = weaponOf(creature)?.properties.weaponDelay ?? UNARMED_DELAY;
  const slowness = 1 - attributeLevel(creature.being, "quickness") / 300 + delay / 150;
  return 1 / clamp(slowness, 0.5, 2);
}

/** Undefined if it is evaded. Given `ammunition`, it is a shot. */
export function rollBlow(
  random: Random,
  attacker: Creature,
  defender: Creature,
  { height, power }: Effort,
  ammunition?: Item,
): Blow | undefined {
  const weapon = weaponOf(attacker)?.properties;
  const { weaponSkill = SKILL.lightWeapons, attackModifier = 1, damageModifier = 1 } = weapon ?? {};
  const aim =
    skillLevel(attacker.being, weaponSkill) * attackModifier * (ammunition ? power + 0.6 : 1);
  const defence = skillLevel(
    defender.being,
    ammunition ? SKILL.missileDefence : SKILL.meleeDefence,
  );
  if (random() >= chanceOf(aim, defence)) return undefined;

  const { anatomy } = attacker.kind.weenie;
  const edge = ammunition?.properties ?? weapon;
  const most = edge?.damage ?? anatomy?.damage ?? 0;
  const variance = edge?.damageVariance ?? anatomy?.variance ?? 0;
  const types = edge?.damageType ?? anatomy?.damageType ?? DamageType.bludgeoning;
  const critical = random() < CRITICAL.chance;
  const base = critical ? most * CRITICAL.factor : most * between(random, 1 - variance, 1);

  const isDeft = ammunition || weaponSkill === SKILL.finesseWeapons;
  const attribute = attributeLevel(attacker.being, isDeft ? "coordination" : "strength");
  const might = 1 + Math.max(0, attribute - ORDINARY_ATTRIBUTE) * (ammunition ? 0.008 : 0.011);
  const force = ammunition ? damageModifier : power + 0.5;
  const part = pick(random, PARTS_BY_HEIGHT[height]);
  const damage = Math.round(base * might * force * penetration(defender, BODY_PARTS[part]));
  return { damage, damageType: types & -types, critical, height, part };
}

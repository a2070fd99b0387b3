import { DamageType } from "../../../../protocol/messages/constants/combat.ts";
import { CombatUse, Slot } from "../../../../protocol/messages/constants/items.ts";
import { ItemType, PhysicsState } from "../../../../protocol/messages/constants/objects.ts";
import { BOLTS, type BoltName, GEAR } from "../../catalogue.ts";
import { SKILL } from "../../tables/skills.ts";
import { AttackType, MaterialType } from "../properties.ts";
import type { Weenie } from "../weenie.ts";
import { armouring, item, stacking } from "./item.ts";

const CombatStyle = { oneHanded: 0x2, bow: 0x10, magic: 0x200 } as const;
const WeaponType = { sword: 2, axe: 3, mace: 4, dagger: 6, bow: 8 } as const;
const ARROWS = 1;
const { slash, thrust } = AttackType;
const { ethereal, gravity, ignoreCollisions, inelastic, lightingOn } = PhysicsState;

const MELEE = {
  itemType: ItemType.meleeWeapon,
  validSlots: Slot.meleeWeapon,
  combatUse: CombatUse.melee,
  combatStyle: CombatStyle.oneHanded,
  attackType: slash,
  damageType: DamageType.slashing,
  damageVariance: 0.3,
  attackModifier: 1,
  meleeDefence: 1,
  workmanship: 3,
  material: MaterialType.iron,
};

export const ARMS = {
  sword: item(100_600, "sword", "meleeWeapon", {
    ...GEAR.sword,
    ...MELEE,
    name: "Broadsword",
    weaponType: WeaponType.sword,
    weaponSkill: SKILL.heavyWeapons,
    attackType: slash | thrust,
    damageType: DamageType.slashing | DamageType.piercing,
    damage: 12,
    weaponDelay: 35,
    burden: 350,
    value: 60,
  }),
  dagger: item(100_601, "dagger", "meleeWeapon", {
    ...GEAR.dagger,
    ...MELEE,
    name: "Dagger",
    weaponType: WeaponType.dagger,
    weaponSkill: SKILL.finesseWeapons,
    attackType: thrust,
    damageType: DamageType.piercing,
    damage: 11,
    weaponDelay: 15,
    burden: 90,
    value: 40,
  }),
  axe: item(100_602, "axe", "meleeWeapon", {
    ...GEAR.axe,
    ...MELEE,
    name: "Hand Axe",
    weaponType: WeaponType.axe,
    weaponSkill: SKILL.lightWeapons,
    damage: 12,
    weaponDelay: 30,
    burden: 250,
    value: 50,
  }),
  mace: item(100_603, "mace", "meleeWeapon", {
    ...GEAR.mace,
    ...MELEE,
    name: "Mace",
    weaponType: WeaponType.mace,
    weaponSkill: SKILL.heavyWeapons,
    damageType: DamageType.bludgeoning,
    damage: 15,
    weaponDelay: 45,
    burden: 450,
    value: 90,
  }),
  flamingSword: item(100_604, "flaming-sword", "meleeWeapon", {
    ...GEAR.flamingSword,
    ...MELEE,
    name: "Emberbrand",
    longDescription: "Forged to keep the Barrow shut, and never needed again.",
    physicsState: ethereal | gravity | ignoreCollisions | lightingOn,
    weaponType: WeaponType.sword,
    weaponSkill: SKILL.lightWeapons,
    damageType: DamageType.fire,
    damage: 22,
    weaponDelay: 25,
    attackModifier: 1.1,
    workmanship: 8,
    burden: 300,
    value: 800,
  }),
  bow: item(100_605, "bow", "launcher", {
    ...GEAR.bow,
    name: "Shortbow",
    itemType: ItemType.missileWeapon,
    validSlots: Slot.missileWeapon,
    combatUse: CombatUse.missile,
    combatStyle: CombatStyle.bow,
    ammunitionType: ARROWS,
    weaponType: WeaponType.bow,
    weaponSkill: SKILL.missileWeapons,
    weaponDelay: 30,
    damage: 0,
    damageModifier: 1.3,
    launchSpeed: 25,
    workmanship: 3,
    material: MaterialType.oak,
    burden: 200,
    value: 60,
  }),
  arrow: item(100_606, "arrow", "ammunition", {
    ...GEAR.arrow,
    ...stacking(250, 2, 1),
    name: "Arrow",
    itemType: ItemType.missileWeapon,
    physicsState: ethereal | gravity | ignoreCollisions | inelastic,
    validSlots: Slot.ammunition,
    combatUse: CombatUse.ammunition,
    ammunitionType: ARROWS,
    damageType: DamageType.piercing,
    damage: 10,
    damageVariance: 0.25,
  }),
  wand: item(100_607, "wand", "caster", {
    ...GEAR.wand,
    name: "Hazel Wand",
    use: "Hold it to cast the spells that you know.",
    itemType: ItemType.caster,
    validSlots: Slot.caster,
    combatStyle: CombatStyle.magic,
    burden: 50,
    value: 60,
  }),
  shield: item(100_608, "shield", "generic", {
    ...GEAR.shield,
    ...armouring(30),
    name: "Round Shield",
    itemType: ItemType.armour,
    validSlots: Slot.shield,
    combatUse: CombatUse.shield,
    workmanship: 2,
    material: MaterialType.oak,
    burden: 400,
    value: 50,
  }),
} as const;

function bolt(classId: number, look: BoltName, name: string): Weenie {
  const { alignPath, missile, pathClipped, reportCollisions, scriptedCollision } = PhysicsState;
  const flight = alignPath | missile | pathClipped | reportCollisions | scriptedCollision;
  return {
    classId,
    className: `sandbox-${look}-bolt`,
    type: "bolt",
    properties: {
      ...BOLTS[look],
      name,
      physicsState: flight | inelastic | lightingOn,
      stuck: true,
      hiddenFromInterface: true,
      launchSpeed: 15,
    },
  };
}

/** What war spells throw. */
export const SPELL_BOLTS = {
  flame: bolt(100_650, "flame", "Flame Bolt"),
  frost: bolt(100_651, "frost", "Frost Bolt"),
  lightning: bolt(100_652, "lightning", "Lightning Bolt"),
} as const;

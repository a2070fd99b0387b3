import { convert } from "../../../codec/codec.ts";
import { bool32, f32, f64, u32, u64 } from "../../../codec/numbers.ts";
import type { Cases } from "../../../codec/variant.ts";
import { wireText } from "../wire/text.ts";

/** `fraction` is the share of the victim's full health that the blow took. */
const blow = { damageType: u32, fraction: f64, damage: u32 };

/** Servers write 64 bits, of which the retail client reads the low 32. */
const conditions = convert(u64, (bits) => Number(BigInt.asUintN(32, bits)), BigInt);

export const combatMessages = {
  PlayerKilled: [0x019e, { text: wireText, victimId: u32, killerId: u32 }],
} satisfies Cases;

export const combatEvents = {
  /** `code` is a weenie error. Any but zero ends a repeating attack. */
  AttackDone: [0x01a7, { code: u32 }],
  Died: [0x01ac, { text: wireText }],
  Killed: [0x01ad, { text: wireText }],
  DamageDealt: [0x01b1, { defender: wireText, ...blow, critical: bool32, conditions }],
  DamageTaken: [
    0x01b2,
    { attacker: wireText, ...blow, bodyPart: u32, critical: bool32, conditions },
  ],
  Missed: [0x01b3, { defender: wireText }],
  Evaded: [0x01b4, { attacker: wireText }],
  AttackBegun: [0x01b8, {}],
  Health: [0x01c0, { objectId: u32, fraction: f32 }],
} satisfies Cases;

export const combatActions = {
  MeleeAttack: [0x0008, { targetId: u32, height: u32, power: f32 }],
  MissileAttack: [0x000a, { targetId: u32, height: u32, accuracy: f32 }],
  SetCombatMode: [0x0053, { mode: u32 }],
  CancelAttack: [0x01b7, {}],
  QueryHealth: [0x01bf, { objectId: u32 }],
  // Who may take things from a player's corpse.
  ClearCorpseConsents: [0x0216, {}],
  ListCorpseConsents: [0x0217, {}],
  RemoveCorpseConsent: [0x0218, { name: wireText }],
  PermitLooting: [0x0219, { name: wireText }],
  ForbidLooting: [0x021a, { name: wireText }],
  Die: [0x0279, {}],
  BecomePlayerKillerLite: [0x028f, {}],
} satisfies Cases;

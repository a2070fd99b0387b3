// Each change has two messages: one about the player's own character, and one naming an object.
// Nothing pads their one-byte sequence, so all that follows it is unaligned.
import { type Codec, convert } from "../../../codec/codec.ts";
import { padding } from "../../../codec/fields.ts";
import { bool32, f64, i32, i64, u8, u32 } from "../../../codec/numbers.ts";
import { positionLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { Attribute, Skill, Vital } from "../structures/qualities.ts";
import { wireText } from "../wire/text.ts";

const own = { sequence: u8, key: u32 };
const other = { sequence: u8, objectId: u32, key: u32 };

/**
 * ACE writes a string's key before the object's id, and other sources give the opposite order.
 * Keys are far smaller than ids, so either can be read.
 */
const stringAddress: Codec<{ objectId: number; key: number }> = convert(
  struct({ first: u32, second: u32 }),
  ({ first, second }) => ({ objectId: Math.max(first, second), key: Math.min(first, second) }),
  ({ objectId, key }) => ({ first: key, second: objectId }),
);

export const propertyMessages = {
  SetOwnInteger: [0x02cd, { ...own, value: i32 }],
  SetInteger: [0x02ce, { ...other, value: i32 }],
  SetOwnLongInteger: [0x02cf, { ...own, value: i64 }],
  SetLongInteger: [0x02d0, { ...other, value: i64 }],
  SetOwnBoolean: [0x02d1, { ...own, value: bool32 }],
  SetBoolean: [0x02d2, { ...other, value: bool32 }],
  SetOwnFloat: [0x02d3, { ...own, value: f64 }],
  SetFloat: [0x02d4, { ...other, value: f64 }],
  SetOwnString: [0x02d5, { ...own, padding, value: wireText }],
  SetString: [0x02d6, { sequence: u8, property: stringAddress, padding, value: wireText }],
  SetOwnRecordId: [0x02d7, { ...own, value: u32 }],
  SetRecordId: [0x02d8, { ...other, value: u32 }],
  SetOwnObjectId: [0x02d9, { ...own, value: u32 }],
  SetObjectId: [0x02da, { ...other, value: u32 }],
  SetOwnPosition: [0x02db, { ...own, value: positionLayout }],
  SetPosition: [0x02dc, { ...other, value: positionLayout }],

  SetOwnSkill: [0x02dd, { ...own, value: Skill }],
  SetSkill: [0x02de, { ...other, value: Skill }],
  SetOwnSkillLevel: [0x02df, { ...own, value: u32 }],
  SetSkillLevel: [0x02e0, { ...other, value: u32 }],
  SetOwnSkillTraining: [0x02e1, { ...own, value: u32 }],
  SetSkillTraining: [0x02e2, { ...other, value: u32 }],
  SetOwnAttribute: [0x02e3, { ...own, value: Attribute }],
  SetAttribute: [0x02e4, { ...other, value: Attribute }],
  SetOwnAttributeLevel: [0x02e5, { ...own, value: u32 }],
  SetAttributeLevel: [0x02e6, { ...other, value: u32 }],
  SetOwnVital: [0x02e7, { ...own, value: Vital }],
  SetVital: [0x02e8, { ...other, value: Vital }],
  SetOwnVitalLevel: [0x02e9, { ...own, value: u32 }],
  SetVitalLevel: [0x02ea, { ...other, value: u32 }],

  RemoveOwnInteger: [0x01d1, own],
  RemoveInteger: [0x01d2, other],
  RemoveOwnBoolean: [0x01d3, own],
  RemoveBoolean: [0x01d4, other],
  RemoveOwnFloat: [0x01d5, own],
  RemoveFloat: [0x01d6, other],
  RemoveOwnString: [0x01d7, own],
  RemoveString: [0x01d8, other],
  RemoveOwnRecordId: [0x01d9, own],
  RemoveRecordId: [0x01da, other],
  RemoveOwnObjectId: [0x01db, own],
  RemoveObjectId: [0x01dc, other],
  RemoveOwnPosition: [0x01dd, own],
  RemovePosition: [0x01de, other],
  RemoveOwnLongInteger: [0x02b8, own],
  RemoveLongInteger: [0x02b9, other],
} satisfies Cases;

import { bool32, f32, f64, i32, u8, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { Appraisal } from "../structures/appraisal.ts";
import { Contents } from "../structures/contents.ts";
import { listOf } from "../wire/collections.ts";

/** `code` is a weenie error, or zero where the server gives no reason. */
const refusal = { objectId: u32, code: u32 };

export const itemMessages = {
  ItemRemoved: [0x0024, { objectId: u32 }],
  /** The catalogue's form. Retail and ACE both send the event of the same name. */
  ItemMoveRefused: [0x00a0, refusal],
  SetStackSize: [0x0197, { sequence: u8, objectId: u32, size: u32, value: u32 }],
} satisfies Cases;

export const itemEvents = {
  /** `kind` is as in a container's contents. */
  ItemContained: [0x0022, { objectId: u32, containerId: u32, index: u32, kind: u32 }],
  ItemWielded: [0x0023, { objectId: u32, slot: u32 }],
  ContainerClosed: [0x0052, { containerId: u32 }],
  ItemMoveRefused: [0x00a0, refusal],
  Appraisal: [0x00c9, { objectId: u32, appraisal: Appraisal }],
  ContainerContents: [0x0196, { containerId: u32, contents: Contents }],
  ItemDropped: [0x019a, { objectId: u32 }],
  /** Also ends a spell or a craft. `code` is a weenie error, or zero for success. */
  UseDone: [0x01c7, { code: u32 }],
  AppraisalDone: [0x01cb, { code: u32 }],
  ItemMana: [0x0264, { objectId: u32, fraction: f32, known: bool32 }],
  Salvaged: [
    0x02b4,
    {
      skill: u32,
      refusedIds: listOf(u32),
      yields: listOf(struct({ material: u32, workmanship: f64, units: u32 })),
      bonusPercent: i32,
    },
  ],
} satisfies Cases;

export const itemActions = {
  PutInContainer: [0x0019, { objectId: u32, containerId: u32, index: i32 }],
  Wield: [0x001a, { objectId: u32, slot: u32 }],
  Drop: [0x001b, { objectId: u32 }],
  UseOn: [0x0035, { objectId: u32, targetId: u32 }],
  Use: [0x0036, { objectId: u32 }],
  MergeStacks: [0x0054, { objectId: u32, targetId: u32, amount: i32 }],
  SplitIntoContainer: [0x0055, { objectId: u32, containerId: u32, index: i32, amount: i32 }],
  SplitOntoGround: [0x0056, { objectId: u32, amount: i32 }],
  Appraise: [0x00c8, { objectId: u32 }],
  Give: [0x00cd, { targetId: u32, objectId: u32, amount: i32 }],
  CloseContainer: [0x0195, { containerId: u32 }],
  SplitAndWield: [0x019b, { objectId: u32, slot: u32, amount: i32 }],
  QueryItemMana: [0x0263, { objectId: u32 }],
  Salvage: [0x027d, { toolId: u32, objectIds: listOf(u32) }],
} satisfies Cases;

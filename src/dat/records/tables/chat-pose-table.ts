import type { Infer } from "../../../codec/codec.ts";
import { lengthOf } from "../../../codec/fields.ts";
import { u16 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import { keyed } from "../parts/keyed.ts";
import { recordText } from "../parts/text.ts";

export const CHAT_POSE_TABLE_ID = 0x0e000007;

/** The emotes that a player types between asterisks. */
export const ChatPoseTable = struct({
  poseCount: lengthOf("poses", u16),
  poseBuckets: u16,
  /** By what is typed: the name of a motion. */
  poses: keyed(recordText, recordText),
  emoteCount: lengthOf("emotes", u16),
  emoteBuckets: u16,
  /** By the name of a motion: what the player and others are told. */
  emotes: keyed(recordText, struct({ toSelf: recordText, toOthers: recordText })),
});
export type ChatPoseTable = Infer<typeof ChatPoseTable>;

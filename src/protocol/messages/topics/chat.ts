import { convert } from "../../../codec/codec.ts";
import { bool32, f32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { RoomChat } from "../structures/room-chat.ts";
import { keyedTableOf, listOf, tableOf, untilEnd } from "../wire/collections.ts";
import { wireText } from "../wire/text.ts";

const text = wireText;
const speech = { text, sender: wireText, senderId: u32 };
const emote = { senderId: u32, sender: wireText, text };

/** `chatType` is a ChatType value. */
export const chatMessages = {
  HearEmote: [0x01e0, emote],
  HearSoulEmote: [0x01e2, emote],
  HearSpeech: [0x02bb, { ...speech, chatType: u32 }],
  HearRangedSpeech: [0x02bc, { ...speech, range: f32, chatType: u32 }],
  SystemChat: [0xf7e0, { text, chatType: u32 }],
} satisfies Cases;

/** The same in both directions. */
export const roomMessages = { RoomChat: [0xf7de, { chat: RoomChat }] } satisfies Cases;

/** `chatTypes` has a bit for each ChatType, in 32-bit words. */
const squelch = struct({ chatTypes: listOf(u32), name: wireText, wholeAccount: bool32 });

/** ACE writes a list for each staff role that the player has, and so none for most players. */
const channelNames = convert(
  untilEnd(listOf(wireText)),
  (lists) => lists.flat(),
  (names) => [names],
);

export const chatEvents = {
  Popup: [0x0004, { text }],
  HearChannel: [0x0147, { channel: u32, sender: wireText, text }],
  ChannelListeners: [0x0148, { names: listOf(wireText) }],
  Channels: [0x0149, { names: channelNames }],
  Squelches: [
    0x01f4,
    {
      accounts: keyedTableOf(wireText, u32, 0),
      characters: tableOf(squelch, 32),
      everyone: squelch,
    },
  ],
  /** Also brings good news: see `describeWeenieError`. */
  WeenieError: [0x028a, { code: u32 }],
  WeenieErrorWithText: [0x028b, { code: u32, text }],
  ChatRooms: [
    0x0295,
    {
      allegiance: u32,
      general: u32,
      trade: u32,
      lookingForGroup: u32,
      roleplay: u32,
      olthoi: u32,
      society: u32,
      celestialHand: u32,
      eldrytchWeb: u32,
      radiantBlood: u32,
    },
  ],
  HearTell: [0x02bd, { ...speech, targetId: u32, chatType: u32, flags: u32 }],
  /** Shown briefly over the world, and not kept in the chat log. */
  Notice: [0x02eb, { text }],
  AlternativeNotice: [0x0317, { text }],
  AlternativePopup: [0x0318, { text }],
} satisfies Cases;

export const chatActions = {
  SetAway: [0x000f, { away: bool32 }],
  SetAwayMessage: [0x0010, { text }],
  /** Text that begins with `@` is a command to the server. */
  Talk: [0x0015, { text }],
  TellById: [0x0032, { text, targetId: u32 }],
  SquelchCharacter: [0x0058, { on: bool32, objectId: u32, name: wireText, chatType: u32 }],
  SquelchAccount: [0x0059, { on: bool32, name: wireText }],
  SquelchEveryone: [0x005b, { on: bool32, chatType: u32 }],
  Tell: [0x005d, { text, name: wireText }],
  JoinChannel: [0x0145, { channel: u32 }],
  LeaveChannel: [0x0146, { channel: u32 }],
  TalkOnChannel: [0x0147, { channel: u32, text }],
  ListChannelListeners: [0x0148, { channel: u32 }],
  ListChannels: [0x0149, {}],
  Emote: [0x01df, { text }],
  SoulEmote: [0x01e1, { text }],
} satisfies Cases;

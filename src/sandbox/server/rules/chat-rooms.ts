import type { RoomChat } from "../../../protocol/messages/structures/room-chat.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { Code } from "./codes.ts";

const ROOMS = {
  allegiance: 0,
  general: 2,
  trade: 3,
  lookingForGroup: 4,
  roleplay: 5,
  olthoi: 10,
  society: 0,
  celestialHand: 7,
  eldrytchWeb: 8,
  radiantBlood: 9,
};

/** Those that a new character's options listen to. */
const JOINED_ROOMS = new Map([
  [ROOMS.general, "General"],
  [ROOMS.trade, "Trade"],
  [ROOMS.lookingForGroup, "LFG"],
]);

const SERVICE_ID = 0x000b_00b5;
const ROUTING = {
  method: 1,
  targetType: 1,
  targetId: SERVICE_ID,
  transportType: 1,
  transportId: SERVICE_ID,
  cookie: 0,
};

function announceEach(player: Player, code: number): void {
  for (const name of JOINED_ROOMS.values()) {
    player.sendEvent({ type: "WeenieErrorWithText", code, text: name });
    player.sendEvent({ type: "ChatRooms", ...ROOMS });
  }
}

export function joinRooms(player: Player): void {
  player.sendCode(Code.roomsEnabled);
  announceEach(player, Code.enteredRoom);
}

export function leaveRooms(player: Player): void {
  announceEach(player, Code.leftRoom);
}

export function speakInRoom(realm: Realm, player: Player, chat: RoomChat): void {
  if (chat.type !== "Say" || !JOINED_ROOMS.has(chat.line.room)) return;
  const { context, responseId, methodId, room, text, roomKind } = chat.line;
  const line = {
    room,
    sender: player.likeness.name,
    text,
    senderId: player.id,
    result: 0,
    roomKind,
  };
  const heard = { type: "RoomChat", chat: { type: "Heard", ...ROUTING, line } } as const;
  for (const listener of realm.players) listener.send(heard);
  const reply = { context, responseId, methodId, result: 0 };
  player.send({ type: "RoomChat", chat: { type: "Reply", ...ROUTING, reply } });
}

import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import type { OptionName } from "../../../protocol/messages/constants/options.ts";
import type { RoomChat } from "../../../protocol/messages/structures/room-chat.ts";
import { hasOption } from "../character/character.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { Code } from "./codes.ts";
import { allegianceOf, membersOnline } from "./company/lineage.ts";
import { heeds } from "./company/squelches.ts";

const ROOMS = {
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

interface ChatRoom {
  readonly id: number;
  readonly name: string;
  /** The option by which a player listens to it. */
  readonly option: OptionName;
}

const PUBLIC_ROOMS: readonly ChatRoom[] = [
  { id: ROOMS.general, name: "General", option: "hearGeneral" },
  { id: ROOMS.trade, name: "Trade", option: "hearTrade" },
  { id: ROOMS.lookingForGroup, name: "LFG", option: "hearLookingForGroup" },
  { id: ROOMS.roleplay, name: "Roleplay", option: "hearRoleplay" },
];

const SERVICE_ID = 0x000b_00b5;
const ROUTING = {
  method: 1,
  targetType: 1,
  targetId: SERVICE_ID,
  transportType: 1,
  transportId: SERVICE_ID,
  cookie: 0,
};

/** An allegiance's room has its monarch's id. */
function allegianceRoom(realm: Realm, { character }: Player): ChatRoom | undefined {
  const monarch = allegianceOf(realm, character);
  return monarch && { id: monarch.id, name: "Allegiance", option: "hearAllegiance" };
}

function roomsOpenTo(realm: Realm, player: Player): readonly ChatRoom[] {
  const allegiance = allegianceRoom(realm, player);
  return allegiance ? [allegiance, ...PUBLIC_ROOMS] : PUBLIC_ROOMS;
}

function roomsOf(realm: Realm, player: Player): ChatRoom[] {
  return roomsOpenTo(realm, player).filter(({ option }) => hasOption(player.character, option));
}

function listRooms(realm: Realm, player: Player): void {
  player.sendEvent({
    type: "ChatRooms",
    ...ROOMS,
    allegiance: allegianceRoom(realm, player)?.id ?? 0,
  });
}

function announceEach(
  realm: Realm,
  player: Player,
  code: number,
  rooms = roomsOf(realm, player),
): void {
  for (const { name } of rooms) {
    player.sendCode(code, name);
    listRooms(realm, player);
  }
}

function without(rooms: readonly ChatRoom[], others: readonly ChatRoom[]): ChatRoom[] {
  return rooms.filter(({ id }) => others.every((other) => other.id !== id));
}

export function joinRooms(realm: Realm, player: Player): void {
  player.sendCode(Code.roomsEnabled);
  announceEach(realm, player, Code.enteredRoom);
}

export function leaveRooms(realm: Realm, player: Player): void {
  announceEach(realm, player, Code.leftRoom);
}

/** Makes a change to an option or an oath, and tells the players which rooms that joins and leaves. */
export function followRooms(realm: Realm, players: readonly Player[], change: () => void): void {
  const before = players.map((player) => roomsOf(realm, player));
  change();
  for (const [index, player] of players.entries()) {
    const after = roomsOf(realm, player);
    announceEach(realm, player, Code.leftRoom, without(before[index], after));
    announceEach(realm, player, Code.enteredRoom, without(after, before[index]));
  }
}

export function speakInRoom(realm: Realm, player: Player, chat: RoomChat): void {
  if (chat.type !== "Say") return;
  const found = roomsOpenTo(realm, player).find(({ id }) => id === chat.line.room);
  if (!found) {
    player.inform("You are in no such chat room.");
    return;
  }
  const isPublic = PUBLIC_ROOMS.includes(found);
  const chatType = isPublic ? ChatType.allChannels : ChatType.allegiance;
  const { context, responseId, methodId, room, text, roomKind } = chat.line;
  const line = {
    room,
    sender: player.name,
    text,
    senderId: player.id,
    result: 0,
    roomKind,
  };
  const heard = { type: "RoomChat", chat: { type: "Heard", ...ROUTING, line } } as const;
  for (const listener of isPublic ? realm.players : membersOnline(realm, player.character)) {
    if (hasOption(listener.character, found.option) && heeds(realm, listener, player, chatType))
      listener.send(heard);
  }
  const reply = { context, responseId, methodId, result: 0 };
  player.send({ type: "RoomChat", chat: { type: "Reply", ...ROUTING, reply } });
}

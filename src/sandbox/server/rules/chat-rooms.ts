import type { OptionName } from "../../../protocol/messages/constants/options.ts";
import type { RoomChat } from "../../../protocol/messages/structures/room-chat.ts";
import { hasOption } from "../character/character.ts";
import type { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { Code } from "./codes.ts";
import { heeds } from "./company/friends.ts";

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

interface Room {
  readonly id: number;
  readonly name: string;
  /** The option by which a player listens to it. */
  readonly option: OptionName;
}

const PUBLIC_ROOMS: readonly Room[] = [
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

function roomsOf({ character }: Player): Room[] {
  return PUBLIC_ROOMS.filter(({ option }) => hasOption(character, option));
}

function announceEach(player: Player, code: number, rooms = roomsOf(player)): void {
  for (const { name } of rooms) {
    player.sendCode(code, name);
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

/** Makes a change to the player's options, and says which rooms that joins and leaves. */
export function followRoomOptions(player: Player, change: () => void): void {
  const before = roomsOf(player);
  change();
  const after = roomsOf(player);
  announceEach(
    player,
    Code.leftRoom,
    before.filter((room) => !after.includes(room)),
  );
  announceEach(
    player,
    Code.enteredRoom,
    after.filter((room) => !before.includes(room)),
  );
}

export function speakInRoom(realm: Realm, player: Player, chat: RoomChat): void {
  if (chat.type !== "Say") return;
  const option = PUBLIC_ROOMS.find(({ id }) => id === chat.line.room)?.option;
  if (!option) {
    player.inform("The practice server has no such chat room.");
    return;
  }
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
  for (const listener of realm.players) {
    if (hasOption(listener.character, option) && heeds(realm, listener, player))
      listener.send(heard);
  }
  const reply = { context, responseId, methodId, result: 0 };
  player.send({ type: "RoomChat", chat: { type: "Reply", ...ROUTING, reply } });
}

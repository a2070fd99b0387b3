import { BooleanId } from "../../../protocol/messages/constants/properties.ts";
import { ChannelId, RoomKind } from "../../../protocol/messages/constants/social.ts";
import type { IncomingOf } from "../../incoming.ts";
import { type Channel, type ChatRoomName, isRoom, labelOf, ROOMS } from "../../text/channels.ts";
import { sendableLine, wideLine } from "../../text/sendable.ts";
import { GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";

/** ACE cannot pass on more than this to a room. */
const LONGEST_ROOM_LINE = 255;
const BY_ROOM_ID = 2;
/** A server obeys speech that starts so. ACE's comparison passes over unprintable characters. */
const SERVER_COMMAND = /^\p{C}*@/u;

/** Says it aloud. It is never a command, and so is safe for text from another player. */
export function speak(game: Context, typed: string): void {
  const text = sendableLine(typed);
  game.act({ type: "Talk", text: SERVER_COMMAND.test(text) ? ` ${text}` : text });
}

export function emote(game: Context, text: string): void {
  game.act({ type: "Emote", text: sendableLine(text) });
}

export function isAway({ character }: Context): boolean {
  return character.properties.booleans.get(BooleanId.away) ?? false;
}

export function setAway(game: Context, away: boolean): void {
  game.act({ type: "SetAway", away });
}

/** What tellers hear while the player is away. An empty one brings back the server's own. */
export function setAwayMessage(game: Context, typed: string): void {
  game.act({ type: "SetAwayMessage", text: typed.trim() && sendableLine(typed) });
}

export function sayOn(game: Context, channel: Channel, text: string): void {
  game.requireWorld();
  if (channel === "fellowship" && !game.fellowship.current) {
    throw new GameError("You are not in a fellowship.");
  }
  if (isRoom(channel)) sayInRoom(game, channel, wideLine(text, LONGEST_ROOM_LINE));
  else if (!Object.hasOwn(ChannelId, channel))
    throw new GameError(`There is no "${channel}" channel.`);
  else game.act({ type: "TalkOnChannel", channel: ChannelId[channel], text: sendableLine(text) });
}

function sayInRoom(game: Context, name: ChatRoomName, text: string): void {
  const { outbox, options, playerId, requests } = game;
  const room = game.chat.roomIds?.[name];
  const option = ROOMS[name];
  if (!room) throw new GameError(`You have no ${labelOf(name)} channel.`);
  if (option && !options.isOn(option)) {
    throw new GameError(
      `You have left the ${labelOf(name)} channel. Type /join ${labelOf(name).toLowerCase()} first.`,
    );
  }
  const call = { context: ++game.chat.roomLines, responseId: BY_ROOM_ID, methodId: BY_ROOM_ID };
  const line = { ...call, room, text, senderId: playerId, result: 0, roomKind: RoomKind[name] };
  const routing = { targetType: 1, targetId: 0, transportType: 0, transportId: 0, cookie: 0 };
  const chat: IncomingOf<"RoomChat">["chat"] = {
    type: "Say",
    method: BY_ROOM_ID,
    ...routing,
    line,
  };
  requests.sendApart(() => outbox.queue({ type: "RoomChat", chat }));
}

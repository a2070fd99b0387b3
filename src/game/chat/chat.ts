import { ChatType } from "../../protocol/messages/constants/chat.ts";
import { ChannelId, RoomKind } from "../../protocol/messages/constants/social.ts";
import type { ActionOf } from "../../protocol/messages/message.ts";
import { WeenieErrorCode } from "../../protocol/messages/wording/weenie-errors.ts";
import { combatLineOf } from "../combat/blows.ts";
import type { Game } from "../game.ts";
import { describeSalvage } from "../items/salvage.ts";
import type { News, NewsOf } from "../news.ts";
import { isPlayerId } from "../things.ts";
import { type Cancellable, GameError } from "../waiting.ts";
import { type Channel, isRoom, labelOf, ROOMS, type Room } from "./channels.ts";
import { type ChatLine, lineOf, systemLine } from "./lines.ts";
import { sendable, sendableName } from "./text.ts";

const LONGEST_LINE = 1000;
/** ACE cannot pass on more than this to a room. */
const LONGEST_ROOM_LINE = 255;
const BY_ROOM_ID = 2;

export function tidied(typed: string, longest = LONGEST_LINE): string {
  return sendable(typed.trim(), "A chat line", longest);
}

/** Turns messages into lines for the log, and sends what the player has to say. */
export class Chat {
  /** The last player who sent a tell, and the last who was sent one. */
  lastTeller: string | undefined;
  lastTold: string | undefined;
  readonly #game: Game;
  #roomIds: Readonly<Record<Room, number>> | undefined;
  #roomLines = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  /** The rooms that the server has for this character, joined or not. */
  get rooms(): Room[] {
    return (Object.keys(ROOMS) as Room[]).filter((room) => this.#roomIds?.[room]);
  }

  /** The action that sends a tell. */
  addressTo(name: string, text: string): ActionOf<"Tell"> {
    this.lastTold = sendableName(name);
    return { type: "Tell", name: this.lastTold, text: tidied(text) };
  }

  /** Rejects if the server says that it was not delivered. */
  async tell(name: string, text: string, { signal }: Cancellable = {}): Promise<void> {
    const action = this.addressTo(name, text);
    await this.#game.requests.askAtOnce({ purpose: `tell ${action.name}`, action, signal });
  }

  sayOn(channel: Channel, text: string): void {
    if (isRoom(channel)) this.#sayInRoom(channel, tidied(text, LONGEST_ROOM_LINE));
    else if (!Object.hasOwn(ChannelId, channel))
      throw new GameError(`There is no "${channel}" channel.`);
    else this.#game.act({ type: "TalkOnChannel", channel: ChannelId[channel], text: tidied(text) });
  }

  hear(news: News): void {
    if (news.type === "ChatRooms") {
      this.#roomIds = news;
      this.#game.revisions.chat++;
    }
    const line = this.#isNoise(news) ? undefined : this.#lineOf(news);
    if (!line) return;
    const { senderId = 0 } = line;
    if (line.kind === "tell" && isPlayerId(senderId)) {
      this.lastTeller = line.sender;
      this.#game.revisions.chat++;
    }
    this.#game.events.post("chat", line);
  }

  #lineOf(news: News): ChatLine | undefined {
    if (news.type === "Salvaged") return systemLine(describeSalvage(news), ChatType.salvaging);
    return lineOf(news) ?? combatLineOf(news);
  }

  #isNoise(news: News): boolean {
    const { playerId, requests } = this.#game;
    if (news.type === "HearSoulEmote") return news.senderId === playerId;
    if (news.type === "PlayerKilled") return [news.victimId, news.killerId].includes(playerId);
    return "code" in news && news.code === WeenieErrorCode.busy && requests.willRetry;
  }

  #sayInRoom(name: Room, text: string): void {
    const { outbox, options, playerId } = this.#game;
    this.#game.requireWorld();
    const room = this.#roomIds?.[name];
    const option = ROOMS[name];
    if (!room) throw new GameError(`You have no ${labelOf(name)} channel.`);
    if (option && !options.isOn(option)) {
      throw new GameError(
        `You have left the ${labelOf(name)} channel. Type /join ${labelOf(name).toLowerCase()} first.`,
      );
    }
    const call = { context: ++this.#roomLines, responseId: BY_ROOM_ID, methodId: BY_ROOM_ID };
    const line = { ...call, room, text, senderId: playerId, result: 0, roomKind: RoomKind[name] };
    const routing = { targetType: 1, targetId: 0, transportType: 0, transportId: 0, cookie: 0 };
    const chat: NewsOf<"RoomChat">["chat"] = { type: "Say", method: BY_ROOM_ID, ...routing, line };
    outbox.send({ type: "RoomChat", chat });
  }
}

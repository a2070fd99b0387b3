import { ChatType } from "../../protocol/messages/constants/chat.ts";
import { ChannelId, RoomKind } from "../../protocol/messages/constants/social.ts";
import { WeenieErrorCode } from "../../protocol/messages/wording/weenie-errors.ts";
import { combatLineOf } from "../combat/blows.ts";
import type { Game } from "../game.ts";
import { describeSalvage } from "../items/salvage.ts";
import type { News, NewsOf } from "../news.ts";
import { isFellowshipEcho } from "../social/fellowship-lines.ts";
import { isPlayerId } from "../things.ts";
import { type Cancellable, GameError } from "../waiting.ts";
import { type Channel, type ChatRoomName, isRoom, labelOf, ROOMS } from "./channels.ts";
import { type ChatLine, lineOf, systemLine } from "./lines.ts";
import { isSameName, sendable, sendableName, unmarked } from "./text.ts";

const LONGEST_LINE = 1000;
/** ACE cannot pass on more than this to a room. */
const LONGEST_ROOM_LINE = 255;
const BY_ROOM_ID = 2;
const MOST_NAMES_REMEMBERED = 200;
/** A server obeys speech that starts so. ACE's comparison passes over unprintable characters. */
const SERVER_COMMAND = /^\p{C}*@/u;

export function tidied(typed: string, longest = LONGEST_LINE): string {
  return sendable(typed.trim(), "A chat line", longest);
}

/** Turns messages into lines for the log, and sends what the player has to say. */
export class Chat {
  /** The last player who sent a tell, and the last who was sent one. */
  lastTeller: string | undefined;
  lastTold: string | undefined;
  readonly #game: Game;
  /** The players lately heard or reached, the latest last. */
  readonly #met = new Set<string>();
  #roomIds: Readonly<Record<ChatRoomName, number>> | undefined;
  #roomLines = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  /** The rooms that the server has for this character, joined or not. */
  get rooms(): ChatRoomName[] {
    return (Object.keys(ROOMS) as ChatRoomName[]).filter((room) => this.#roomIds?.[room]);
  }

  /** Whether the player has a player of this name in sight, in company or in the log. */
  knows(name: string): boolean {
    const { objects, friends, fellowship, allegiance } = this.#game;
    const { monarch, patron, vassals = [] } = allegiance.current ?? {};
    const inSight = objects.all.filter(({ id }) => isPlayerId(id)).map(({ weenie }) => weenie);
    const company = [...friends.all, ...(fellowship.current?.members ?? []), ...vassals];
    const names = [...inSight, ...company, monarch, patron].flatMap((other) => other?.name ?? []);
    return [...names, ...this.#met].some((other) => isSameName(other, name));
  }

  /** Says it aloud. It is never a command, and so is safe for text from another player. */
  speak(typed: string): void {
    const text = tidied(typed);
    this.#game.act({ type: "Talk", text: SERVER_COMMAND.test(text) ? ` ${text}` : text });
  }

  /** Throws if it cannot be sent, and rejects if the server says that it was not delivered. */
  tell(typed: string, text: string, { signal }: Cancellable = {}): Promise<void> {
    const name = unmarked(sendableName(typed));
    const action = { type: "Tell", name, text: tidied(text) } as const;
    this.lastTold = name;
    const delivery = this.#game.requests.askAtOnce({ purpose: `tell ${name}`, action, signal });
    return delivery.then(() => this.#meet(name));
  }

  sayOn(channel: Channel, text: string): void {
    this.#game.requireWorld();
    if (channel === "fellowship" && !this.#game.fellowship.current) {
      throw new GameError("You are not in a fellowship.");
    }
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
    if (line.sender && (line.kind === "channel" || isPlayerId(senderId))) this.#meet(line.sender);
    if (line.kind === "tell" && isPlayerId(senderId)) {
      this.lastTeller = line.sender;
      this.#game.revisions.chat++;
    }
    this.#game.events.post("chat", line);
  }

  #meet(name: string): void {
    this.#met.delete(name);
    this.#met.add(name);
    if (this.#met.size > MOST_NAMES_REMEMBERED) this.#met.delete([...this.#met][0]);
  }

  #lineOf(news: News): ChatLine | undefined {
    if (news.type === "Salvaged") return systemLine(describeSalvage(news), ChatType.salvaging);
    return lineOf(news) ?? combatLineOf(news);
  }

  #isNoise(news: News): boolean {
    const { playerId, requests, friends } = this.#game;
    if (news.type === "HearSoulEmote" && news.senderId === playerId) return true;
    // ACE silences everything but emotes.
    if (news.type === "HearEmote" || news.type === "HearSoulEmote") {
      return news.senderId !== playerId && friends.silences(news.senderId, ChatType.emote);
    }
    if (news.type === "SystemChat") return isFellowshipEcho(news);
    if (news.type === "PlayerKilled") return [news.victimId, news.killerId].includes(playerId);
    return "code" in news && news.code === WeenieErrorCode.busy && requests.willRetry;
  }

  #sayInRoom(name: ChatRoomName, text: string): void {
    const { outbox, options, playerId, requests } = this.#game;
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
    requests.sendApart(() => outbox.queue({ type: "RoomChat", chat }));
  }
}

import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { BooleanId } from "../../../protocol/messages/constants/properties.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import { ACE_LINES } from "../../../protocol/messages/wording/ace-wording.ts";
import { Creature } from "../realm/creature.ts";
import type { Entity } from "../realm/entity.ts";
import { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { Code } from "./codes.ts";
import { heeds } from "./company/squelches.ts";

function signature({ id, name }: Entity): { sender: string; senderId: number } {
  return { sender: name, senderId: id };
}

export function sayNearby(
  realm: Realm,
  player: Player,
  message: ServerMessage & { chatType: number },
): void {
  for (const listener of player.inEarshot()) {
    if (listener === player || heeds(realm, listener, player, message.chatType))
      listener.send(message);
  }
}

export function speak(
  realm: Realm,
  player: Player,
  text: string,
  chatType: number = ChatType.speech,
): void {
  sayNearby(realm, player, { type: "HearSpeech", ...signature(player), text, chatType });
}

/** As on ACE, no squelch or filter stops it: that is left to clients. */
export function emote(player: Player, type: "HearEmote" | "HearSoulEmote", text: string): void {
  for (const listener of player.inEarshot()) listener.send({ type, ...signature(player), text });
}

export function setAway(player: Player, value: boolean): void {
  player.isAway = value;
  player.sendProperty({ type: "SetOwnBoolean", key: BooleanId.away, value });
}

export function deliverTell(sender: Entity, listener: Player, text: string): void {
  listener.sendEvent({
    type: "HearTell",
    ...signature(sender),
    text,
    targetId: listener.id,
    chatType: ChatType.tell,
    flags: 0,
  });
}

export function tell(
  realm: Realm,
  player: Player,
  listener: Entity | undefined,
  text: string,
): void {
  if (!(listener instanceof Creature)) {
    player.sendCode(Code.nobodyOfThatName);
    return;
  }
  if (listener !== player) {
    player.inform(`You tell ${listener.name}, "${text}"`, ChatType.outgoingTell);
  }
  if (!(listener instanceof Player)) return;
  if (!heeds(realm, listener, player, ChatType.tell)) {
    player.sendCode(Code.blocked, `${listener.name} has squelched you.`);
    return;
  }
  const { name, isAway, awayMessage } = listener;
  if (isAway)
    player.sendCode(Code.away, `${name} is away: ${awayMessage.trim() || ACE_LINES.away}`);
  deliverTell(player, listener, text);
}

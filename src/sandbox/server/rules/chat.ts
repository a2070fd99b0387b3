import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import { Creature } from "../realm/creature.ts";
import type { Entity } from "../realm/entity.ts";
import { Player } from "../realm/player.ts";
import type { Realm } from "../realm/realm.ts";
import { Code } from "./codes.ts";
import { heeds } from "./company/friends.ts";

function signature({ id, name }: Entity): { sender: string; senderId: number } {
  return { sender: name, senderId: id };
}

export function sayNearby(realm: Realm, player: Player, message: ServerMessage): void {
  for (const listener of player.inEarshot()) {
    if (heeds(realm, listener, player)) listener.send(message);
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

export function emote(
  realm: Realm,
  player: Player,
  type: "HearEmote" | "HearSoulEmote",
  text: string,
): void {
  sayNearby(realm, player, { type, ...signature(player), text });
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
  if (heeds(realm, listener, player)) deliverTell(player, listener, text);
  else player.sendCode(Code.blocked, `${listener.name} has squelched you.`);
}

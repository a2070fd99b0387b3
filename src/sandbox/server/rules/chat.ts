import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import type { Entity } from "../realm/entity.ts";
import { Player } from "../realm/player.ts";
import { Code } from "./codes.ts";

function signature({ id, likeness }: Entity): { sender: string; senderId: number } {
  return { sender: likeness.name, senderId: id };
}

export function speak(player: Player, text: string): void {
  const speech = { ...signature(player), text, chatType: ChatType.speech };
  player.broadcastInEarshot({ type: "HearSpeech", ...speech });
}

export function emote(player: Player, type: "HearEmote" | "HearSoulEmote", text: string): void {
  player.broadcastInEarshot({ type, ...signature(player), text });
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

export function tell(player: Player, listener: Entity | undefined, text: string): void {
  if (listener?.kind.weenie.type !== "creature") {
    player.sendCode(Code.nobodyOfThatName);
    return;
  }
  if (listener !== player) {
    player.inform(`You tell ${listener.likeness.name}, "${text}"`, ChatType.outgoingTell);
  }
  if (listener instanceof Player) deliverTell(player, listener, text);
}

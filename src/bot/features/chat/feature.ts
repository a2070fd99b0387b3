import { say } from "../../../game/slash/say.ts";
import { type Channel, ROOMS } from "../../../game/text/channels.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { ChannelId } from "../../../protocol/messages/constants/social.ts";
import { keyOf, options } from "../../calls/arguments.ts";
import { text } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

export type { ChatLine } from "../../../game/text/chat-line.ts";
export type { Channel };

export class ChatCalls extends Calls {
  /** As typed into chat, so a line that begins with @ or / is a command. */
  say(text: string): void {
    say(this.game, text);
  }

  /** Aloud. Never a command, and so safe for text that came from another player. */
  speak(text: string): void {
    this.game.chat.speak(text);
  }

  /** Never a command. */
  sayOn(channel: Channel, text: string): void {
    this.game.chat.sayOn(channel, text);
  }

  /** Never a command. Rejects if nobody of that name can be reached. */
  async tell(name: string, text: string, options: Cancellable = {}): Promise<void> {
    await this.game.chat.tell(name, text, this.limit(options));
  }
}

export const chat = feature({
  calls: ChatCalls,
  checks: {
    say: { text },
    speak: { text },
    sayOn: { channel: keyOf({ ...ROOMS, ...ChannelId }), text },
    tell: { name: text, text, options },
  },
  events: ["chat"],
});

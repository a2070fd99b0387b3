import { Mailbox } from "../../../common/mailbox.ts";
import type { GameEvent } from "../../messages/events.ts";
import { type MessageError, wordAt } from "../../messages/message-error.ts";
import type { ServerMessage } from "../../messages/server.ts";
import type { Ending } from "./endings.ts";

/** Without one of these a login would hang, or go on with a character that is not the player's. */
const VITAL: ReadonlySet<string> = new Set<ServerMessage["type"] | GameEvent["type"]>([
  "CharacterList",
  "ServerReady",
  "PlayerDescription",
  "CreatePlayer",
  "LoggedOff",
]);

const MOST_NAMES = 100;

/** Judges what the loss of a message that cannot be read means for a login. */
export class LostMessages {
  readonly warnings = new Mailbox<string>();
  /** A fault in a layout tends to recur with each object, so each kind is reported once. */
  readonly #reported = new Set<string>();
  /** From when the server names the player's object until it has described it. */
  #awaitedPlayerId: number | undefined;

  noteRead(message: ServerMessage): void {
    if (message.type === "CreatePlayer") this.#awaitedPlayerId = message.objectId;
    if (message.type === "CreateObject" && message.objectId === this.#awaitedPlayerId) {
      this.#awaitedPlayerId = undefined;
    }
  }

  /** Gives an ending if the login cannot go on. */
  noteLost({ messageName, message }: MessageError, bytes: Uint8Array): Ending | undefined {
    if (VITAL.has(messageName) || (messageName === "CreateObject" && this.#isOfPlayer(bytes))) {
      return {
        cause: "unsupported",
        message: `The game cannot go on without a message from the server. ${message}`,
        obstacle: "unreadable message",
      };
    }
    if (this.#reported.has(messageName) || this.#reported.size >= MOST_NAMES) return undefined;
    this.#reported.add(messageName);
    this.warnings.put(`A message from the server was skipped. ${message}`);
    return undefined;
  }

  #isOfPlayer(bytes: Uint8Array): boolean {
    return this.#awaitedPlayerId !== undefined && wordAt(bytes, 4) === this.#awaitedPlayerId;
  }
}

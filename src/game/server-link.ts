import type { Connection } from "../protocol/link/connection.ts";
import type { GameAction } from "../protocol/messages/actions.ts";
import type { ClientMessage } from "../protocol/messages/client.ts";
import type { ClientMessageOf } from "../protocol/messages/message.ts";

/** A Connection, or anything else that speaks for a server. */
export type ServerLink = Pick<
  Connection,
  "advance" | "drain" | "send" | "flush" | "close" | "state" | "serverTime"
> &
  Partial<
    Pick<Connection, "roundTrip" | "silence" | "isLossy" | "counters" | "drainWarnings" | "recycle">
  >;

/** The one thing that a player does in the world and that is not an action. */
type RoomLine = ClientMessageOf<"RoomChat">;

/** Numbers the player's actions, and holds back commands until the tick has sent its movement. */
export class Outbox {
  readonly #link: ServerLink;
  readonly #commands: (GameAction | RoomLine)[] = [];
  readonly #onAct: (action: GameAction) => void;
  #sequence = 0;

  constructor(link: ServerLink, onAct: (action: GameAction) => void) {
    this.#link = link;
    this.#onAct = onAct;
  }

  send(message: ClientMessage): void {
    this.#link.send(message);
  }

  act(action: GameAction): void {
    this.send({ type: "GameAction", sequence: ++this.#sequence, action });
    this.#onAct(action);
  }

  queue(command: GameAction | RoomLine): void {
    this.#commands.push(command);
  }

  sendQueued(): void {
    if (this.#commands.length === 0) return;
    for (const command of this.#commands.splice(0)) {
      if (command.type === "RoomChat") this.send(command);
      else this.act(command);
    }
  }
}

import type { Connection } from "../protocol/link/connection.ts";
import type { GameAction } from "../protocol/messages/actions.ts";
import type { ClientMessage } from "../protocol/messages/client.ts";

/** A Connection, or anything else that speaks for a server. */
export type ServerLink = Pick<
  Connection,
  "advance" | "drain" | "send" | "flush" | "close" | "state" | "serverTime"
> &
  Partial<Pick<Connection, "roundTrip" | "silence" | "isLossy" | "counters" | "drainWarnings">>;

/** Numbers the player's actions, and holds back commands until the tick has sent its movement. */
export class Outbox {
  readonly #link: ServerLink;
  readonly #commands: GameAction[] = [];
  #sequence = 0;

  constructor(link: ServerLink) {
    this.#link = link;
  }

  send(message: ClientMessage): void {
    this.#link.send(message);
  }

  act(action: GameAction): void {
    this.send({ type: "GameAction", sequence: ++this.#sequence, action });
  }

  queue(action: GameAction): void {
    this.#commands.push(action);
  }

  sendQueued(): void {
    if (this.#commands.length === 0) return;
    for (const action of this.#commands.splice(0)) this.act(action);
  }
}

import type { Session } from "../../../protocol/link/listener.ts";
import { Queue } from "../../../protocol/messages/queue.ts";
import { type ServerMessage, serverQueue } from "../../../protocol/messages/server.ts";

interface Letter {
  readonly session: Session;
  readonly message: ServerMessage;
}

/**
 * ACE sends what a tick produced queue by queue, so a client can hear that an item is in its pack
 * before it hears that the item exists. This holds messages back to give them that order.
 */
export class Post {
  readonly #queues = new Map<Queue, Letter[]>(Object.values(Queue).map((queue) => [queue, []]));
  readonly #onFault: (error: unknown) => void;

  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  /** The same session, with its messages going through here. */
  sorting(session: Session): Session {
    return {
      account: session.account,
      send: (message) => this.#queues.get(serverQueue(message))?.push({ session, message }),
      close: (farewell) => {
        this.deliver();
        session.close(farewell);
      },
    };
  }

  deliver(): void {
    for (const letters of this.#queues.values()) {
      for (const { session, message } of letters) {
        try {
          session.send(message);
        } catch (error) {
          this.#onFault(error);
        }
      }
      letters.length = 0;
    }
  }
}

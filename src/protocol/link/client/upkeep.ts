import { clamp } from "../../../geometry/scalar.ts";
import type { Link } from "../reliable/link.ts";

const IDLE_ECHO_INTERVAL = 2;
const BUSY_ECHO_INTERVAL = 0.5;
const SHORTEST_PATIENCE = 0.3;
const LONGEST_PATIENCE = 1.5;
const MOST_RESENT_UNASKED = 8;
/**
 * ACE takes a run of echoes that come later and later, or sooner and sooner, for a cheat's clock,
 * once they are this many seconds out. The backlog of an outage would be such a run.
 */
const STALEST_ECHO = 2;

/**
 * What the client does unprompted to keep a link moving. ACE notices a lost packet only when two
 * more have followed it, and tells of its own only every two seconds. So echoes go out often while
 * a message is unconfirmed: their answers confirm it, and their absence calls for a resend.
 */
export class Upkeep {
  readonly #link: Link;
  readonly #startedAt: number;
  #lastEchoAt = Number.NEGATIVE_INFINITY;
  #lastAskedAt = Number.NEGATIVE_INFINITY;

  constructor(link: Link, now: number) {
    this.#link = link;
    // An echo holds a 32-bit float, so it counts from nearby. ACE reads zero as no echo at all.
    this.#startedAt = now - 1;
  }

  /** Asks for what we lack, and resends what the server seems to lack. */
  mend(now: number): void {
    const link = this.#link;
    const patience = clamp(1.5 * (link.roundTrip ?? 0), SHORTEST_PATIENCE, LONGEST_PATIENCE);
    if (link.inbox.lag > 0 && now - this.#lastAskedAt >= patience) {
      link.askForMissing(now);
      this.#lastAskedAt = now;
    }
    const oldest = link.outbox.oldestUnconfirmed;
    if (oldest && now - oldest.lastSentAt >= BUSY_ECHO_INTERVAL + patience) {
      for (const sent of link.outbox.unconfirmed(MOST_RESENT_UNASKED)) link.resend(sent, now);
    }
  }

  /**
   * Sends waiting messages, and an echo if one is due. Acknowledgements ride only in these: ACE
   * would file a plain one under the sequence that it repeats, and then never accept that packet.
   */
  flush(now: number, serverTime: number): void {
    const link = this.#link;
    const interval = link.outbox.isBusy ? BUSY_ECHO_INTERVAL : IDLE_ECHO_INTERVAL;
    if (now - this.#lastEchoAt < interval) {
      link.flush(now);
      return;
    }
    this.#lastEchoAt = now;
    const isStalled = now - (link.outbox.oldestUnconfirmed?.firstSentAt ?? now) > STALEST_ECHO;
    link.flush(now, {
      acknowledge: link.inbox.completeThrough,
      timeSync: serverTime,
      echoRequest: isStalled ? undefined : Math.fround(now - this.#startedAt),
    });
  }
}

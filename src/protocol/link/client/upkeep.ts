import { clamp } from "../../../geometry/scalar.ts";
import type { Link } from "../reliable/link.ts";
import type { Sent } from "../reliable/outbox.ts";

const IDLE_ECHO_INTERVAL = 2;
const BUSY_ECHO_INTERVAL = 0.5;
const SHORTEST_PATIENCE = 0.3;
const LONGEST_PATIENCE = 1.5;
const MOST_RESENT_UNASKED = 8;
/** For this long after a loss, more are expected. */
const WARINESS = 20;
/** Further behind than this, the cause may be a flood, which hasty requests would swell. */
const SHORT_LAG = 16;
/**
 * ACE takes a run of echoes that come later and later, or sooner and sooner, for a cheat's clock,
 * once they are this many seconds out. The backlog of an outage would be such a run.
 */
const STALEST_ECHO = 2;

/**
 * What the client does unprompted to keep a link moving. ACE notices a lost packet only when two
 * more have followed it, and tells of its own only every two seconds. So echoes go out often while
 * a message is unconfirmed: their answers confirm it, and their absence calls for a resend.
 *
 * Mending takes a round trip, in which a runner goes metres astray. So while packets are being
 * lost, the last one of each tick goes again in the next, as does the first request for a gap.
 */
export class Upkeep {
  readonly #link: Link;
  readonly #startedAt: number;
  #lastEchoAt = Number.NEGATIVE_INFINITY;
  #lastAskedAt = Number.NEGATIVE_INFINITY;
  #lastLossAt = Number.NEGATIVE_INFINITY;
  /** The packet before the gap that was last asked about. */
  #gapAfter: number | undefined;
  /** How many requests may go without waiting for the answer to the last. */
  #eagerRequests = 0;
  #toRepeat: Sent | undefined;

  constructor(link: Link, now: number) {
    this.#link = link;
    // An echo holds a 32-bit float, so it counts from nearby. ACE reads zero as no echo at all.
    this.#startedAt = now - 1;
  }

  isLossy(now: number): boolean {
    return now - this.#lastLossAt < WARINESS;
  }

  /** Asks for what we lack, and resends what the server seems to lack. */
  mend(now: number): void {
    const link = this.#link;
    const patience = clamp(1.5 * (link.roundTrip ?? 0), SHORTEST_PATIENCE, LONGEST_PATIENCE);
    if (link.inbox.lag > 0) this.#askForMissing(now, patience);
    if (this.#toRepeat) link.repeat(this.#toRepeat, now);
    this.#toRepeat = undefined;
    const oldest = link.outbox.oldestUnconfirmed;
    if (oldest && now - oldest.lastSentAt >= BUSY_ECHO_INTERVAL + patience) {
      for (const sent of link.outbox.unconfirmed(MOST_RESENT_UNASKED)) link.resend(sent, now);
      this.#lastLossAt = now;
    }
  }

  /** Sends waiting messages, and an echo if one is due. */
  flush(now: number, serverTime: number): void {
    const { outbox } = this.#link;
    const before = outbox.latestSequence;
    this.#send(now, serverTime);
    if (outbox.latestSequence === before || !this.isLossy(now)) return;
    this.#toRepeat = outbox.kept(outbox.latestSequence);
  }

  #askForMissing(now: number, patience: number): void {
    const { completeThrough, lag } = this.#link.inbox;
    if (completeThrough !== this.#gapAfter) {
      this.#gapAfter = completeThrough;
      if (lag <= SHORT_LAG) this.#eagerRequests = this.isLossy(now) ? 2 : 1;
      this.#lastLossAt = now;
    }
    if (this.#eagerRequests <= 0 && now - this.#lastAskedAt < patience) return;
    this.#link.askForMissing(now);
    this.#eagerRequests--;
    this.#lastAskedAt = now;
  }

  /**
   * Acknowledgements ride only with echoes: ACE would file a plain one under the sequence that it
   * repeats, and then never accept that packet.
   */
  #send(now: number, serverTime: number): void {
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

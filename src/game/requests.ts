// The protocol ties no answer to its request, so each request says how to know its own.
import type { Seconds } from "../geometry/scalar.ts";
import type { GameAction } from "../protocol/messages/actions.ts";
import { WeenieErrorCode } from "../protocol/messages/wording/weenie-errors.ts";
import { type Complaint, complaintIn, remarkIn } from "./complaints.ts";
import type { Game } from "./game.ts";
import type { News } from "./news.ts";
import type { GameObject } from "./objects/game-object.ts";
import { goneError } from "./things.ts";
import { after, type Cancellable, GameError } from "./waiting.ts";

export type Verdict =
  | "done"
  | "refused"
  /** Done, unless the server has complained meanwhile. */
  | "ended"
  /** Still going, and so worth waiting for afresh. */
  | "progress";

/** What the server has said since a request went out. */
export interface Heard {
  complaint?: Complaint;
  remark?: string;
}

export interface Request extends Cancellable {
  /** Completes "The server did not answer the request to …". */
  readonly purpose: string;
  readonly action: GameAction;
  readonly patience?: Seconds;
  /** It fails as soon as one of these vanishes. */
  readonly subjects?: readonly GameObject[];
  /**
   * Sends a ping after the action. A server takes actions in order, so when `judge` sees a Pong,
   * whatever the action was going to bring at once has come.
   */
  readonly ping?: boolean;
  /** An answer that names no request. The oldest that awaits it gets it, even after a cancel. */
  readonly endsWith?: "UseDone" | "AttackDone";
  /** Sees each message, after the game has taken it in. */
  judge?(news: News, heard: Heard): Verdict | undefined;
  /** Asked at the end of each tick. */
  review?(heard: Heard): Verdict | undefined;
  /** Called if it is cancelled, or loses a subject, while the server is still at it. */
  abandon?(): void;
}

interface Pending {
  readonly request: Request;
  /** Those of its subjects that lay in the world when it was made. */
  readonly afield: readonly GameObject[];
  /** Undefined once it has been abandoned. */
  settle: ((error?: unknown) => void) | undefined;
  heard: Heard;
  verdict: Verdict | undefined;
  deadline: Seconds;
  ping: number | undefined;
  /** Set while it waits to be sent again. */
  retryAt: Seconds | undefined;
  readonly lastRetry: Seconds;
}

const USUAL_PATIENCE: Seconds = 10;
/** A server gives the player 15 s to walk somewhere, and what is done there has an animation. */
export const ERRAND_PATIENCE: Seconds = 30;
/** ACE stays busy until an animation ends, which can be well after it has answered. */
const BUSY_PATIENCE: Seconds = 4;
/** Long enough for the slowest swing or spell to finish. */
const ABANDONED_PATIENCE: Seconds = 6;
const RETRY_INTERVAL: Seconds = 0.3;

/** The requests that await an answer. They settle at the end of a tick, with the state complete. */
export class Requests {
  readonly #game: Game;
  #pending: readonly Pending[] = [];
  #pings = 0;
  #pongs = 0;
  /** Settles when the last of the `#waitingTurns` has had its turn. */
  #lastTurn: Promise<unknown> = Promise.resolve();
  #waitingTurns = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Whether the character is using, moving or casting something, so that another must wait. */
  get isBusy(): boolean {
    return this.#waitingTurns > 0;
  }

  /** Whether a request will go again, so that the player need not hear that it came too soon. */
  get willRetry(): boolean {
    return this.#pending.some((pending) => this.#isWorthRetrying(pending));
  }

  awaits(ending: Request["endsWith"]): boolean {
    return this.#pending.some(({ request }) => request.endsWith === ending);
  }

  /** A character does one thing at a time: `work` starts when all that was asked before has ended. */
  async inTurn<T>({ signal }: Cancellable, work: () => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    const earlier = this.#lastTurn;
    const outcome = this.#waitingTurns++ > 0 ? after(earlier, signal).then(work) : start(work);
    const ended = outcome.finally(() => this.#waitingTurns--);
    this.#lastTurn = Promise.allSettled([earlier, ended]).then(() => undefined);
    return ended;
  }

  ask(request: Request): Promise<void> {
    const { signal } = request;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      this.#game.requireWorld();
      const cancel = (): void => this.#abandon(pending, signal?.reason);
      const pending: Pending = {
        request,
        afield: request.subjects?.filter(({ position }) => position) ?? [],
        settle: (error) => {
          signal?.removeEventListener("abort", cancel);
          if (error === undefined) resolve();
          else reject(error);
        },
        heard: {},
        verdict: undefined,
        deadline: 0,
        ping: undefined,
        retryAt: undefined,
        lastRetry: this.#game.now + BUSY_PATIENCE,
      };
      signal?.addEventListener("abort", cancel);
      this.#pending = [...this.#pending, pending];
      this.#send(pending);
    });
  }

  /** For what a server does at once or not at all. Without `hasWorked`, no complaint is success. */
  askAtOnce(request: Omit<Request, "judge">, hasWorked?: () => boolean): Promise<void> {
    const outcome = (): Verdict => {
      if (!hasWorked) return "ended";
      return hasWorked() ? "done" : "refused";
    };
    const judge = ({ type }: News): Verdict | undefined =>
      type === "Pong" ? outcome() : undefined;
    return this.ask({ ...request, ping: true, judge });
  }

  hear(news: News): void {
    if (news.type === "Pong") this.#pongs++;
    if (this.#pending.length === 0) return;
    for (const pending of this.#pending) {
      if (!this.#concerns(pending, news)) continue;
      const { request, heard, verdict } = pending;
      noteWords(heard, news);
      if (verdict) continue;
      this.#note(pending, request.judge?.(news, heard));
      if (news.type === request.endsWith) return;
    }
  }

  advance(): void {
    for (const pending of this.#pending) this.#review(pending);
  }

  failAll(error: GameError): void {
    for (const pending of this.#pending) this.#end(pending, error);
    this.#pongs = this.#pings;
  }

  #concerns({ request, retryAt, ping, verdict }: Pending, { type }: News): boolean {
    if (retryAt !== undefined) return false;
    if (type === "Pong") return ping === this.#pongs;
    return type !== "UseDone" || (request.endsWith === type && !verdict);
  }

  #send(pending: Pending): void {
    const { outbox } = this.#game;
    pending.heard = {};
    pending.verdict = undefined;
    pending.retryAt = undefined;
    this.#note(pending, "progress");
    outbox.queue(pending.request.action);
    if (!pending.request.ping) return;
    outbox.queue({ type: "Ping" });
    pending.ping = ++this.#pings;
  }

  #note(pending: Pending, verdict: Verdict | undefined): void {
    if (verdict !== "progress") pending.verdict = verdict;
    else pending.deadline = this.#game.now + (pending.request.patience ?? USUAL_PATIENCE);
  }

  #review(pending: Pending): void {
    const { now } = this.#game;
    const { request, heard, retryAt } = pending;
    if (!pending.verdict && retryAt === undefined) this.#note(pending, request.review?.(heard));
    const lost = request.subjects?.find((subject) => this.#isLost(subject, pending));
    if (pending.verdict) {
      this.#conclude(pending, lost);
    } else if (lost && pending.settle) {
      this.#abandon(pending, goneError(lost));
    } else if (retryAt !== undefined) {
      if (now >= retryAt) this.#send(pending);
    } else if (now > pending.deadline) {
      const message = `The server did not answer the request to ${request.purpose}.`;
      this.#end(pending, new GameError(message, { reason: "timeout" }));
    }
  }

  /** Or it has been picked up, and not by the player, who was refused it or is still on the way. */
  #isLost(subject: GameObject, { afield, verdict }: Pending): boolean {
    const { objects, inventory, player } = this.#game;
    const object = objects.get(subject.id);
    if (!object) return true;
    const isTaken = afield.includes(subject) && !object.position && !inventory.has(object.id);
    return isTaken && (verdict ?? player?.pilot?.mover.errand) !== undefined;
  }

  #conclude(pending: Pending, lost: GameObject | undefined): void {
    const { verdict, heard, request } = pending;
    if (verdict === "done" || (verdict === "ended" && !heard.complaint)) {
      this.#end(pending);
    } else if (lost) {
      this.#end(pending, goneError(lost));
    } else if (this.#isWorthRetrying(pending)) {
      pending.verdict = undefined;
      pending.retryAt = this.#game.now + RETRY_INTERVAL;
    } else {
      this.#end(pending, refusal(request, heard));
    }
  }

  #isWorthRetrying({ heard, settle, lastRetry }: Pending): boolean {
    const isBusy = heard.complaint?.code === WeenieErrorCode.busy;
    return isBusy && settle !== undefined && this.#game.now < lastRetry;
  }

  #abandon(pending: Pending, error: unknown): void {
    const { request, settle } = pending;
    const isUnderWay = pending.retryAt === undefined && !pending.verdict;
    pending.settle = undefined;
    if (isUnderWay) request.abandon?.();
    if (!isUnderWay || !request.endsWith) this.#end(pending);
    pending.deadline = Math.min(pending.deadline, this.#game.now + ABANDONED_PATIENCE);
    settle?.(error);
  }

  #end(pending: Pending, error?: GameError): void {
    this.#pending = this.#pending.filter((other) => other !== pending);
    pending.settle?.(error);
  }
}

function noteWords(heard: Heard, news: News): void {
  const complaint = complaintIn(news);
  const remark = remarkIn(news);
  if (complaint && (complaint.text || !heard.complaint)) heard.complaint = complaint;
  if (remark) heard.remark = remark;
}

function refusal({ purpose }: Request, { complaint, remark }: Heard): GameError {
  const words = complaint?.text ?? remark;
  const code = complaint?.code;
  return new GameError(words ?? `The server refused the request to ${purpose}.`, {
    reason: code === WeenieErrorCode.fizzled ? "fizzled" : "refused",
    code,
    isInChat: words !== undefined,
  });
}

async function start<T>(work: () => Promise<T>): Promise<T> {
  return work();
}

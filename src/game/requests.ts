import type { Seconds } from "../geometry/scalar.ts";
import { WeenieErrorCode } from "../protocol/messages/wording/weenie-errors.ts";
import { type Complaint, complaintIn, remarkIn, topicOf } from "./complaints.ts";
import type { Core } from "./core.ts";
import { Fences } from "./fences.ts";
import type { Incoming } from "./incoming.ts";
import type { GameObject } from "./objects/game-object.ts";
import { type Heard, type Request, refusalOf, type Verdict } from "./request.ts";
import { goneError } from "./things.ts";
import { type TurnOptions, Turns } from "./turns.ts";
import { GameError } from "./waiting.ts";

interface Pending {
  readonly request: Request;
  /** Those of its subjects that lay in the world when it was made. */
  readonly afield: readonly GameObject[];
  /** Undefined once it has been abandoned. */
  settle: ((error?: unknown) => void) | undefined;
  /** It is "resting" while it waits to be sent again. */
  stage: "sent" | "begun" | "resting";
  heard: Heard;
  verdict: Verdict | undefined;
  /** The items that have come to the character since it began. */
  arrivals: number[];
  /** When its rest, or the wait for an answer or for descriptions, is over. */
  deadline: Seconds;
  readonly lastRetry: Seconds;
}

const USUAL_PATIENCE: Seconds = 10;
/** A server gives the player 15 s to walk somewhere, and what is done there has an animation. */
export const MOVE_TO_PATIENCE: Seconds = 30;
/** Descriptions travel apart from the answer to a use or a purchase, and may be a little behind. */
export const DESCRIPTION_PATIENCE: Seconds = 2;
/** ACE stays busy until an animation ends, which can be well after it has answered. */
const BUSY_PATIENCE: Seconds = 4;
/** For a server that has been told to stop. Long enough for the slowest swing to finish. */
const STOPPING_PATIENCE: Seconds = 6;
const RETRY_INTERVAL: Seconds = 0.3;

/** The requests that await an answer. They settle at the end of a tick, with the state complete. */
export class Requests {
  readonly turns = new Turns(() => this.#pending.some(({ request }) => request.occupies));
  readonly #game: Core;
  readonly #fences: Fences<Pending | "nobody">;
  #pending: readonly Pending[] = [];

  constructor(game: Core) {
    this.#game = game;
    this.#fences = new Fences(game.outbox);
  }

  /** Whether a request will go again, so that the player need not hear that it came too soon. */
  get willRetry(): boolean {
    return this.#pending.some((pending) => this.#isWorthRetrying(pending));
  }

  awaits(ending: Request["endsWith"]): boolean {
    return this.#pending.some(({ request }) => request.endsWith === ending);
  }

  /** `work` starts when all that was asked before has ended. */
  inTurn<T>(options: TurnOptions, work: () => Promise<T>): Promise<T> {
    return this.turns.take(options, work);
  }

  /** For what needs no answer, so that no request is blamed if it is refused. */
  sendApart(send: () => void): void {
    if (this.#pending.length > 0) this.#fences.enclose("nobody", send);
    else send();
  }

  ask(request: Request): Promise<void> {
    const { signal } = request;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      this.#game.requireWorld();
      // ACE answers what the dead do as if it had worked.
      if (request.occupies && this.#game.facts.isDead()) throw new GameError("You are dead.");
      const cancel = (): void => this.#abandon(pending, signal?.reason);
      const pending: Pending = {
        request,
        afield: request.subjects?.filter(({ position }) => position) ?? [],
        settle: (error) => {
          signal?.removeEventListener("abort", cancel);
          if (error === undefined) resolve();
          else reject(error);
        },
        stage: "sent",
        heard: {},
        verdict: undefined,
        arrivals: [],
        deadline: 0,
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
    const judge = ({ type }: Incoming): Verdict | undefined =>
      type === "Pong" ? outcome() : undefined;
    return this.ask({ ...request, judge });
  }

  /** Notes a complaint or a remark against the request that it is about. */
  hearWords(message: Incoming): void {
    if (this.#pending.length === 0 || isMovement(message)) return;
    const hearers = this.#hearersOf(message);
    noteWords(message, hearers, isEnding(message) ? hearers[0] : this.#fences.owner);
  }

  /** For when the features have taken the message in. */
  judge(message: Incoming): void {
    if (this.#pending.length > 0 && message.type !== "Pong" && !isMovement(message)) {
      this.#route(message);
    }
  }

  /** Only the request whose fence it is sees a Pong. */
  passFence(pong: Incoming): void {
    const { owner: pending, side } = this.#fences.pass() ?? {};
    if (!pending || pending === "nobody" || !this.#pending.includes(pending)) return;
    if (side === "opening") {
      pending.stage = "begun";
      pending.request.begin?.();
    } else if (pending.stage === "begun") {
      this.#judge(pending, pong);
      pending.heard.isPastFirstAnswer = true;
    }
  }

  advance(): void {
    for (const pending of this.#pending) this.#review(pending);
    this.turns.beginNext();
  }

  failAll(error: GameError): void {
    this.turns.failWaiting(error);
    for (const pending of this.#pending) {
      this.#end(pending, this.#hasSucceeded(pending) ? undefined : error);
    }
    this.#fences.clear();
  }

  #send(pending: Pending): void {
    pending.stage = "sent";
    this.#note(pending, "progress");
    const { preface, action } = pending.request;
    this.#fences.enclose(pending, () => {
      if (preface) this.#game.outbox.queue(preface);
      this.#game.outbox.queue(action);
    });
  }

  #hearersOf(message: Incoming): Pending[] {
    const begun = this.#pending.filter(({ stage }) => stage === "begun");
    const awaitsIt = ({ request, verdict }: Pending): boolean =>
      request.endsWith === message.type && !verdict;
    return isEnding(message) ? begun.filter(awaitsIt).slice(0, 1) : begun;
  }

  #route(message: Incoming): void {
    for (const pending of this.#hearersOf(message)) {
      if (message.type === "ItemContained") pending.arrivals.push(message.objectId);
      this.#judge(pending, message);
    }
  }

  #judge(pending: Pending, message: Incoming): void {
    if (!pending.verdict) this.#note(pending, pending.request.judge?.(message, pending.heard));
  }

  #note(pending: Pending, verdict: Verdict | undefined): void {
    const { now } = this.#game;
    if (verdict === "progress") {
      if (pending.settle) pending.deadline = now + (pending.request.patience ?? USUAL_PATIENCE);
    } else if (verdict) {
      pending.verdict = verdict;
      pending.deadline = now + DESCRIPTION_PATIENCE;
    }
  }

  #review(pending: Pending): void {
    const { now } = this.#game;
    const { request, heard, stage } = pending;
    if (!pending.verdict && stage === "begun") this.#note(pending, request.review?.(heard));
    const mishap =
      pending.settle && !request.hasTakenEffect?.() ? this.#mishapOf(pending) : undefined;
    if (pending.verdict) {
      this.#conclude(pending, mishap);
    } else if (mishap) {
      this.#abandon(pending, mishap);
    } else if (stage === "resting") {
      if (now >= pending.deadline) this.#send(pending);
    } else if (this.#isWalkReplaced(pending)) {
      const particulars = { reason: "interrupted", isInChat: true } as const;
      this.#abandon(pending, new GameError("You turned to something else.", particulars));
    } else if (now > pending.deadline) {
      const message = `The server did not answer the request to ${request.purpose}.`;
      const timeout = new GameError(message, { reason: "timeout" });
      // What is reported as failed must not stay in force.
      if (pending.settle) request.abandon?.();
      this.#end(pending, request.hasTakenEffect?.() ? undefined : timeout);
    }
  }

  #mishapOf(pending: Pending): GameError | undefined {
    const { occupies, subjects } = pending.request;
    if (occupies && this.#game.facts.isDead()) {
      return new GameError("You have died.", { reason: "interrupted", isInChat: true });
    }
    const lost = subjects?.find((subject) => this.#isLost(subject, pending));
    return lost && goneError(lost);
  }

  /** Or it has been picked up, and not by the player, who was refused it or is still on the way. */
  #isLost(subject: GameObject, { afield, verdict }: Pending): boolean {
    const { objects, facts, player } = this.#game;
    const object = objects.get(subject.id);
    if (!object) return true;
    const isTaken = afield.includes(subject) && !object.position && !facts.isCarried(object.id);
    return isTaken && (verdict ?? player?.pilot?.mover.moveTo) !== undefined;
  }

  #isWalkReplaced({ request, settle }: Pending): boolean {
    if (!settle || !request.occupies || !request.abandon) return false;
    return this.#game.player?.pilot?.mover.moveTo?.travels === true && this.turns.isPlayerWaiting;
  }

  #hasSucceeded({ request, verdict, heard }: Pending): boolean {
    if (verdict === "done" || request.hasTakenEffect?.()) return true;
    const isCutShort = request.occupies && this.#game.facts.isDead();
    return verdict === "ended" && !heard.complaint && !isCutShort;
  }

  #conclude(pending: Pending, mishap: GameError | undefined): void {
    const { now, objects, facts } = this.#game;
    if (this.#hasSucceeded(pending)) {
      const isAwaited = (id: number): boolean => facts.isCarried(id) && !objects.get(id);
      if (!pending.arrivals.some(isAwaited) || now > pending.deadline) this.#end(pending);
    } else if (!mishap && this.#isWorthRetrying(pending)) {
      pending.stage = "resting";
      pending.heard = {};
      pending.verdict = undefined;
      pending.deadline = now + RETRY_INTERVAL;
    } else {
      this.#end(pending, mishap ?? refusalOf(pending.request, pending.heard));
    }
  }

  #isWorthRetrying({ heard, settle, lastRetry }: Pending): boolean {
    const isBusy = heard.complaint?.code === WeenieErrorCode.busy;
    return isBusy && settle !== undefined && this.#game.now < lastRetry;
  }

  /** It stays while the server is at it, or the next request would be given its answer. */
  #abandon(pending: Pending, error: unknown): void {
    const { request, settle } = pending;
    const isUnderWay = pending.stage !== "resting" && !pending.verdict;
    pending.settle = undefined;
    if (isUnderWay && request.abandon) {
      request.abandon();
      pending.deadline = Math.min(pending.deadline, this.#game.now + STOPPING_PATIENCE);
    }
    if (!isUnderWay || !(request.occupies || request.endsWith)) this.#end(pending);
    settle?.(error);
  }

  #end(pending: Pending, error?: GameError): void {
    this.#pending = this.#pending.filter((other) => other !== pending);
    pending.settle?.(error);
  }
}

/** Most messages are these two, and neither answers a request. */
function isMovement({ type }: Incoming): boolean {
  return type === "UpdatePosition" || type === "UpdateMotion";
}

function isEnding({ type }: Incoming): boolean {
  return type === "UseDone" || type === "AttackDone";
}

/** For a complaint that is no action's first answer. One about a bow, say, is not about a spell. */
function ownerOfLate(complaint: Complaint, begun: readonly Pending[]): Pending | undefined {
  const topic = topicOf(complaint);
  const concerned = (wanted: typeof topic): Pending | undefined =>
    begun.find(({ request }) => request.topic === wanted);
  const occupier = begun.find(({ request }) => request.occupies);
  if (!topic) return occupier ?? concerned("attack");
  return concerned(topic) ?? (topic === "attack" ? occupier : undefined);
}

/** A complaint has one owner. A late remark blames nobody, so all may hear it. */
function noteWords(
  message: Incoming,
  hearers: readonly Pending[],
  asker?: Pending | "nobody",
): void {
  const complaint = complaintIn(message);
  const remark = remarkIn(message);
  const blamed = complaint && (asker ?? ownerOfLate(complaint, hearers));
  for (const pending of hearers) {
    const { heard } = pending;
    if (pending === blamed && (complaint?.text || !heard.complaint)) heard.complaint = complaint;
    if (remark && (asker ?? pending) === pending) heard.remark = remark;
  }
}

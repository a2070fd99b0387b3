// The protocol ties no answer to its request, so each request says how to know its own.
import type { Seconds } from "../geometry/scalar.ts";
import type { GameAction } from "../protocol/messages/actions.ts";
import { WeenieErrorCode } from "../protocol/messages/wording/weenie-errors.ts";
import type { Complaint, Topic } from "./complaints.ts";
import type { Incoming } from "./incoming.ts";
import type { GameObject } from "./objects/game-object.ts";
import { type Cancellable, GameError } from "./waiting.ts";

export type Verdict =
  | "done"
  | "refused"
  /** Done, unless the server has complained meanwhile. */
  | "ended"
  /** Still going, and so worth waiting for afresh. */
  | "progress";

/** What the server has said of a request. */
export interface Heard {
  complaint?: Complaint | undefined;
  remark?: string;
  /** Whether all that the action brought at once has come. */
  isPastFirstAnswer?: boolean;
}

export interface Request extends Cancellable {
  /** Completes "The server did not answer the request to …". */
  readonly purpose: string;
  readonly action: GameAction;
  /** Goes just before the action, at every try. */
  readonly preface?: GameAction | undefined;
  readonly patience?: Seconds | undefined;
  /** It fails as soon as one of these vanishes. */
  readonly subjects?: readonly GameObject[];
  /**
   * The character does it, in a turn. So it fails at a death, owns what the server complains of
   * meanwhile, and after a cancel holds the next turn back until the server has finished.
   */
  readonly occupies?: boolean;
  /** It owns later complaints on this topic. */
  readonly topic?: Topic;
  /** An answer that names no request. The oldest that awaits it gets it, even after a cancel. */
  readonly endsWith?: "UseDone" | "AttackDone";
  /** Called when the server takes the action up, with the state as it was just before. */
  begin?(): void;
  /**
   * Sees each message from then on, after the game has taken it in. By the Pong that it sees,
   * whatever the action was going to bring at once has come.
   */
  judge?(message: Incoming, heard: Heard): Verdict | undefined;
  /** Asked at the end of each tick from then on. */
  review?(heard: Heard): Verdict | undefined;
  /** Proof that it worked, which outweighs a complaint, a death and a vanished subject. */
  hasTakenEffect?(): boolean;
  /** Tells the server to stop, if it is cancelled or loses a subject on the way. */
  abandon?(): void;
}

export function refusalOf({ purpose }: Request, { complaint, remark }: Heard): GameError {
  const words = complaint?.text ?? remark;
  const code = complaint?.code;
  return new GameError(words ?? `The server refused the request to ${purpose}.`, {
    reason: code === WeenieErrorCode.fizzled ? "fizzled" : "refused",
    code,
    isInChat: words !== undefined,
  });
}

import type { Seconds } from "../geometry/scalar.ts";
import type { Basics } from "./basics.ts";

export type FailureReason =
  /** It cannot be done as things stand, so the server was not asked. */
  | "unable"
  | "refused"
  | "fizzled"
  /** Its object has vanished. */
  | "gone"
  | "timeout"
  /** There is no way to walk there. */
  | "unreachable"
  /** There should be a way, but the character is getting no nearer. */
  | "stuck"
  /** The server moved the character while it walked. */
  | "teleported"
  /** The character died, or its player did something else. */
  | "interrupted"
  /** The character has left the world, or the connection has ended. */
  | "disconnected";

interface Particulars {
  readonly reason?: FailureReason;
  readonly code?: number | undefined;
  readonly isInChat?: boolean;
}

/** Something that the server refused, or that cannot be done now. The message says why. */
export class GameError extends Error {
  override readonly name = "GameError";
  readonly reason: FailureReason;
  /** The server's own number for the refusal, if it gave one. */
  readonly code: number | undefined;
  /** @internal Whether the server's words have gone to the chat log already. */
  readonly isInChat: boolean;

  constructor(message: string, { reason = "unable", code, isInChat = false }: Particulars = {}) {
    super(message);
    this.reason = reason;
    this.code = code;
    this.isInChat = isInChat;
  }
}

export function checkIndex(index: number, count: number, what: string): void {
  if (Number.isInteger(index) && index >= 0 && index < count) return;
  throw new GameError(`There is no ${what} ${index}: they run from 0 to ${count - 1}.`);
}

export interface Cancellable {
  readonly signal?: AbortSignal | undefined;
}

/** Settles after the first tick that leaves `isDone` true. Rejects if the connection ends first. */
export function until(game: Basics, isDone: () => boolean, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    function check(): void {
      const { stage } = game.session;
      try {
        signal?.throwIfAborted();
        if (isDone()) resolve();
        else if (stage.kind !== "closed") return;
        else reject(new GameError(stage.message, { reason: "disconnected" }));
      } catch (error) {
        reject(error);
      }
      stopChecking();
    }
    const stopChecking = game.events.on("tick", check);
    check();
  });
}

/** As `until`, but it also settles when the time is up. The caller looks to see which it was. */
export function untilAtMost(
  game: Basics,
  patience: Seconds,
  isDone: () => boolean,
  signal?: AbortSignal,
): Promise<void> {
  const deadline = game.now + patience;
  return until(game, () => isDone() || game.now > deadline, signal);
}

/** For a command that nobody awaits: its failure goes to the chat log, once. */
export function reportFailure(game: Basics, command: Promise<unknown>): void {
  command.catch((error) => {
    if (!(error instanceof GameError)) {
      if (error?.name !== "AbortError") game.warn(error);
    } else if (!error.isInChat && error.reason !== "disconnected") {
      game.tell(error.message);
    }
  });
}

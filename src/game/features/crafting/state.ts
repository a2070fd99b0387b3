import type { GameObject } from "../../objects/game-object.ts";
import type { Question } from "../questions/feature.ts";

export interface Pair {
  readonly toolId: number;
  readonly targetId: number;
}

/** A craft whose chance the server has given, and which waits for a yes. */
export interface Offer extends Pair {
  readonly question: Question;
}

export interface Outcome {
  /** Only of a tinker does a server say which way it went. Any other craft is "done". */
  readonly result: "succeeded" | "failed" | "done" | "declined";
  /** From 0 to 1, to the nearest hundredth. Undefined if the server asked nothing. */
  readonly chance: number | undefined;
  /** The server's account of it, a line at a time. */
  readonly said: readonly string[];
  readonly made: readonly GameObject[];
  readonly targetGone: boolean;
}

export interface Crafting {
  offer: Offer | undefined;
}

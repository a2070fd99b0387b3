// For its events, which the package's type declarations would otherwise leave out.
import "../../../game/features/questions/feature.ts";
import type { Question } from "../../../game/features/questions/feature.ts";
import { thing } from "../../calls/arguments.ts";
import { flag } from "../../calls/checks.ts";
import { Calls, feature } from "../../feature.ts";

export type { Question };

export class QuestionsCalls extends Calls {
  /** What the server is waiting to have answered, oldest first. */
  get questions(): readonly Question[] {
    return this.game.questions.open;
  }

  answer(question: Question, accepted: boolean): void {
    this.game.questions.answer(question, accepted);
  }
}

export const questions = feature({
  calls: QuestionsCalls,
  checks: {
    answer: { question: thing, accepted: flag },
  },
  events: ["question"],
});

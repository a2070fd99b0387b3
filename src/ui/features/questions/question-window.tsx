import type { ComponentChild } from "preact";
import type { Question } from "../../../game/features/questions/feature.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.5, y: 0.2, width: 22 };

const TITLES: Partial<Record<Question["kind"], string>> = {
  allegiance: "An oath",
  fellowship: "An invitation",
  craft: "A craft",
  skillChange: "A change of skill",
  attributeChange: "A change of attribute",
  augmentation: "An augmentation",
};

/** The oldest of the server's questions. It leaves the game playable, since one may come in a fight. */
export function QuestionWindow(): ComponentChild {
  const { questions } = useGame("questions");
  const attempt = useAttempt();
  const question = questions.open.at(0);
  if (!question) return null;
  const answer = (accepted: boolean): unknown =>
    attempt(() => questions.answer(question, accepted));
  return (
    <Window
      key={`${question.kind} ${question.id}`}
      id="question"
      title={TITLES[question.kind] ?? "A question"}
      placement={PLACEMENT}
      onClose={() => answer(false)}
    >
      <p role="alert" class="lore">
        {question.text}
      </p>
      <div class="row ends">
        <button type="button" {...once(() => answer(false))}>
          No
        </button>
        <button type="button" class="primary" {...once(() => answer(true))}>
          Yes
        </button>
      </div>
    </Window>
  );
}

import type { Seconds } from "../../../../geometry/scalar.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";

export interface Question {
  readonly context: number;
  answer(accepted: boolean): void;
}

const PATIENCE: Seconds = 30;

/** A player is asked one question of each kind at a time. Silence means no. */
export function ask(
  realm: Realm,
  asker: Player,
  asked: Player,
  kind: number,
  answer: Question["answer"],
): void {
  if (asked.questions.has(kind)) {
    asker.inform(`${asked.name} is busy.`);
    return;
  }
  const context = asked.stamps.nextOf("question") + 1;
  const question = { context, answer: (accepted: boolean) => realm.has(asker) && answer(accepted) };
  asked.questions.set(kind, question);
  asked.sendEvent({ type: "AskConfirmation", kind, context, text: asker.name });
  realm.after(PATIENCE, asked, () => {
    if (asked.questions.get(kind) !== question) return;
    asked.sendEvent({ type: "ConfirmationClosed", kind, context });
    confirm(asked, { type: "Confirm", kind, context, accepted: false });
  });
}

export function confirm(player: Player, { kind, context, accepted }: ActionOf<"Confirm">): void {
  const question = player.questions.get(kind);
  if (question?.context !== context) return;
  player.questions.delete(kind);
  question.answer(accepted);
}

import { QuestionKind } from "../../../protocol/messages/constants/items.ts";
import { type ContextOf, feature } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import { GameError } from "../../waiting.ts";

/** Something that the server wants a yes or a no to. */
export interface Question {
  readonly id: number;
  readonly kind: keyof typeof QuestionKind;
  readonly text: string;
  /** The player who offers a fellowship or an oath. Otherwise empty. */
  readonly asker: string;
}

declare module "../../events.ts" {
  interface GameEvents {
    question: Question;
  }
}

export interface Questions {
  /** Oldest first. */
  open: readonly Question[];
}

type Context = ContextOf<[], { questions: Questions }>;

export const questions = feature({
  name: "questions",
  state: (): Questions => ({ open: [] }),
  hears: {
    AskConfirmation({ questions, events }, message) {
      const question = questionOf(message);
      // A server has one question of each kind open at most.
      questions.open = [...questions.open.filter(({ kind }) => kind !== question.kind), question];
      events.post("question", question);
    },
    ConfirmationClosed: expire,
  },
  commands: { answer },
});

const KINDS = Object.keys(QuestionKind) as Question["kind"][];

function questionOf({ kind: number, context: id, text }: IncomingOf<"AskConfirmation">): Question {
  const kind = KINDS.find((name) => QuestionKind[name] === number) ?? "other";
  // For these two a server sends only the name.
  if (kind === "fellowship") {
    return { id, kind, asker: text, text: `${text} invites you into a fellowship. Will you join?` };
  }
  if (kind === "allegiance") {
    return { id, kind, asker: text, text: `${text} offers to be your vassal. Do you accept?` };
  }
  return { id, kind, asker: "", text };
}

function answer(
  game: Context,
  { id, kind }: Pick<Question, "id" | "kind">,
  accepted: boolean,
): void {
  const question = game.questions.open.find((other) => other.id === id && other.kind === kind);
  if (!question) throw new GameError("That question is no longer open.", { reason: "gone" });
  game.act({ type: "Confirm", kind: QuestionKind[kind], context: id, accepted });
  // ACE tells only the vassal of the new tie.
  if (kind === "allegiance" && accepted) game.act({ type: "WatchAllegiance", on: true });
  close(game, question);
}

/** ACE asks nothing more of a kind until its expired question has been answered. */
function expire(game: Context, { kind, context }: IncomingOf<"ConfirmationClosed">): void {
  const question = game.questions.open.find(
    (each) => each.id === context && QuestionKind[each.kind] === kind,
  );
  if (!question) return;
  // It drops an offer from another player by itself.
  if (question.asker) close(game, question);
  else answer(game, question, false);
}

function close({ questions }: Context, question: Question): void {
  questions.open = questions.open.filter((other) => other !== question);
}

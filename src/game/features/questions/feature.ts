import { QuestionKind } from "../../../protocol/messages/constants/items.ts";
import { ACE_SAYS } from "../../../protocol/messages/wording/ace-wording.ts";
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
  /** Of a craft's success, from 0 to 1, to the nearest hundredth. */
  readonly chance?: number;
}

declare module "../../events.ts" {
  interface GameEvents {
    question: Question;
  }
}

export interface Questions {
  /** Oldest first. */
  open: readonly Question[];
  /** Those of this tick. Nobody is told of them until a request has had its chance to `claim` them. */
  unannounced: readonly Question[];
}

type Context = ContextOf<[], { questions: Questions }>;

export const questions = feature({
  name: "questions",
  state: (): Questions => ({ open: [], unannounced: [] }),
  hears: {
    AskConfirmation({ questions }, message) {
      const question = questionOf(message);
      // A server has one question of each kind open at most.
      questions.open = [...questions.open.filter(({ kind }) => kind !== question.kind), question];
      questions.unannounced = [...questions.unannounced, question];
    },
    ConfirmationClosed: expire,
  },
  advance({ questions, events }) {
    if (questions.unannounced.length === 0) return;
    for (const question of questions.unannounced) {
      if (questions.open.includes(question)) events.post("question", question);
    }
    questions.unannounced = [];
  },
  commands: { answer, claim },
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
  const [, percent] = (kind === "craft" && ACE_SAYS.craftChance.exec(text)) || [];
  return { id, kind, asker: "", text, ...(percent && { chance: Number(percent) / 100 }) };
}

/** For the request that brought the question, and will answer it. A script's listener cannot then. */
function claim(game: Context, kind: Question["kind"]): Question | undefined {
  const question = game.questions.open.find((each) => each.kind === kind);
  if (question) close(game, question);
  return question;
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

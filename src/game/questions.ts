import { QuestionKind } from "../protocol/messages/constants/items.ts";
import type { Game } from "./game.ts";
import type { News, NewsOf } from "./news.ts";
import { GameError } from "./waiting.ts";

/** Something that the server wants a yes or a no to. */
export interface Question {
  readonly id: number;
  readonly kind: keyof typeof QuestionKind;
  readonly text: string;
  /** The player who offers a fellowship or an oath. Otherwise empty. */
  readonly asker: string;
}

const KINDS = Object.keys(QuestionKind) as Question["kind"][];

function questionOf({ kind: number, context: id, text }: NewsOf<"AskConfirmation">): Question {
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

export class Questions {
  /** Oldest first. */
  open: readonly Question[] = [];
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  answer({ id, kind }: Pick<Question, "id" | "kind">, accepted: boolean): void {
    if (!this.open.some((other) => other.id === id && other.kind === kind)) {
      throw new GameError("That question is no longer open.", { reason: "gone" });
    }
    this.#game.act({ type: "Confirm", kind: QuestionKind[kind], context: id, accepted });
    // ACE tells only the vassal of the new tie.
    if (kind === "allegiance" && accepted) this.#game.act({ type: "WatchAllegiance", on: true });
    this.#close(QuestionKind[kind], id);
  }

  hear(news: News): void {
    if (news.type === "ConfirmationClosed") this.#expire(news);
    if (news.type !== "AskConfirmation") return;
    const question = questionOf(news);
    // A server has one question of each kind open at most.
    this.open = [...this.open.filter(({ kind }) => kind !== question.kind), question];
    this.#game.revisions.questions++;
    this.#game.events.post("question", question);
  }

  /** ACE asks nothing more of a kind until its expired question has been answered. */
  #expire({ kind, context }: NewsOf<"ConfirmationClosed">): void {
    const question = this.open.find(
      (each) => each.id === context && QuestionKind[each.kind] === kind,
    );
    // It drops an offer from another player by itself.
    if (question && !question.asker) this.answer(question, false);
    else this.#close(kind, context);
  }

  #close(number: number, context: number): void {
    this.open = this.open.filter(({ id, kind }) => id !== context || QuestionKind[kind] !== number);
    this.#game.revisions.questions++;
  }
}

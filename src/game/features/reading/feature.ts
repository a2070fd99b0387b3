import { type ContextOf, feature } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import { appraisal } from "../appraisal/feature.ts";
import { inventory } from "../inventory/feature.ts";
import { usage } from "../usage/feature.ts";
import {
  addPage,
  append,
  close,
  deletePage,
  edit,
  inscribe,
  open,
  read,
  turnTo,
  write,
} from "./commands.ts";
import type { Page, Reading } from "./state.ts";

const needs = [appraisal, inventory, usage];
export type Context = ContextOf<typeof needs, { reading: Reading }>;

/** The book, letter or sign that the player has open. Using one opens it. */
export const reading = feature({
  name: "reading",
  needs,
  state: (): Reading => ({ book: undefined }),
  hears: {
    Book(game, message) {
      const { bookId: id, pageLimit, charactersPerPage, inscription, scribe } = message;
      const pages = message.pages.map((page) => pageOf(game, page));
      game.reading.book = { id, pages, pageLimit, charactersPerPage, inscription, scribe };
    },
    Page: (game, { bookId, index, page }) => splice(game, bookId, index, 1, pageOf(game, page)),
    PageAdded(game, { bookId, index, succeeded }) {
      const author = game.player?.object.weenie.name ?? "";
      if (succeeded) splice(game, bookId, index, 0, { author, text: "", isEditable: true });
      else reopen(game, bookId);
    },
    PageDeleted(game, { bookId, index, succeeded }) {
      if (succeeded) splice(game, bookId, index, 1);
      else reopen(game, bookId);
    },
    PageWritten(game, { bookId, succeeded }) {
      if (!succeeded) reopen(game, bookId);
    },
  },
  advance(game) {
    const { book } = game.reading;
    if (book && !game.objects.get(book.id)) close(game);
  },
  commands: { read, open, edit, turnTo, addPage, append, write, deletePage, close, inscribe },
});

function pageOf({ playerId }: Context, page: IncomingOf<"Page">["page"]): Page {
  const { author, authorId, anyoneMayEdit, text } = page;
  return { author, text, isEditable: anyoneMayEdit || authorId === playerId };
}

/** A refused change means that the server's book is not as it is here. */
function reopen({ reading, act }: Context, bookId: number): void {
  if (reading.book?.id === bookId) act({ type: "OpenBook", bookId });
}

function splice(
  { reading }: Context,
  bookId: number,
  index: number,
  count: number,
  ...added: Page[]
): void {
  const { book } = reading;
  if (book?.id !== bookId) return;
  reading.book = { ...book, pages: book.pages.toSpliced(index, count, ...added) };
}

import type { GameAction } from "../../../protocol/messages/actions.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import { StringId } from "../../../protocol/messages/constants/properties.ts";
import type { Incoming } from "../../incoming.ts";
import { sendable } from "../../text/sendable.ts";
import { nameOf, objectFor } from "../../things.ts";
import { type Cancellable, checkIndex, GameError } from "../../waiting.ts";
import { ownItem } from "../inventory/moving.ts";
import type { Context } from "./feature.ts";
import type { Book } from "./state.ts";

const LONGEST_INSCRIPTION = 1000;

function openBook({ reading }: Context): Book {
  if (reading.book) return reading.book;
  throw new GameError("You have no book open.");
}

/** Opens it, and fetches every page. */
export async function read(game: Context, id: number, options: Cancellable = {}): Promise<Book> {
  const { weenie } = objectFor(game, id);
  const name = nameOf(weenie);
  if (!(weenie.flags & ObjectFlag.book))
    throw new GameError(`There is nothing to read in ${name}.`);
  await game.usage.use(id, options);
  if (game.reading.book?.id !== id)
    throw new GameError(`${name} did not open.`, { reason: "refused" });
  for (const index of game.reading.book.pages.keys()) await turnTo(game, index, options);
  return openBook(game);
}

/** Opens a carried book without using it, which could set off a quest or use it up. */
export async function open(game: Context, id: number, options: Cancellable = {}): Promise<void> {
  const { weenie } = ownItem(game, id);
  if (!(weenie.flags & ObjectFlag.book)) {
    throw new GameError(`There is nothing to read in ${nameOf(weenie)}.`);
  }
  await ask(game, `open ${nameOf(weenie)}`, { type: "OpenBook", bookId: id }, "Book", options);
}

/** Does `change` to a carried book, in a turn, so that no other book is opened meanwhile. */
export function edit<Result>(
  game: Context,
  id: number,
  options: Cancellable,
  change: (options: Cancellable) => Promise<Result>,
): Promise<Result> {
  return game.requests.inTurn(options, async () => {
    await open(game, id, options);
    return change(options);
  });
}

export async function turnTo(
  game: Context,
  index: number,
  options: Cancellable = {},
): Promise<void> {
  const { id: bookId, pages } = openBook(game);
  checkIndex(index, pages.length, "page");
  if (pages[index].text !== undefined) return;
  await ask(game, "read the page", { type: "ReadPage", bookId, index }, "Page", options);
}

export async function addPage(game: Context, options: Cancellable = {}): Promise<void> {
  const { id: bookId, pages, pageLimit } = openBook(game);
  if (pages.length >= pageLimit) throw new GameError("There is no room for another page.");
  await ask(game, "add a page", { type: "AddPage", bookId }, "PageAdded", options);
}

/** Adds a page with that text to a carried book, and gives its index. */
export function append(
  game: Context,
  id: number,
  typed: string,
  options: Cancellable,
): Promise<number> {
  return edit(game, id, options, async () => {
    // Text that is refused must not leave an empty page behind.
    pageText(openBook(game), typed);
    await addPage(game, options);
    const index = openBook(game).pages.length - 1;
    await write(game, index, typed, options);
    return index;
  });
}

function pageText({ charactersPerPage }: Book, typed: string): string {
  return typed.trim() === "" ? typed : sendable(typed, "A page", charactersPerPage);
}

export async function write(
  game: Context,
  index: number,
  typed: string,
  options: Cancellable = {},
): Promise<void> {
  const { id: bookId, pages } = openBook(game);
  checkIndex(index, pages.length, "page");
  if (!pages[index].isEditable) throw new GameError("Only its author can change that page.");
  const text = pageText(openBook(game), typed);
  const action = { type: "WritePage", bookId, index, text } as const;
  await game.requests.askAtOnce({ ...options, purpose: "write the page", action });
  // Retail's servers did not answer, and ACE's answer is always yes. So the page is read back.
  const readBack = { type: "ReadPage", bookId, index } as const;
  await game.requests.ask({
    ...options,
    purpose: "write the page",
    action: readBack,
    judge(message) {
      if (message.type !== "Page") return message.type === "Pong" ? "refused" : undefined;
      if (message.bookId !== bookId || message.index !== index) return undefined;
      return (message.page.text ?? "") === text ? "done" : "refused";
    },
  });
}

export async function deletePage(
  game: Context,
  index: number,
  options: Cancellable = {},
): Promise<void> {
  const { id: bookId, pages } = openBook(game);
  checkIndex(index, pages.length, "page");
  await ask(game, "remove the page", { type: "DeletePage", bookId, index }, "PageDeleted", options);
}

export function close(game: Context): void {
  game.reading.book = undefined;
}

function ask(
  game: Context,
  purpose: string,
  action: GameAction,
  answer: Incoming["type"],
  { signal }: Cancellable,
): Promise<void> {
  return game.requests.ask({
    purpose,
    action,
    signal,
    judge(message) {
      if (message.type === answer)
        return "succeeded" in message && !message.succeeded ? "refused" : "done";
      return message.type === "Pong" ? "refused" : undefined;
    },
  });
}

/** Empty text takes the inscription off. Only its scribe can change one. */
export async function inscribe(
  game: Context,
  id: number,
  typed: string,
  options: Cancellable = {},
): Promise<void> {
  const { weenie } = ownItem(game, id);
  const name = nameOf(weenie);
  if (!(weenie.flags & ObjectFlag.inscribable)) throw new GameError(`${name} cannot be inscribed.`);
  const text = typed === "" ? typed : sendable(typed, "An inscription", LONGEST_INSCRIPTION);
  const action = { type: "Inscribe", objectId: id, text } as const;
  await game.requests.askAtOnce({ ...options, purpose: `inscribe ${name}`, action });
  // A server says nothing, whether it has written it or not.
  const { succeeded, strings } = await game.appraisal.appraise(id, options);
  if (!succeeded || (strings?.get(StringId.inscription) ?? "") === text) return;
  throw new GameError(`The server did not inscribe ${name}.`, {
    reason: "refused",
  });
}

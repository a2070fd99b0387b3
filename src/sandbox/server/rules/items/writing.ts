import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { BOOK, pageLimit } from "../../../content/objects/weenie.ts";
import type { Item, Page } from "../../character/item.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { findOwned } from "./packs.ts";
import { locate } from "./whereabouts.ts";

const LONGEST_INSCRIPTION = 300;

function describePage(page: Page) {
  const authorAccount = page.authorId === BOOK.nobody ? "prewritten" : "";
  return { ...page, authorAccount, hasText: true, anyoneMayEdit: false };
}

function findBook(realm: Realm, player: Player, id: number): Item | undefined {
  const item = locate(realm, player, id)?.item;
  if (item?.weenie.pages) return item;
  player.notify("You have no such book.");
  return undefined;
}

export function openBook(realm: Realm, player: Player, bookId: number): void {
  const book = findBook(realm, player, bookId);
  if (!book) return;
  const limit = pageLimit(book.weenie.pages ?? []);
  const { inscription = "", scribe = "" } = book.own;
  player.sendEvent({
    type: "Book",
    ...{ bookId, inscription, scribe, scribeId: scribe ? BOOK.nobody : 0 },
    pageLimit: limit,
    pageCapacity: limit,
    charactersPerPage: BOOK.charactersPerPage,
    pages: book.pages.map(describePage),
  });
}

export function readPage(realm: Realm, player: Player, action: ActionOf<"ReadPage">): void {
  const { bookId, index } = action;
  const page = findBook(realm, player, bookId)?.pages[index];
  if (page) player.sendEvent({ type: "Page", bookId, index, page: describePage(page) });
  else player.notify("There is no such page.");
}

export function addPage(realm: Realm, player: Player, { bookId }: ActionOf<"AddPage">): void {
  const book = findBook(realm, player, bookId);
  const index = book?.pages.length ?? 0;
  const succeeded = book !== undefined && index < pageLimit(book.weenie.pages ?? []);
  if (succeeded) book.pages.push({ authorId: player.id, author: player.name, text: "" });
  player.sendEvent({ type: "PageAdded", bookId, index, succeeded });
}

/** Only a page's author may change it. */
export function alterPage(
  realm: Realm,
  player: Player,
  action: ActionOf<"WritePage" | "DeletePage">,
): void {
  const { bookId, index } = action;
  const pages = findBook(realm, player, bookId)?.pages ?? [];
  const page = pages[index];
  const isAuthor = page?.authorId === player.id;
  if (action.type === "DeletePage") {
    if (isAuthor) pages.splice(index, 1);
    player.sendEvent({ type: "PageDeleted", bookId, index, succeeded: isAuthor });
  } else {
    const succeeded = isAuthor && action.text.length <= BOOK.charactersPerPage;
    if (succeeded) pages[index] = { ...page, text: action.text };
    player.sendEvent({ type: "PageWritten", bookId, index, succeeded });
  }
}

/** As on ACE, success is not answered. */
export function inscribe(player: Player, { objectId, text }: ActionOf<"Inscribe">): void {
  const item = findOwned(player, objectId);
  const { inscribable, scribe = player.name } = item?.properties ?? {};
  if (!inscribable || scribe !== player.name) player.inform("You cannot inscribe that.");
  else if (text.length > LONGEST_INSCRIPTION) player.inform("That inscription is too long.");
  else item?.change({ inscription: text || undefined, scribe: text ? scribe : undefined });
}

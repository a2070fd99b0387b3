import {
  type JournalPage,
  type JournalStore,
  withJournalChange,
} from "../../game/journal-store.ts";
import { BrowserStore } from "./browser-store.ts";

function isPageList(value: unknown): boolean {
  const isPage = (page?: JournalPage): boolean =>
    [page?.id, page?.label, page?.title, page?.notes].every((part) => typeof part === "string");
  return Array.isArray(value) && value.every(isPage);
}

function storeOf(character: string): BrowserStore<readonly JournalPage[]> {
  return new BrowserStore<readonly JournalPage[]>(`journal pages of ${character}`, [], isPageList);
}

/** A gateway has one server, and the browser keeps each gateway's storage apart. */
export const BROWSER_JOURNALS: JournalStore = {
  async read(character) {
    const store = storeOf(character);
    return { pages: store.read(), problem: store.problem };
  },
  change: (character, change) =>
    storeOf(character).update((pages) => withJournalChange(pages, change)),
};

// No server keeps a character's journal, so the host does.
import type { Place } from "../geometry/position.ts";
import type { Seconds } from "../geometry/scalar.ts";

export interface JournalTimer {
  readonly seconds: Seconds;
  /** As `Date.now()` counts, so that it runs on between logins. Undefined until it is started. */
  readonly endsAt?: number | undefined;
}

export interface JournalPage {
  readonly id: string;
  /** A word to sort and find pages by. */
  readonly label: string;
  readonly title: string;
  readonly notes: string;
  readonly place?: Place | undefined;
  readonly timer?: JournalTimer | undefined;
}

/** One page at a time, so that no writer undoes what another has done to the rest. */
export interface JournalChange {
  readonly id: string;
  /** Without one, the page is removed. */
  readonly page?: JournalPage | undefined;
}

export interface StoredJournal {
  readonly pages: readonly JournalPage[];
  /** Why what was stored is not there. */
  readonly problem?: string | undefined;
}

/** The journals of one server's characters, by name. */
export interface JournalStore {
  read(character: string): Promise<StoredJournal>;
  change(character: string, change: JournalChange): Promise<void>;
}

export function withJournalChange(
  pages: readonly JournalPage[],
  { id, page }: JournalChange,
): JournalPage[] {
  if (!page) return pages.filter((other) => other.id !== id);
  const index = pages.findIndex((other) => other.id === id);
  return index < 0 ? [...pages, page] : pages.with(index, page);
}

import { effect, signal, untracked } from "@preact/signals";
import { messageOf } from "../../../common/errors.ts";
import type { Game } from "../../../game/game.ts";
import {
  type JournalChange,
  type JournalPage,
  withJournalChange,
} from "../../../game/journal-store.ts";
import type { Page } from "../../page.ts";

type Journal = Game["journal"];

/** Milliseconds. */
const RETRY_INTERVAL = 5000;

interface Unsaved extends JournalChange {
  /** That of the stay in which it was made, which can store it even after a logout. */
  readonly journal: Journal;
}

export function titleOf({ title, notes }: JournalPage): string {
  return title.trim() || notes.trim().split("\n")[0].slice(0, 60) || "Untitled";
}

/**
 * Reads each character's journal as it arrives, tells of its timers, and stores every change as it
 * is made. What cannot be stored stays here, and is tried again for as long as the page is open.
 */
export class OpenJournal {
  /** The page that is being written on. */
  readonly openId = signal<string | undefined>(undefined);
  /** Why a change is not stored yet. */
  readonly trouble = signal<string | undefined>(undefined);
  readonly #unsaved = signal<readonly Unsaved[]>([]);
  readonly #ended = new Set<string>();
  #followed: Journal | undefined;
  #isSaving = false;

  constructor({ watch }: Page) {
    // The browser asks before unsaved text goes with the page. Node has no such event.
    globalThis.addEventListener?.("beforeunload", (event) => {
      if (this.#unsaved.peek().length > 0) event.preventDefault();
    });
    effect(() => {
      if (!watch.current.value) return;
      const game = watch.follow(["seconds"]);
      if (game.player && game.journals) untracked(() => this.#follow(game));
    });
  }

  /** With the changes that are not stored yet. */
  pagesOf({ pages = [], owner }: Journal): readonly JournalPage[] {
    const own = this.#unsaved.value.filter(({ journal }) => journal.owner === owner);
    return own.reduce(withJournalChange, pages);
  }

  change(journal: Journal, change: JournalChange): void {
    const others = this.#unsaved.peek().filter(({ id }) => id !== change.id);
    this.#unsaved.value = [...others, { ...change, journal }];
    void this.#save();
  }

  /** One at a time, so that quick typing makes few writes. */
  async #save(): Promise<void> {
    const [next] = this.#unsaved.peek();
    if (this.#isSaving || !next) return;
    this.#isSaving = true;
    const followed = this.#followed;
    const journal = followed && followed.owner === next.journal.owner ? followed : next.journal;
    try {
      await (next.page ? journal.write(next.page) : journal.remove(next.id));
      this.#unsaved.value = this.#unsaved.peek().filter((other) => other !== next);
      this.trouble.value = undefined;
    } catch (error) {
      this.trouble.value = messageOf(error);
      // It goes to the back, or one character's journal could hold up another's.
      this.#unsaved.value = this.#unsaved.peek().toSorted((a, b) => +(a === next) - +(b === next));
      await new Promise((resolve) => setTimeout(resolve, RETRY_INTERVAL));
    }
    this.#isSaving = false;
    return this.#save();
  }

  #follow({ journal, tell, warn }: Game): void {
    if (journal !== this.#followed) {
      this.#followed = journal;
      this.openId.value = undefined;
      journal.read().then(() => journal.problem && warn(journal.problem), warn);
    }
    for (const page of this.pagesOf(journal)) {
      const { endsAt = Infinity } = page.timer ?? {};
      const ending = `${page.id} ${endsAt}`;
      if (endsAt > Date.now() || this.#ended.has(ending)) continue;
      this.#ended.add(ending);
      tell(`Your journal's timer for "${titleOf(page)}" has run out.`);
    }
  }
}

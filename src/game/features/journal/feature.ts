import { type ContextOf, feature } from "../../feature.ts";
import {
  type JournalChange,
  type JournalPage,
  type JournalStore,
  withJournalChange,
} from "../../journal-store.ts";
import { GameError } from "../../waiting.ts";

export interface Journal {
  /** Undefined until `read` has been called. */
  pages: readonly JournalPage[] | undefined;
  /** Why what was stored is not there. */
  problem: string | undefined;
  /** Whose it is. It is kept from the first use, so that a last write can follow a logout. */
  owner: string | undefined;
  lastAmendment: Promise<unknown> | undefined;
}

type Context = ContextOf<[], { journal: Journal }>;

/** In characters. */
export const LONGEST = { label: 40, title: 200, notes: 50_000 } as const;

/** The player's own notes on a character. */
export const journal = feature({
  name: "journal",
  state: (): Journal => ({
    pages: undefined,
    problem: undefined,
    owner: undefined,
    lastAmendment: undefined,
  }),
  commands: { read, write, amend, remove },
});

function storeAndOwner({ journal, journals, player }: Context): [JournalStore, string] {
  if (!journals) throw new GameError("There is nowhere to keep a journal.");
  // A server puts a plus before the name for as long as the character is one of its staff.
  journal.owner ??= player?.object.weenie.name.replace(/^\+/, "").toLowerCase();
  if (journal.owner) return [journals, journal.owner];
  throw new GameError("You are not in the world.", { reason: "disconnected" });
}

async function read(game: Context): Promise<readonly JournalPage[]> {
  const [store, owner] = storeAndOwner(game);
  const { pages, problem } = await store.read(owner);
  Object.assign(game.journal, { pages, problem });
  return pages;
}

async function change(game: Context, wanted: JournalChange): Promise<void> {
  const { journal } = game;
  const [store, owner] = storeAndOwner(game);
  await store.change(owner, wanted).catch((cause: Error) => {
    throw new GameError(`Your journal could not be saved. ${cause.message}`);
  });
  journal.pages &&= withJournalChange(journal.pages, wanted);
}

/** Adds the page, or replaces the one with its id. Settles when it is stored. */
async function write(game: Context, page: JournalPage): Promise<void> {
  for (const part of ["label", "title", "notes"] as const) {
    if (page[part].length <= LONGEST[part]) continue;
    throw new GameError(`A page's ${part} may have at most ${LONGEST[part]} characters.`);
  }
  await change(game, { id: page.id, page });
}

/** Changes some fields of a page. They take turns, or two would both start from the old page. */
function amend(game: Context, id: string, fields: Partial<JournalPage>): Promise<JournalPage> {
  const { journal } = game;
  const amended = Promise.allSettled([journal.lastAmendment]).then(async () => {
    const old = (await read(game)).find((page) => page.id === id);
    if (journal.problem) throw new GameError(journal.problem);
    if (!old) throw new GameError("The journal has no such page.", { reason: "gone" });
    const page = { ...old, ...fields };
    await write(game, page);
    return page;
  });
  journal.lastAmendment = amended;
  return amended;
}

function remove(game: Context, id: string): Promise<void> {
  return change(game, { id });
}

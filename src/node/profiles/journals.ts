import { join } from "node:path";
import { z } from "zod";
import {
  type JournalPage,
  type JournalStore,
  withJournalChange,
} from "../../game/journal-store.ts";
import { dataFolder } from "../home.ts";
import { StoredFile } from "../stored-file.ts";

const PageSchema = z.object({
  id: z.string(),
  label: z.string(),
  title: z.string(),
  notes: z.string(),
  place: z.object({ cell: z.number(), x: z.number(), y: z.number(), z: z.number() }).optional(),
  timer: z.object({ seconds: z.number(), endsAt: z.number().optional() }).optional(),
});

export const JournalOwnerSchema = z.object({ server: z.string(), character: z.string() });
export const JournalChangeSchema = z.object({ id: z.string(), page: PageSchema.optional() });

function fileOf(server: string, character: string): StoredFile<JournalPage[]> {
  const path = join(
    dataFolder(),
    "journals",
    `${encodeURIComponent(`${character}@${server}`)}.json`,
  );
  return new StoredFile<JournalPage[]>({
    path,
    version: 1,
    schema: z.array(PageSchema),
    empty: [],
  });
}

/** A file for each character. `server` is its key among the player's servers. */
export function journalsOn(server: string): JournalStore {
  let turn: Promise<unknown> = Promise.resolve();
  /** The files' locks keep writers apart, but not in order. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = turn.then(work);
    turn = done.catch(() => undefined);
    return done;
  }
  return {
    read: (character) =>
      inTurn(async () => {
        const file = fileOf(server, character);
        return { pages: await file.read(), problem: file.problem };
      }),
    change: (character, change) =>
      inTurn(async () => {
        // A page that could not be read back would have the whole file set aside as damaged.
        const { data, error } = JournalChangeSchema.safeParse(change);
        if (error) throw new Error(z.prettifyError(error).replace(/\s+/g, " "));
        await fileOf(server, character).update((pages) => withJournalChange(pages, data));
      }),
  };
}

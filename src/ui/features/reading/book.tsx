import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Book } from "../../../game/features/reading/state.ts";
import type { GameObject } from "../../../game/objects/game-object.ts";
import { nameOf } from "../../../game/things.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, usePageState } from "../../kit/context.ts";
import { Drafts } from "../../kit/drafts.ts";
import { takeKeys } from "../../kit/focus.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { once } from "../../kit/once.ts";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.5, y: 0.3, width: 31, height: 30 };

export class BookDrafts extends Drafts {}

function titleOf(book: GameObject | undefined): string {
  return book ? nameOf(book.weenie) : "Book";
}

function Dedication({ book: { inscription, scribe } }: { readonly book: Book }): ComponentChild {
  if (!inscription) return null;
  return (
    <p class="aside one-line" data-tip={inscription}>
      “{inscription}” {scribe}
    </p>
  );
}

function OpenBook({ book }: { readonly book: Book }): ComponentChild {
  const drafts = usePageState(BookDrafts);
  const { objects, reading, inventory } = useGame("inventory");
  const attempt = useAttempt();
  const { id, pages, pageLimit, charactersPerPage } = book;
  const draft = drafts.of(id);
  const [wanted, setWanted] = useState(draft?.index ?? 0);
  // A draft is shown even if its page has gone meanwhile, so that it can be copied.
  const index = draft?.index ?? Math.max(0, Math.min(wanted, pages.length - 1));
  const page = pages.at(index);
  const isOwn = inventory.has(id);

  useEffect(() => {
    if (page && page.text === undefined) void attempt(() => reading.turnTo(index));
  }, [index, page]);

  const save = (): Promise<boolean> =>
    drafts.save(id, ({ text }) => attempt(() => reading.write(index, text)));

  /** Whatever leaves the page saves it first, and stays if that is refused. */
  async function saveAnd(goOn: () => unknown): Promise<void> {
    if (await save()) await goOn();
  }

  /** A draft that is refused is there when the book is next opened. */
  async function close(): Promise<void> {
    await save();
    if (reading.book?.id === id) reading.close();
  }

  async function addPage(): Promise<void> {
    if (await attempt(() => reading.addPage())) setWanted(pages.length);
  }

  const turner = (step: number, label: string, glyph: "left" | "right"): ComponentChild => (
    <button
      type="button"
      aria-label={label}
      disabled={!pages[index + step]}
      onClick={() => saveAnd(() => setWanted(index + step))}
    >
      <Glyph of={glyph} />
    </button>
  );

  return (
    <Window id="book" title={titleOf(objects.get(id))} placement={PLACEMENT} onClose={close}>
      {draft || (page?.isEditable && page.text !== undefined) ? (
        <textarea
          key={index}
          ref={page?.text === "" ? takeKeys : null}
          class="parchment grow"
          aria-label={`Page ${index + 1}`}
          placeholder="Write here"
          maxLength={charactersPerPage}
          value={draft?.text ?? page?.text}
          onInput={({ currentTarget }) => drafts.keep(id, { index, text: currentTarget.value })}
        />
      ) : (
        <article class="parchment grow scroll" aria-label={`Page ${index + 1}`}>
          {page ? page.text : "It has no pages."}
          {page?.author && <cite>{page.author}</cite>}
        </article>
      )}
      <Dedication book={book} />
      <div class="row leaves">
        {turner(-1, "Previous page", "left")}
        <span role="status">
          {Math.min(index + 1, pages.length)} of {pages.length}
        </span>
        {turner(1, "Next page", "right")}
        <span class="grow" />
        {draft && (
          <>
            <GuardedButton
              verb="Discard"
              question="Discard what you have written since the page was last saved?"
              onConfirm={() => drafts.discard(id)}
            />
            <button type="button" class="primary" {...once(save)}>
              Save
            </button>
          </>
        )}
        {isOwn && page?.isEditable && (
          <GuardedButton
            verb="Tear out"
            question={`Tear out page ${index + 1}? What it says will be lost.`}
            onConfirm={async () => {
              if (await attempt(() => reading.deletePage(index))) drafts.discard(id);
            }}
          />
        )}
        {isOwn && pages.length < pageLimit && (
          <button type="button" {...once(() => saveAnd(addPage))}>
            New page
          </button>
        )}
      </div>
    </Window>
  );
}

export function BookWindow(): ComponentChild {
  const { book } = useGame("reading").reading;
  return book && <OpenBook key={book.id} book={book} />;
}

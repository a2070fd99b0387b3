import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { LONGEST } from "../../../game/features/journal/feature.ts";
import type { JournalPage } from "../../../game/journal-store.ts";
import { placeOf } from "../../../geometry/position.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, usePageState } from "../../kit/context.ts";
import { takeKeys } from "../../kit/focus.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { Empty } from "../../kit/parts.tsx";
import { roveFocus } from "../../kit/roving.ts";
import { useSearch } from "../../kit/search.tsx";
import { describePlace } from "../../places.ts";
import { OpenJournal, titleOf } from "./open-journal.ts";
import { Countdown, Timer } from "./timer.tsx";

function Editor({ page, leave }: { page: JournalPage; leave(): void }): ComponentChild {
  const game = useGame("journal");
  const open = usePageState(OpenJournal);
  const { id, place } = page;
  const [wasBlank] = useState(page.title + page.notes === "");
  const amend = (parts: Partial<JournalPage>): void =>
    open.change(game.journal, { id, page: { ...page, ...parts } });
  const box = (part: keyof typeof LONGEST, label: string): object => ({
    "aria-label": label,
    placeholder: label,
    maxLength: LONGEST[part],
    value: page[part],
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      amend({ [part]: currentTarget.value }),
  });
  return (
    <>
      <div class="row">
        <button type="button" aria-label="All pages" data-tip="All pages" onClick={leave}>
          <Glyph of="left" />
        </button>
        <input class="grow" ref={wasBlank ? takeKeys : null} {...box("title", "Title")} />
        <input class="page-label" {...box("label", "Label")} />
      </div>
      <textarea
        class="parchment grow"
        ref={wasBlank ? null : takeKeys}
        {...box("notes", "Notes")}
      />
      <Timer timer={page.timer} change={(timer) => amend({ timer })} />
      <div class="row">
        <button
          type="button"
          onClick={() => game.player && amend({ place: placeOf(game.player.position) })}
        >
          Mark here
        </button>
        <span class="grow one-line">{place && describePlace(place)}</span>
        <GuardedButton
          verb="Delete"
          question={`Delete the page "${titleOf(page)}"? What it says will be lost.`}
          onConfirm={() => open.change(game.journal, { id })}
        />
      </div>
    </>
  );
}

function byLabelAndTitle(a: JournalPage, b: JournalPage): number {
  return a.label.localeCompare(b.label) || titleOf(a).localeCompare(titleOf(b));
}

function Index(props: { pages: readonly JournalPage[]; lastId?: string }): ComponentChild {
  const { pages, lastId } = props;
  const { journal } = useGame("journal");
  const open = usePageState(OpenJournal);
  const { rows, search } = useSearch(pages, {
    label: "Find a page",
    textOf: ({ label, title, notes }) => `${label} ${title} ${notes}`,
    fewest: 2,
  });
  const shown = rows.toSorted(byLabelAndTitle);
  const stop = shown.find(({ id }) => id === lastId) ?? shown.at(0);
  function add(): void {
    const id = crypto.randomUUID();
    open.change(journal, { id, page: { id, label: "", title: "", notes: "" } });
    open.openId.value = id;
  }
  return (
    <>
      {search.box}
      {pages.length === 0 ? (
        <Empty>Keep notes, places and timers here. Only you see them.</Empty>
      ) : (
        <div class="list grow" role="toolbar" aria-label="Pages" onKeyDown={roveFocus}>
          {shown.map((page) => (
            <button
              key={page.id}
              ref={page.id === lastId ? takeKeys : null}
              type="button"
              tabIndex={page === stop ? 0 : -1}
              onClick={() => {
                open.openId.value = page.id;
              }}
            >
              {page.label && <span class="aside">{page.label}</span>}{" "}
              <span class="grow one-line">{titleOf(page)}</span>{" "}
              {page.timer?.endsAt !== undefined && <Countdown endsAt={page.timer.endsAt} />}
            </button>
          ))}
        </div>
      )}
      <button type="button" onClick={add}>
        New page
      </button>
    </>
  );
}

export function JournalTab(): ComponentChild {
  const { journal } = useGame("journal");
  const open = usePageState(OpenJournal);
  const attempt = useAttempt();
  /** The page that the keys have just left, whose line then takes them. */
  const [lastId, setLastId] = useState<string>();
  if (!journal.pages) {
    return (
      <button type="button" onClick={() => attempt(() => journal.read())}>
        Open the journal
      </button>
    );
  }
  const pages = open.pagesOf(journal);
  const page = pages.find(({ id }) => id === open.openId.value);
  const problem = open.trouble.value ?? journal.problem;
  function leave({ detail }: { detail?: number } = {}): void {
    setLastId(detail ? undefined : page?.id);
    open.openId.value = undefined;
  }
  return (
    <>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
      {page ? (
        <Editor key={page.id} page={page} leave={leave} />
      ) : (
        <Index pages={pages} lastId={lastId} />
      )}
    </>
  );
}

import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useInterface, usePageState } from "../../kit/context.ts";
import type { Commands } from "../../page.ts";

type Stage =
  | { readonly kind: "unasked" }
  | { readonly kind: "checking"; readonly task: string; readonly fraction: number }
  | { readonly kind: "made"; readonly text: string; readonly isCopied: boolean };

/** The doctor goes on while the window is shut. */
export class Reporting {
  readonly stage = signal<Stage>({ kind: "unasked" });

  async copy(commands: Commands): Promise<void> {
    if (this.stage.value.kind === "checking") return;
    this.stage.value = { kind: "checking", task: "Listing records", fraction: 0 };
    let isMade = false;
    const text = await commands.report((task, fraction) => {
      // A worker's progress may be overtaken by its answer.
      if (!isMade) this.stage.value = { kind: "checking", task, fraction };
    });
    isMade = true;
    // Browsers refuse a tab that has lost the focus, and some refuse long after the click.
    const isCopied = await navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
    this.stage.value = { kind: "made", text, isCopied };
  }
}

function wordsFor(stage: Stage): string {
  if (stage.kind === "unasked") return "";
  if (stage.kind === "checking") return "Checking your files. You can play on.";
  return stage.isCopied
    ? "Copied. Paste it into your bug report."
    : "It is ready. Press again to copy it.";
}

export function Report(): ComponentChild {
  const { commands } = useInterface();
  const reporting = usePageState(Reporting);
  const stage = reporting.stage.value;
  return (
    <>
      <div class="row">
        <button
          type="button"
          aria-disabled={stage.kind === "checking"}
          onClick={() => reporting.copy(commands)}
        >
          Copy the doctor's report
        </button>
        <p class="grow aside" aria-live="polite">
          {wordsFor(stage)}
        </p>
        {stage.kind === "checking" && (
          <span class="aside number">
            {stage.task}: {Math.floor(100 * stage.fraction)}%
          </span>
        )}
      </div>
      {stage.kind === "made" && (
        <textarea
          class="report"
          aria-label="The doctor's report"
          readOnly
          rows={6}
          value={stage.text}
        />
      )}
    </>
  );
}

import { type ComponentChild, type ComponentChildren, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../common/errors.ts";
import { START_PAGE } from "../../launch/routes.ts";
import { Glyph } from "../kit/glyph.tsx";
import { CancelButton } from "../menus.tsx";
import "./start.css";

/** A page in front of the landscape. */
export function Landing({ children }: { readonly children: ComponentChildren }): ComponentChild {
  return <main class="landing">{children}</main>;
}

/** For a wait between pages. Cancelling it starts afresh. */
export function showLoading(root: HTMLElement, text: string): void {
  render(
    <Landing>
      <section class="invitation">
        <h1>acdream</h1>
        <p role="status" class="motto">
          {text}
        </p>
        <CancelButton cancel={() => location.assign(START_PAGE)} />
      </section>
    </Landing>,
    root,
  );
}

export interface Task {
  /** What it is doing, while it is. */
  readonly doing: string | undefined;
  readonly problem: string | undefined;
  /** The signal is aborted once the player has cancelled, or has left that part of the page. */
  run(doing: string, work: (signal: AbortSignal) => Promise<unknown>): void;
  cancel(): void;
}

/** Something slow that may fail, for a part of the page to show. */
export function useTask(firstProblem?: string): Task {
  const [doing, setDoing] = useState<string>();
  const [problem, setProblem] = useState(firstProblem);
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  function end(): void {
    running.current = undefined;
    setDoing(undefined);
  }

  function run(label: string, work: (signal: AbortSignal) => Promise<unknown>): void {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    setDoing(label);
    setProblem(undefined);
    void work(signal)
      .catch((error) => signal.aborted || setProblem(messageOf(error)))
      .then(() => signal.aborted || end());
  }

  function cancel(): void {
    running.current?.abort();
    end();
  }
  return { doing, problem, run, cancel };
}

export function Problem({ text }: { readonly text: string | undefined }): ComponentChild {
  return (
    text && (
      <p role="alert" class="trouble">
        <Glyph of="warning" />
        <span>{text}</span>
      </p>
    )
  );
}

interface ProgressProps {
  readonly task: Task;
  /** False in a form that has a Cancel of its own. */
  readonly hasCancel?: boolean;
}

export function Progress({ task, hasCancel = true }: ProgressProps): ComponentChild {
  if (!task.doing) return <Problem text={task.problem} />;
  return (
    <div class="row">
      <p role="status" class="aside">
        {task.doing}
      </p>
      {hasCancel && <CancelButton cancel={task.cancel} />}
    </div>
  );
}

/** A submit handler that gives the form's fields, and keeps them out of the page's address. */
export function withFields(
  use: (field: (name: string) => string) => void,
): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
    use((name) => String(fields.get(name) ?? ""));
  };
}

interface FileButtonProps {
  readonly takes: "file" | "files" | "folder";
  readonly accept?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
  onPick(files: File[]): void;
}

export function FileButton({ takes, accept, onPick, ...button }: FileButtonProps): ComponentChild {
  const input = useRef<HTMLInputElement>(null);
  function open(): void {
    if (!input.current) return;
    // Otherwise picking the same file again, once it is mended, would go unnoticed.
    input.current.value = "";
    input.current.click();
  }
  return (
    <>
      <button type="button" onClick={open} {...button} />
      <input
        hidden
        ref={input}
        type="file"
        accept={accept}
        multiple={takes === "files"}
        {...{ webkitdirectory: takes === "folder" }}
        onChange={({ currentTarget: { files } }) => files?.length && onPick([...files])}
      />
    </>
  );
}

/** A `ref` that gives an element the keyboard when it appears. */
export function focusOnce(element: HTMLElement | null): void {
  // A ref may be set before its element is in the document.
  queueMicrotask(() => element?.focus({ preventScroll: true }));
}

/** An address is one long word, so the letters shrink until the longest word fits. */
export function ServerName({ name }: { readonly name: string }): ComponentChild {
  const letters = Math.max(...name.split(" ").map((word) => word.length));
  return (
    <h1 class="server-name" style={{ "--letters": letters }}>
      {name}
    </h1>
  );
}

import type { ComponentChild, ComponentChildren } from "preact";

export function Menu(props: { problem?: string; children?: ComponentChildren }): ComponentChild {
  return (
    <main class="menu">
      <div class="panel">
        <h1>acdream</h1>
        {props.problem && (
          <p role="alert" class="problem">
            {props.problem}
          </p>
        )}
        {props.children}
      </div>
    </main>
  );
}

/** It appears where another button was just pressed, so the rest of a double click is not for it. */
export function CancelButton({ cancel }: { cancel(): void }): ComponentChild {
  return (
    <button type="button" onClick={({ detail }) => detail < 2 && cancel()}>
      Cancel
    </button>
  );
}

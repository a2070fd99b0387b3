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

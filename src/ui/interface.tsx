import { type ComponentChild, render } from "preact";
import { CharacterScreen } from "./creation/selection.tsx";
import { Area, ExplorerHud, Hud } from "./hud/hud.tsx";
import { InterfaceContext } from "./kit/context.ts";
import { Notice } from "./kit/notice.tsx";
import { Tooltips } from "./kit/tooltips.tsx";
import { CancelButton, Menu } from "./menus.tsx";
import type { Props } from "./page.ts";
import { PatchScreen } from "./patch-progress.tsx";
import { ReplayScreen } from "./replay.tsx";
import { LoginForm } from "./start/login-form.tsx";

function Interface({ page, commands }: Props): ComponentChild {
  const screen = page.screen.value;
  switch (screen.kind) {
    case "waiting":
      return (
        <Menu>
          <p role="status">{screen.text}</p>
          <CancelButton cancel={() => commands.leave()} />
        </Menu>
      );
    case "login":
      return <LoginForm screen={screen} commands={commands} />;
    case "patching":
      return <PatchScreen progress={screen.progress} cancel={() => commands.leave()} />;
    case "characters":
      return <CharacterScreen refusal={screen.problem} />;
    case "world":
      return <Hud />;
    case "explorer":
      return <ExplorerHud />;
    case "replay":
      return <ReplayScreen page={page} commands={commands} {...screen} />;
    case "bench": {
      const status = <p role="status">{screen.text}</p>;
      return screen.isFlying ? <div class="caption">{status}</div> : <Menu>{status}</Menu>;
    }
    case "lost":
      return (
        <Menu problem={screen.problem}>
          {screen.sequel && <p role="status">{screen.sequel}</p>}
          <button type="button" class="primary" onClick={() => commands.reconnect()}>
            Reconnect
          </button>
          <button type="button" onClick={() => commands.leave()}>
            Back to the start
          </button>
        </Menu>
      );
    default:
      return screen satisfies never;
  }
}

function OverMenus({ page }: Props): ComponentChild {
  return page.screen.value.kind !== "world" && <Area name="menus" />;
}

/** With another `key`, nothing that the components kept of the last page is left. */
export function showInterface(root: HTMLElement, props: Props, key?: number): void {
  render(
    <InterfaceContext.Provider key={key} value={props}>
      <Interface {...props} />
      <OverMenus {...props} />
      <Notice />
      <Tooltips />
    </InterfaceContext.Provider>,
    root,
  );
}

/** For when nothing can be played at all. */
export function showProblem(root: HTMLElement, problem: string): void {
  render(
    <Menu problem={problem}>
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </Menu>,
    root,
  );
}

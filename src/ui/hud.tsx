import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { Chat } from "./chat.tsx";
import { Window } from "./kit/window.tsx";
import { Figures, OptionsDialog } from "./options.tsx";
import type { Props } from "./page.ts";
import { GamePanels, PANELS } from "./panels/index.tsx";

const CHAT_BOX = { label: "Chat", hint: "Enter to chat. W A S D to move." };
const GO_TO_BOX = { label: "Go to", hint: "Enter, then a /loc line, a cell id or 42.1N, 33.6E" };

function JumpBar({ page }: Pick<Props, "page">): ComponentChild {
  const power = page.jumpPower.value;
  return power !== undefined && <meter class="jump" aria-label="Jump power" value={power} />;
}

function Selection({ page }: Pick<Props, "page">): ComponentChild {
  return (
    <p class="selection panel" role="status" hidden={page.selection.value === ""}>
      {page.selection}
    </p>
  );
}

function DebugTools({ page }: Pick<Props, "page">): ComponentChild {
  const figures = page.debug.value;
  if (!figures) return null;
  return (
    <aside class="debug panel" aria-label="Debug overlay" data-debug-tools tabIndex={-1}>
      <Figures rows={Object.entries(figures)} />
    </aside>
  );
}

export function Hud({
  page,
  commands,
  isExploring,
}: Props & { isExploring: boolean }): ComponentChild {
  const dialog = useRef<HTMLDialogElement>(null);

  function showOptions(event: Event): void {
    // A closing dialog hands the keyboard back to whoever had it, and that should be the game.
    (event.currentTarget as HTMLElement).blur();
    dialog.current?.showModal();
  }

  return (
    <>
      <nav class="corner panel">
        <span>{page.whereabouts}</span>
        {!isExploring &&
          PANELS.map(({ name, title }) => (
            <button key={name} type="button" onClick={() => page.windows.toggle(name)}>
              {title}
            </button>
          ))}
        <button type="button" onClick={showOptions}>
          Options and keys
        </button>
        <button type="button" onClick={() => (isExploring ? commands.leave() : commands.logOut())}>
          {isExploring ? "Leave" : "Log out"}
        </button>
      </nav>
      <Selection page={page} />
      <JumpBar page={page} />
      <DebugTools page={page} />
      <Chat page={page} commands={commands} {...(isExploring ? GO_TO_BOX : CHAT_BOX)} />
      {!isExploring && <GamePanels />}
      {!isExploring &&
        PANELS.filter(({ name }) => page.windows.open.value.includes(name)).map(
          ({ name, title, placement, Body }) => (
            <Window
              key={name}
              id={name}
              title={title}
              placement={placement}
              onClose={() => page.windows.hide(name)}
            >
              <Body />
            </Window>
          ),
        )}
      <OptionsDialog page={page} commands={commands} dialog={dialog} />
    </>
  );
}

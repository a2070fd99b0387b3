import type { ComponentChild } from "preact";
import type { WindowDefinition } from "../feature.ts";
import { useInterface } from "../kit/context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { HudPanel, useViewport } from "../kit/hud-panel.tsx";
import { Window } from "../kit/window.tsx";
import { WindowTabs } from "../kit/window-tabs.tsx";
import { ActionButton } from "./action-button.tsx";
import { buttonColumns, buttonsPlacement } from "./bottom-row.ts";

export interface WindowBarProps {
  readonly all: readonly WindowDefinition[];
  /** The last button's name, and what it does. */
  readonly exit: string;
  onExit(): void;
}

/** The row of buttons, and the windows that they have opened. */
export function WindowBar({ all, exit, onExit }: WindowBarProps): ComponentChild {
  const { windows } = useInterface().page;
  const open = windows.open.value;
  const columns = Math.min(all.length + 1, buttonColumns(useViewport()));
  return (
    <>
      <HudPanel id="buttons" label="Windows" placement={buttonsPlacement(columns)}>
        <nav class="panel" style={{ "--columns": columns }}>
          {all.map(({ id, title, glyph, action }) => (
            <ActionButton
              key={id}
              action={action}
              label={title}
              glyph={glyph}
              isPressed={open.includes(id)}
              onClick={() => windows.toggle(id)}
            />
          ))}
          <button type="button" class="quiet" aria-label={exit} data-tip={exit} onClick={onExit}>
            <Glyph of="leave" />
          </button>
        </nav>
      </HudPanel>
      {all
        .filter(({ id }) => open.includes(id))
        .map(({ id, title, placement, Body }) => (
          <Window
            key={id}
            id={id}
            title={title}
            placement={placement}
            onClose={() => windows.hide(id)}
          >
            {Body ? <Body /> : <WindowTabs window={id} />}
          </Window>
        ))}
    </>
  );
}

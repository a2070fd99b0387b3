import type { ComponentChild } from "preact";
import type { Action } from "../keys/actions.ts";
import { useInterface } from "../kit/context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Piece, useRoom } from "../kit/piece.tsx";
import { Window } from "../kit/window.tsx";
import type { WindowDefinition, WindowName } from "../kit/windows.ts";
import { MapWindow } from "../map/map-window.tsx";
import { OptionsWindow } from "../options/options-window.tsx";
import { PANELS } from "../panels/index.tsx";
import { ActionButton } from "./action-button.tsx";
import { buttonColumns, buttonsPlacement } from "./bottom-row.ts";
import { Help } from "./help.tsx";

/** Those that need no game. */
export const COMMON_WINDOWS: readonly WindowDefinition[] = [
  {
    name: "options",
    title: "Options",
    placement: { x: 0.5, y: 0.3, width: 34, height: 36 },
    Body: OptionsWindow,
  },
  { name: "help", title: "Help", placement: { x: 0.5, y: 0.3, width: 48 }, Body: Help },
];

export const GAME_WINDOWS: readonly WindowDefinition[] = [
  ...PANELS,
  {
    name: "map",
    title: "Map",
    placement: { x: 0.5, y: 0.3, width: 42, height: 35 },
    Body: MapWindow,
  },
  ...COMMON_WINDOWS,
];

/** The key that each button's tooltip names. */
const ACTIONS: Readonly<Record<WindowName, Action>> = {
  inventory: "inventory",
  character: "attributes",
  spellbook: "spells",
  company: "fellowship",
  map: "map",
  options: "options",
  help: "help",
};

export interface NamedWindowsProps {
  readonly all: readonly WindowDefinition[];
  /** The last button's name, and what it does. */
  readonly exit: string;
  onExit(): void;
}

/** The row of buttons, and the windows that they have opened. */
export function NamedWindows({ all, exit, onExit }: NamedWindowsProps): ComponentChild {
  const { windows } = useInterface().page;
  const open = windows.open.value;
  const columns = Math.min(all.length + 1, buttonColumns(useRoom()));
  return (
    <>
      <Piece id="buttons" label="Windows" placement={buttonsPlacement(columns)}>
        <nav class="panel" style={{ "--columns": columns }}>
          {all.map(({ name, title }) => (
            <ActionButton
              key={name}
              action={ACTIONS[name]}
              label={title}
              glyph={name}
              isPressed={open.includes(name)}
              onClick={() => windows.toggle(name)}
            />
          ))}
          <button type="button" class="quiet" aria-label={exit} data-tip={exit} onClick={onExit}>
            <Glyph name="leave" />
          </button>
        </nav>
      </Piece>
      {all
        .filter(({ name }) => open.includes(name))
        .map(({ name, title, placement, Body }) => (
          <Window
            key={name}
            id={name}
            title={title}
            placement={placement}
            onClose={() => windows.hide(name)}
          >
            <Body />
          </Window>
        ))}
    </>
  );
}

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { fightingModeOf } from "../../../game/features/combat/modes.ts";
import { nameOfStack, stackSizeOf } from "../../../game/things.ts";
import { ActionButton } from "../../hud/action-button.tsx";
import { Cooldown } from "../../items/cooldown.tsx";
import { useKeys } from "../../keys/use-keys.ts";
import { attempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { draggable, dropZone } from "../../kit/dragging.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { Icon } from "../../kit/icon.tsx";
import { once } from "../../kit/once.ts";
import { removable } from "../../kit/removable.ts";
import { roveFocus } from "../../kit/roving.ts";
import { spellAction } from "../casting/spell-bar-choice.ts";
import {
  forgetShortcut,
  itemAtShortcut,
  keyCasts,
  operateShortcut,
  SHORTCUTS_IN_A_ROW,
  setShortcut,
  shortcutAction,
} from "./shortcuts.ts";

const COLUMNS = Array.from({ length: SHORTCUTS_IN_A_ROW }, (_, column) => column);
const MODE_GLYPHS = { melee: "swords", missile: "bow", magic: "magic" } as const;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

function Shortcut({ index }: { readonly index: number }): ComponentChild {
  const { page } = useInterface();
  const game = useGame("options", "inventory", "combat");
  const isPlain = index < SHORTCUTS_IN_A_ROW && !keyCasts(game, page, index);
  const keys = useKeys();
  const key = (isPlain && keys.of(spellAction(index))) || keys.of(shortcutAction(index));
  const item = itemAtShortcut(game, index);
  const common = {
    type: "button",
    tabIndex: index === 0 ? 0 : -1,
    ...dropZone(["item", "shortcut"], ({ id }) =>
      attempt(page, () => setShortcut(game, index, id)),
    ),
  } as const;
  const hint = <span class="key">{key.replace("Alt+", "a").replace("Ctrl+", "c")}</span>;
  if (!item) {
    const tip = "Empty shortcut\nDrag an item here";
    return (
      <button {...common} class="slot" aria-label={`Shortcut ${index + 1}: empty`} data-tip={tip}>
        {hint}
      </button>
    );
  }
  const { id, weenie } = item;
  const name = nameOfStack(weenie);
  const dropInWorld = (): void => forgetShortcut(page, id);
  return (
    <button
      {...common}
      {...removable(draggable(page, { kind: "shortcut", id, dropInWorld }, name), () =>
        game.options.clearShortcut(index),
      )}
      class={game.inventory.slotsOf(id) ? "slot worn" : "slot"}
      aria-label={`Shortcut ${index + 1}: ${name}`}
      data-tip={`${name}\n${key && `Key: ${key}. `}Right-click to remove.`}
      {...once(() => operateShortcut(game, page, index))}
    >
      {id === game.playerId ? <Glyph of="helmet" /> : <Icon of={weenie} />}
      {hint}
      {stackSizeOf(weenie) > 1 && <span class="count">{COMPACT.format(stackSizeOf(weenie))}</span>}
      {weenie.cooldownId !== undefined && <Cooldown id={weenie.cooldownId} />}
    </button>
  );
}

export function ShortcutBar(): ComponentChild {
  const game = useGame("combat", "inventory", "options");
  const [choice, choose] = useState<boolean>();
  const hasTwoRows =
    choice ?? COLUMNS.some((column) => itemAtShortcut(game, SHORTCUTS_IN_A_ROW + column));
  const rows = hasTwoRows ? [0, 1] : [0];
  return (
    <div class="shortcuts panel">
      <ActionButton
        action="toggleCombat"
        label="Combat mode"
        class="stance"
        glyph={MODE_GLYPHS[fightingModeOf(game)]}
        isPressed={game.combat.mode !== "peace"}
      />
      <div class="slots" role="toolbar" aria-label="Shortcuts" onKeyDown={roveFocus}>
        {rows.flatMap((row) =>
          COLUMNS.map((column) => row * SHORTCUTS_IN_A_ROW + column).map((index) => (
            <Shortcut key={index} index={index} />
          )),
        )}
      </div>
      <button
        type="button"
        class="quiet"
        aria-label="Second row of shortcuts"
        aria-expanded={hasTwoRows}
        data-tip="Second row"
        onClick={() => choose(!hasTwoRows)}
      >
        <Glyph of={hasTwoRows ? "down" : "up"} />
      </button>
    </div>
  );
}

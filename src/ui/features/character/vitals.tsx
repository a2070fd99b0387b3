import type { ComponentChild } from "preact";
import {
  burdenOf,
  standingOf,
  vitaeDebtOf,
  vitalOf,
} from "../../../game/features/character/sheet.ts";
import { aimAt } from "../../items/gestures.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { draggable } from "../../kit/dragging.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { Meter } from "../../kit/meter.tsx";

const VITALS = [
  ["health", "Health"],
  ["stamina", "Stamina"],
  ["mana", "Mana"],
] as const;
const LOW_HEALTH = 0.25;

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function Vitals(): ComponentChild {
  const game = useGame("character", "enchantments");
  const { level, progress, toNextLevel } = standingOf(game);
  const { page } = useInterface();
  const { playerId: id } = game;
  const name = game.player?.object.weenie.name ?? "";
  const health = vitalOf(game, "health");
  const next = toNextLevel && `\n${toNextLevel.toLocaleString("en")} experience to the next`;
  return (
    <div class={`self panel ${health.current < health.level * LOW_HEALTH ? "failing" : ""}`}>
      <button
        type="button"
        class="name"
        onPointerDown={draggable(page, { kind: "shortcut", id }, name).onPointerDown}
        onClick={() => aimAt(page, id) || game.selection.select(id)}
      >
        <span class="level" data-tip={`Level ${level}${next || ""}`}>
          <span class="unseen">Level </span>
          {level}
        </span>
        <span>{name}</span>
      </button>
      {VITALS.map(([name, label]) => {
        const { current, level: most } = vitalOf(game, name);
        const text = `${current} / ${most}`;
        return (
          <Meter key={name} label={label} tone={name} value={current} max={most} text={text} />
        );
      })}
      <Meter label="Progress to the next level" value={progress} />
    </div>
  );
}

export function Penalties(): ComponentChild {
  const game = useGame("character", "enchantments");
  const { vitae } = game.enchantments;
  const burden = burdenOf(game).share;
  const debt = vitaeDebtOf(game).toLocaleString("en");
  return (
    <>
      {vitae < 1 && (
        <p class="badge bad" data-tip={`Death has weakened you\n${debt} experience restores 1%`}>
          <Glyph of="warning" /> Vitae −{percent(1 - vitae)}
        </p>
      )}
      {burden > 1 && (
        <p class="badge bad" data-tip={"You carry too much\nIt slows you and shortens your jumps"}>
          <Glyph of="warning" /> Burden {percent(burden)}
        </p>
      )}
    </>
  );
}

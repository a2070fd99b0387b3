import { useSignal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { burdenOf, standingOf, vitaeDebtOf, vitalOf } from "../../game/features/character/sheet.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Meter } from "../kit/meter.tsx";
import { Piece, useRoom } from "../kit/piece.tsx";
import { heightAboveChat } from "./bottom-row.ts";
import { Enchantments, EnchantmentWindow } from "./enchantments.tsx";

const VITALS = [
  ["health", "Health"],
  ["stamina", "Stamina"],
  ["mana", "Mana"],
] as const;
const LOW_HEALTH = 0.25;

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function Self(): ComponentChild {
  const game = useGame("character", "enchantments");
  const { level, progress, toNextLevel } = standingOf(game);
  const health = vitalOf(game, "health");
  const next = toNextLevel && `\n${toNextLevel.toLocaleString("en")} experience to the next`;
  return (
    <div class={`self panel ${health.current < health.level * LOW_HEALTH ? "failing" : ""}`}>
      <button type="button" class="name" onClick={() => game.selection.select(game.playerId)}>
        <span class="level" data-tip={`Level ${level}${next || ""}`}>
          <span class="unseen">Level </span>
          {level}
        </span>
        <span>{game.player?.object.weenie.name}</span>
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

function Penalties(): ComponentChild {
  const game = useGame("character", "enchantments");
  const { vitae } = game.enchantments;
  const burden = burdenOf(game).share;
  const debt = vitaeDebtOf(game).toLocaleString("en");
  return (
    <>
      {vitae < 1 && (
        <p class="badge bad" data-tip={`Death has weakened you\n${debt} experience restores 1%`}>
          <Glyph name="warning" /> Vitae −{percent(1 - vitae)}
        </p>
      )}
      {burden > 1 && (
        <p class="badge bad" data-tip={"You carry too much\nIt slows you and shortens your jumps"}>
          <Glyph name="warning" /> Burden {percent(burden)}
        </p>
      )}
    </>
  );
}

function Fellows(): ComponentChild {
  const { fellowship, playerId, selection } = useGame("fellowship", "selection");
  const { page } = useInterface();
  const { members = [], leaderId } = fellowship.current ?? {};
  const others = members.filter(({ id }) => id !== playerId);
  return others.map(({ id, name, current, maximum }) => (
    <div key={id} class="fellow panel" aria-current={id === selection.id}>
      <button
        type="button"
        class="name"
        onClick={() => {
          selection.select(id);
          if (selection.id !== id) page.notify(`${name} is too far away.`);
        }}
      >
        {name}
        {id === leaderId && <span class="aside">leader</span>}
      </button>
      {VITALS.map(([vital]) => (
        <Meter
          key={vital}
          label={`${name}'s ${vital}`}
          tone={vital}
          value={current[vital]}
          max={maximum[vital]}
        />
      ))}
    </div>
  ));
}

export function Vitals(): ComponentChild {
  const isListed = useSignal(false);
  const maxHeight = heightAboveChat(useRoom());
  return (
    <>
      <Piece id="vitals" label="Vitals" placement={{ x: 0, y: 0, width: 17 }} maxHeight={maxHeight}>
        <Self />
        <Penalties />
        <Enchantments isListed={isListed} />
        <div class="fellows">
          <Fellows />
        </div>
      </Piece>
      <EnchantmentWindow isListed={isListed} />
    </>
  );
}

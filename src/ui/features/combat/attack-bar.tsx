import type { ComponentChild } from "preact";
import { useKeys } from "../../keys/use-keys.ts";
import { attempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { ATTACK_ACTIONS, POWER_STEP, strike } from "./attacking.ts";

const HEIGHTS = [
  ["low", "Low"],
  ["medium", "Medium"],
  ["high", "High"],
] as const;

function Charge(): ComponentChild {
  return <i style={{ scale: `${useInterface().page.charge.value ?? 0} 1` }} />;
}

function AttackControls(): ComponentChild {
  const { page } = useInterface();
  const game = useGame("combat");
  const { combat } = game;
  const keys = useKeys();
  const label = combat.mode === "missile" ? "Accuracy" : "Power";
  const amount = `${Math.round(combat.power * 100)}%`;
  return (
    <div class="attack-bar panel">
      <div
        class="power"
        data-tip={`${label}\nKeys: ${keys.of("lessPower")} and ${keys.of("morePower")}`}
      >
        <p aria-hidden="true">
          <span>Speed</span>
          <span>{`${label} ${amount}`}</span>
        </p>
        <div class="meter health">
          <Charge />
        </div>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={amount}
          max={1}
          step={POWER_STEP}
          value={combat.power}
          onInput={({ currentTarget }) => combat.aim(undefined, currentTarget.valueAsNumber)}
        />
      </div>
      {HEIGHTS.map(([height, text]) => (
        <button
          key={height}
          type="button"
          aria-label={`${text} attack`}
          aria-pressed={combat.height === height}
          onClick={() => attempt(page, () => strike(game, page, height))}
        >
          {text}
          <small>{keys.of(ATTACK_ACTIONS[height])}</small>
        </button>
      ))}
    </div>
  );
}

export function AttackBar(): ComponentChild {
  const { mode } = useGame("combat", "inventory").combat;
  return (mode === "melee" || mode === "missile") && <AttackControls />;
}

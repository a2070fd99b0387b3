import type { ComponentChild } from "preact";
import { clamp } from "../../geometry/scalar.ts";

export interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max?: number;
  /** Written at its right, with the label at its left. Without it, the meter is a thin bare line. */
  readonly text?: string;
  readonly tone?: "health" | "stamina" | "mana" | "gold";
}

export function Meter({ label, value, max = 1, text, tone = "gold" }: MeterProps): ComponentChild {
  const share = max > 0 ? clamp(value / max, 0, 1) : 0;
  return (
    <div class={`meter ${tone}`}>
      <meter class="unseen" aria-label={label} aria-valuetext={text} value={value} max={max} />
      <i style={{ scale: `${share} 1` }} />
      {text !== undefined && (
        <p aria-hidden="true">
          <span>{label}</span>
          <span>{text}</span>
        </p>
      )}
    </div>
  );
}

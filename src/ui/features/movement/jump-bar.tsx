import type { ComponentChild } from "preact";
import { useInterface } from "../../kit/context.ts";
import { Meter } from "../../kit/meter.tsx";

export function JumpBar(): ComponentChild {
  const power = useInterface().page.jumpPower.value;
  if (power === undefined) return null;
  return (
    <div class="jump">
      <Meter label="Jump" tone="stamina" value={power} text={`${Math.round(power * 100)}%`} />
    </div>
  );
}

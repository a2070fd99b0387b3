import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Blow } from "../../../game/features/combat/blows.ts";
import { useGame } from "../../kit/context.ts";

const MOST_BLOWS = 4;

function wordFor({ landed, damage, critical, direction }: Blow): string {
  if (!landed) return direction === "dealt" ? "Miss" : "Evaded";
  return `${direction === "taken" ? "−" : ""}${damage}${critical ? "!" : ""}`;
}

/** Damage drifts across the screen. The chat log has the same in words. */
export function Blows(): ComponentChild {
  const { events } = useGame();
  const [blows, setBlows] = useState<readonly Blow[]>([]);
  useEffect(
    () => events.on("blow", (blow) => setBlows((last) => [...last, blow].slice(-MOST_BLOWS))),
    [events],
  );
  return (
    <div class="blows" aria-hidden="true">
      {blows.map((blow) => (
        <p key={blow} class={`${blow.direction} ${blow.critical ? "critical" : ""}`}>
          {wordFor(blow)}
        </p>
      ))}
    </div>
  );
}

export function Death(): ComponentChild {
  return (
    useGame("combat").combat.isDead && (
      <div class="death">
        <h2>You have died</h2>
        <p>Your lifestone draws you back.</p>
      </div>
    )
  );
}

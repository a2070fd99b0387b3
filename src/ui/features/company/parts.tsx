import type { ComponentChild } from "preact";
import type { OptionName } from "../../../protocol/messages/constants/options.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Check } from "../../kit/parts.tsx";

export const PEOPLE_GLYPH = {
  path: "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20c0-7 14-7 14 0M15.5 4.7a3.5 3.5 0 0 1 0 6.6M18 14.5c2.5 1 4 2.5 4 5.5",
};

/** One of the switches that the server keeps for the character. */
export function Switch({ name, children }: { name: OptionName; children: string }): ComponentChild {
  const { options } = useGame("options");
  const attempt = useAttempt();
  return (
    <Check isOn={options.isOn(name)} onChange={(isOn) => attempt(() => options.set(name, isOn))}>
      {children}
    </Check>
  );
}

export function Presence({ isOnline }: { readonly isOnline: boolean }): ComponentChild {
  return <span class={isOnline ? "aside good" : "aside"}>{isOnline ? "● online" : "○ away"}</span>;
}

export interface NearbyProps {
  readonly verb: string;
  isEligible(id: number): boolean;
  act(id: number): Promise<void>;
}

const MOST_NEARBY = 6;

/** The players who are near enough to be asked, the selected one first. */
export function Nearby({ verb, isEligible, act }: NearbyProps): ComponentChild {
  const { selection } = useGame("selection", "seconds");
  const attempt = useAttempt();
  const isSelected = ({ id }: { id: number }): number => Number(id === selection.id);
  const players = selection
    .candidates("player")
    .filter(({ id }) => isEligible(id))
    .sort((a, b) => isSelected(b) - isSelected(a))
    .slice(0, MOST_NEARBY)
    // By name, so that no button moves from under the pointer as people walk about.
    .sort((a, b) => a.weenie.name.localeCompare(b.weenie.name));
  return (
    <ul class="list people" aria-label="Nearby">
      <li class="divider">Nearby</li>
      {players.length === 0 && <li class="aside">Nobody else is near.</li>}
      {players.map(({ id, weenie: { name } }) => (
        <li key={id}>
          <span class="grow one-line">{name}</span>
          <button
            type="button"
            aria-label={`${verb} ${name}`}
            onClick={() => attempt(() => act(id))}
          >
            {verb}
          </button>
        </li>
      ))}
    </ul>
  );
}

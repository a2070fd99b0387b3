import type { ComponentChild } from "preact";
import { VITAL_NAMES } from "../../../game/trait-formulas.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { Meter } from "../../kit/meter.tsx";

/** The other fellows' vitals, under the player's own. */
export function Fellows(): ComponentChild {
  const { fellowship, playerId, selection } = useGame("fellowship", "selection");
  const { page } = useInterface();
  const { members = [], leaderId } = fellowship.current ?? {};
  const others = members.filter(({ id }) => id !== playerId);
  return (
    <div class="fellows">
      {others.map(({ id, name, current, maximum }) => (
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
          {VITAL_NAMES.map((vital) => (
            <Meter
              key={vital}
              label={`${name}'s ${vital}`}
              tone={vital}
              value={current[vital]}
              max={maximum[vital]}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

import type { ComponentChild } from "preact";
import type { JournalTimer } from "../../../game/journal-store.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { useGame } from "../../kit/context.ts";
import { Amount } from "../../kit/parts.tsx";

const UNITS = [
  { label: "Days", mark: "d", length: 86_400, most: 999 },
  { label: "Hours", mark: "h", length: 3600, most: 23 },
  { label: "Minutes", mark: "min", length: 60, most: 59 },
  { label: "Seconds", mark: "s", length: 1, most: 59 },
];

function countOf({ length, most }: (typeof UNITS)[number], seconds: Seconds): number {
  return Math.floor(seconds / length) % (most + 1);
}

/** Its two largest units, such as "19 h 59 min". */
export function Countdown({ endsAt }: { readonly endsAt: number }): ComponentChild {
  useGame("seconds");
  const left = Math.ceil((endsAt - Date.now()) / 1000);
  if (left <= 0) return <span class="number good">Ready</span>;
  const units = UNITS.filter(({ length }) => left >= length).slice(0, 2);
  const parts = units.map((unit) => `${countOf(unit, left)} ${unit.mark}`);
  return <span class="number">{parts.join(" ")}</span>;
}

export function Timer(props: {
  readonly timer: JournalTimer | undefined;
  change(timer: JournalTimer): void;
}): ComponentChild {
  const { timer: { seconds, endsAt } = { seconds: 0 }, change } = props;
  const isSet = endsAt === undefined;
  return (
    <fieldset class="row timer" aria-label="Timer">
      {isSet ? (
        UNITS.slice(0, -1).map((unit) => (
          <span key={unit.label}>
            <Amount
              label={unit.label}
              value={countOf(unit, seconds)}
              least={0}
              most={unit.most}
              onChange={(count) =>
                change({ seconds: seconds + (count - countOf(unit, seconds)) * unit.length })
              }
            />{" "}
            {unit.mark}
          </span>
        ))
      ) : (
        <Countdown endsAt={endsAt} />
      )}
      <button
        key="switch"
        type="button"
        disabled={isSet && seconds === 0}
        onClick={() => change({ seconds, endsAt: isSet ? Date.now() + 1000 * seconds : undefined })}
      >
        {isSet ? "Start" : "Reset"}
      </button>
    </fieldset>
  );
}

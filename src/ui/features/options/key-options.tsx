import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { chordOf, isModifierKey, MOST_KEYS, nameOfChord } from "../../keys/bindings.ts";
import { useInterface } from "../../kit/context.ts";
import { returnKeys } from "../../kit/focus.ts";
import { useOptions } from "./controls.tsx";

interface Place {
  readonly action: string;
  readonly index: number;
  readonly isByPointer: boolean;
}

/** A browser keeps these for itself, and the interface needs Tab. */
const RESERVED = /Meta|Tab$|^Ctrl\+(Shift\+)?Key[NTW]$|^Alt\+F4$/;
const HINT = "Choose a key to change it.";

export function KeyOptions(): ComponentChild {
  const table = useInterface().page.features.keys;
  const [{ keys }, change] = useOptions();
  const [place, setPlace] = useState<Place>();
  const [outcome, setOutcome] = useState(HINT);

  function bind({ action, index }: Place, chord: string): string {
    if (RESERVED.test(chord)) return `The browser keeps ${nameOfChord(chord)} for itself.`;
    const loser = table.actionsByChord(keys).get(chord);
    change({ keys: table.rebound(keys, action, index, chord === "Escape" ? undefined : chord) });
    if (!loser || loser === action) return HINT;
    return `${nameOfChord(chord)} was taken from "${table.actions[loser].label}".`;
  }

  function disarm(): void {
    if (place?.isByPointer) returnKeys();
    setPlace(undefined);
  }

  function take(chord: string): void {
    setOutcome(bind(place as Place, chord));
    disarm();
  }

  /** A slot hears keys only while it has the focus. A modifier counts if it comes alone. */
  const armed = {
    "data-armed": true,
    onClick: disarm,
    onBlur: () => setPlace(undefined),
    onKeyDown(event: KeyboardEvent): void {
      event.preventDefault();
      event.stopPropagation();
      if (!isModifierKey(event.code) && !event.repeat) take(chordOf(event.code, event));
    },
    onKeyUp: ({ code }: KeyboardEvent) => isModifierKey(code) && take(code),
  };

  function buttonFor(action: string, index: number, chord: string | undefined): ComponentChild {
    const isChosen = place?.action === action && place.index === index;
    const name = chord && nameOfChord(chord);
    return (
      <button
        key={index}
        type="button"
        aria-label={`${table.actions[action].label}, key ${index + 1}: ${name ?? "none"}`}
        aria-pressed={isChosen}
        class={chord ? "" : "unbound"}
        onClick={({ currentTarget, detail }) => {
          currentTarget.focus();
          setPlace({ action, index, isByPointer: detail > 0 });
        }}
        {...(isChosen && armed)}
      >
        {isChosen ? "…" : (name ?? "+")}
      </button>
    );
  }

  function rowFor(action: string): ComponentChild {
    const chords = [...table.keysOf(keys, action), undefined].slice(0, MOST_KEYS);
    return (
      <div key={action} class="binding">
        <span>{table.actions[action].label}</span>
        {chords.map((chord, index) => buttonFor(action, index, chord))}
      </div>
    );
  }

  return (
    <>
      <div class="grow scroll">
        {Object.entries(table.groups).map(([heading, actions]) => (
          <section key={heading} class="bindings">
            <h3>{heading}</h3>
            {Object.keys(actions).map(rowFor)}
          </section>
        ))}
      </div>
      <div class="row">
        <p class="aside grow" aria-live="polite">
          {place ? "Press a key, or Escape for none." : outcome}
        </p>
        <button type="button" onClick={() => change({ keys: {} })}>
          Reset keys
        </button>
      </div>
    </>
  );
}

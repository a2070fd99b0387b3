import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { ACTION_GROUPS, ACTIONS, type Action } from "../keys/actions.ts";
import {
  actionsByChord,
  chordOf,
  isModifierKey,
  keysOf,
  MOST_KEYS,
  nameOfChord,
  rebound,
} from "../keys/bindings.ts";
import { returnKeys } from "../kit/focus.ts";
import { useOptions } from "./controls.tsx";

interface Place {
  readonly action: Action;
  readonly index: number;
  readonly isByPointer: boolean;
}

/** A browser keeps these for itself, and the interface needs Tab. */
const RESERVED = /Meta|Tab$|^Ctrl\+(Shift\+)?Key[NTW]$|^Alt\+F4$/;
const HINT = "Choose a key to change it.";

export function KeyOptions(): ComponentChild {
  const [{ keys }, change] = useOptions();
  const [place, setPlace] = useState<Place>();
  const [outcome, setOutcome] = useState(HINT);

  function bind({ action, index }: Place, chord: string): string {
    if (RESERVED.test(chord)) return `The browser keeps ${nameOfChord(chord)} for itself.`;
    const loser = actionsByChord(keys).get(chord);
    change({ keys: rebound(keys, action, index, chord === "Escape" ? undefined : chord) });
    if (!loser || loser === action) return HINT;
    return `${nameOfChord(chord)} was taken from "${ACTIONS[loser].label}".`;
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

  function buttonFor(action: Action, index: number, chord: string | undefined): ComponentChild {
    const isChosen = place?.action === action && place.index === index;
    const name = chord && nameOfChord(chord);
    return (
      <button
        key={index}
        type="button"
        aria-label={`${ACTIONS[action].label}, key ${index + 1}: ${name ?? "none"}`}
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

  function rowFor(action: Action): ComponentChild {
    const chords = [...keysOf(keys, action), undefined].slice(0, MOST_KEYS);
    return (
      <div key={action} class="binding">
        <span>{ACTIONS[action].label}</span>
        {chords.map((chord, index) => buttonFor(action, index, chord))}
      </div>
    );
  }

  return (
    <>
      <div class="grow scroll">
        {Object.entries(ACTION_GROUPS).map(([heading, actions]) => (
          <section key={heading} class="bindings">
            <h3>{heading}</h3>
            {(Object.keys(actions) as Action[]).map(rowFor)}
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

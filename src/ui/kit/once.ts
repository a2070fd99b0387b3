export interface Once {
  onClick(event: MouseEvent): void;
  onKeyDownCapture(event: KeyboardEvent): void;
}

const busy = new Set<unknown>();

/**
 * Spread on a button that spends or gives something. It ignores the rest of a double click, even
 * one begun on another button, a held Enter, and presses until the promise from `act` has settled.
 * A button that may be made afresh meanwhile, as on a change of tab, needs a `name` to be known by.
 */
export function once(act: () => unknown, name?: string): Once {
  return {
    onClick(event) {
      const button = name ?? event.currentTarget;
      if (event.detail > 1 || busy.has(button)) return event.preventDefault();
      const outcome = act();
      if (!(outcome instanceof Promise)) return;
      busy.add(button);
      void outcome.finally(() => busy.delete(button));
    },
    onKeyDownCapture(event) {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
  };
}

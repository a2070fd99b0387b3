import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * The key handler of a row, list or grid of buttons: arrows, Home and End move the focus among them.
 * Returns the button that it moved to.
 */
export function roveFocus(event: KeyboardEvent): HTMLElement | undefined {
  const group = event.currentTarget as HTMLElement;
  const all = [...group.querySelectorAll<HTMLElement>("button:enabled")];
  const at = all.indexOf(event.target as HTMLElement);
  if (at < 0) return undefined;
  const topOf = (button: HTMLElement): number => button.getBoundingClientRect().top;
  const columns = all.filter((button) => topOf(button) === topOf(all[0])).length;
  const places: Record<string, number | undefined> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - columns,
    ArrowDown: at + columns,
    Home: 0,
    End: all.length - 1,
  };
  const place = places[event.key];
  if (place === undefined) return undefined;
  event.preventDefault();
  all[place]?.focus();
  return all[place];
}

/** For a list or grid whose choice follows the arrow keys. */
export function chooseByArrows(event: KeyboardEvent): void {
  roveFocus(event)?.click();
}

/** For a group of buttons. If the one with the focus goes, the one that takes its place gets it. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const group = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(group.current?.querySelectorAll("button") ?? [])];
  const place = buttons().indexOf(document.activeElement as HTMLElement);
  useLayoutEffect(() => {
    if (place < 0 || document.activeElement !== document.body) return;
    (buttons()[place] ?? buttons().at(-1))?.focus();
  });
  return group;
}

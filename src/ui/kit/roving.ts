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

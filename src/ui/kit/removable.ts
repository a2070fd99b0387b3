import type { Draggable } from "./dragging.ts";

/** Adds to what is on a bar that a right click, or Delete, takes it off. */
export function removable(
  dragging: Draggable,
  remove: () => void,
): Draggable & { onContextMenu(event: Event): void } {
  function takeOff(event: Event): void {
    event.preventDefault();
    remove();
  }
  return {
    ...dragging,
    onContextMenu: takeOff,
    onKeyDown: (event) => (event.key === "Delete" ? takeOff(event) : dragging.onKeyDown(event)),
  };
}

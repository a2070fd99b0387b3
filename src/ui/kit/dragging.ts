// Drag and drop, by pointer or by keys: Space lifts a thing, and Space puts it down elsewhere.

import type { DragData } from "../items/handling.ts";
import type { Page } from "../page.ts";

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLACK = 5;

interface Zone {
  readonly kinds: readonly DragData["kind"][];
  receive(data: DragData): void;
}

const zones = new WeakMap<Element, Zone>();

/** Where the pointer last was, for a picture that starts to follow it between two moves. */
export const pointer = { x: 0, y: 0 };

export interface DropZone {
  ref(element: Element | null): void;
  readonly "data-takes": string;
}

/** Spread on whatever takes drops. The innermost that takes the kind gets it. */
export function dropZone(kinds: Zone["kinds"], receive: Zone["receive"]): DropZone {
  return {
    ref: (element) => void (element && zones.set(element, { kinds, receive })),
    "data-takes": kinds.join(" "),
  };
}

/** Says whether anything at that element took it. */
export function putDown(element: Element | null, data: DragData): boolean {
  const taker = element?.closest(`[data-takes~="${data.kind}"]`);
  const zone = taker && zones.get(taker);
  zone?.receive(data);
  return Boolean(zone);
}

export interface Draggable {
  onPointerDown(event: PointerEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Spread on a button. `DragLayer` takes over once the thing is lifted. */
export function draggable({ handling }: Page, data: DragData, name: string): Draggable {
  return {
    onPointerDown(start) {
      if (start.button !== 0) return;
      const pressed = new AbortController();
      function move({ clientX: x, clientY: y }: PointerEvent): void {
        if (Math.hypot(x - start.clientX, y - start.clientY) < CLICK_SLACK) return;
        pressed.abort();
        Object.assign(pointer, { x, y });
        handling.drag.value = { data, name, isByKey: false };
      }
      const { signal } = pressed;
      addEventListener("pointermove", move, { signal });
      for (const end of ["pointerup", "pointercancel"]) {
        addEventListener(end, () => pressed.abort(), { signal });
      }
    },
    onKeyDown(event) {
      if (event.code !== "Space") return;
      claim(event);
      if (!event.repeat) handling.drag.value = { data, name, isByKey: true };
    },
  };
}

/** Keeps an event from the game and from the browser. */
export function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

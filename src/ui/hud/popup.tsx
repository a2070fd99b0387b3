import type { ComponentChild } from "preact";
import { useInterface } from "../kit/context.ts";
import { Window } from "../kit/window.tsx";

/** What a server wants read, one message at a time. */
export function Popup(): ComponentChild {
  const { popups } = useInterface().page;
  const [first, ...rest] = popups.value;
  if (first === undefined) return null;
  function dismiss(): void {
    popups.value = rest;
  }
  return (
    <Window id="popup" title="Message" placement={{ x: 0.5, y: 0.25, width: 28 }} onClose={dismiss}>
      <p class="popup scroll">{first}</p>
      <button type="button" class="primary" onClick={dismiss}>
        OK
      </button>
    </Window>
  );
}

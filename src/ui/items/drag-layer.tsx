import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { canBeUsedOn } from "../../game/features/usage/usability.ts";
import { nameOf } from "../../game/things.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { claim, pointer, putDown } from "../kit/dragging.ts";
import { Icon } from "../kit/icon.tsx";
import { once } from "../kit/once.ts";
import type { Props } from "../page.ts";
import { aimAt } from "./gestures.ts";
import type { Drag } from "./handling.ts";

function isOverWorld(element: EventTarget | null): boolean {
  return element instanceof Element && element.closest("#view") !== null;
}

function release({ page, commands }: Props, { clientX: x, clientY: y }: PointerEvent): void {
  const drag = page.handling.drag.peek();
  if (!drag) return;
  page.handling.cancel();
  if (drag.isByKey) return;
  const { data } = drag;
  const under = document.elementFromPoint(x, y);
  if (putDown(under, data) || !isOverWorld(under)) return;
  data.dropInWorld?.(commands.pick(x, y));
}

function press({ page: { handling } }: Props, event: KeyboardEvent): void {
  const drag = handling.drag.peek();
  if (event.key === "Escape" && handling.cancel()) claim(event);
  if (!drag?.isByKey || !["Space", "Enter"].includes(event.code) || event.repeat) return;
  if (!putDown(event.target as Element, drag.data)) return;
  claim(event);
  handling.drag.value = undefined;
}

function aim({ page, commands }: Props, event: MouseEvent): void {
  if (page.handling.aimedId.peek() === undefined || !isOverWorld(event.target)) return;
  if (event.button !== 0) return;
  claim(event);
  const targetId = commands.pick(event.clientX, event.clientY);
  if (targetId === undefined) page.handling.cancel();
  else aimAt(page, targetId);
}

function DragImage({ data }: Drag): ComponentChild {
  const { objects, assets } = useGame();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function follow({ clientX, clientY }: PointerEvent): void {
      element.current?.style.setProperty("translate", `${clientX}px ${clientY}px`);
    }
    addEventListener("pointermove", follow);
    return () => removeEventListener("pointermove", follow);
  }, []);
  return (
    <div ref={element} class="drag-image" style={{ translate: `${pointer.x}px ${pointer.y}px` }}>
      <Icon
        of={
          data.kind === "spell" ? assets.tables.spells.get(data.id) : objects.get(data.id)?.weenie
        }
      />
    </div>
  );
}

function Aiming({ id }: { readonly id: number }): ComponentChild {
  const { page } = useInterface();
  const { objects, playerId, selection, inventory } = useGame("selection", "inventory");
  const item = inventory.has(id) ? objects.get(id) : undefined;
  useEffect(() => void (item || page.handling.cancel()), [item]);
  if (!item) return null;
  const likely = [...new Set([selection.id, page.handling.bystanderId.value, playerId])]
    .flatMap((each) => objects.get(each ?? 0) ?? [])
    .filter((target) => target !== item && canBeUsedOn(item.weenie, target.weenie));
  return (
    <section class="prompt panel row" aria-label="Choose a target">
      <Icon of={item.weenie} />
      <p>
        Use {nameOf(item.weenie)} on what?
        <span class="aside">Click it, or select it and press the use key.</span>
      </p>
      {likely.map((target) => (
        <button key={target.id} type="button" {...once(() => aimAt(page, target.id))}>
          {target.id === playerId ? "Yourself" : nameOf(target.weenie)}
        </button>
      ))}
      <button type="button" onClick={() => page.handling.cancel()}>
        Cancel
      </button>
    </section>
  );
}

function SelectionFollower(): ComponentChild {
  const { bystanderId, portion } = useInterface().page.handling;
  const { selection, playerId } = useGame("selection");
  const { object } = selection;
  useEffect(() => {
    if (!object) return;
    if (object.position && object.id !== playerId) bystanderId.value = object.id;
    if (portion.peek()?.id !== object.id) portion.value = undefined;
  }, [object]);
  return null;
}

/** Follows whatever has been lifted or aimed, until it is put down. */
export function DragLayer(): ComponentChild {
  const props = useInterface();
  const { handling } = props.page;
  const [drag, aimedId] = [handling.drag.value, handling.aimedId.value];

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener("pointerup", (event) => release(props, event), options);
    addEventListener("keydown", (event) => press(props, event), options);
    addEventListener("mousedown", (event) => aim(props, event), options);
    addEventListener("pointercancel", () => handling.cancel(), options);
    return () => {
      listening.abort();
      handling.reset();
    };
  }, []);

  // The style sheet marks the places that would take it.
  const mode = drag?.data.kind ?? (aimedId === undefined ? "" : "aim");
  useEffect(() => {
    document.body.dataset.handling = mode;
    return () => delete document.body.dataset.handling;
  }, [mode]);

  return (
    <div aria-live="polite">
      {drag && !drag.isByKey && <DragImage {...drag} />}
      {drag?.isByKey && (
        <p class="prompt panel">
          Moving {drag.name}.
          <span class="aside">
            <kbd>Tab</kbd> and the arrows choose a place, <kbd>Space</kbd> puts it there,{" "}
            <kbd>Esc</kbd> leaves it.
          </span>
        </p>
      )}
      {aimedId !== undefined && <Aiming id={aimedId} />}
      <SelectionFollower />
    </div>
  );
}

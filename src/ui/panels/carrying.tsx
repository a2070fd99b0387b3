import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { canBeUsedOn } from "../../game/features/usage/usability.ts";
import { forgetShortcut } from "../keys/orders.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { Icon } from "../kit/icon.tsx";
import { once } from "../kit/once.ts";
import type { Props } from "../page.ts";
import { claim, pointer, putDown } from "./dragging.ts";
import type { Carried } from "./hands.ts";
import { aimAt, releaseOver } from "./item-actions.ts";

function isOverWorld(element: EventTarget | null): boolean {
  return element instanceof Element && element.closest("#view") !== null;
}

function release({ page, commands }: Props, { clientX: x, clientY: y }: PointerEvent): void {
  const carried = page.hands.carried.peek();
  if (!carried) return;
  page.hands.letGo();
  if (carried.isByKey) return;
  const { cargo } = carried;
  const under = document.elementFromPoint(x, y);
  if (putDown(under, cargo) || !isOverWorld(under)) return;
  if (cargo.kind === "shortcut") forgetShortcut(page, cargo.id);
  if (cargo.kind === "item") releaseOver(page, cargo.id, commands.pick(x, y));
}

function press({ page: { hands } }: Props, event: KeyboardEvent): void {
  const carried = hands.carried.peek();
  if (event.key === "Escape" && hands.letGo()) claim(event);
  if (!carried?.isByKey || !["Space", "Enter"].includes(event.code) || event.repeat) return;
  if (!putDown(event.target as Element, carried.cargo)) return;
  claim(event);
  hands.carried.value = undefined;
}

function aim({ page, commands }: Props, event: MouseEvent): void {
  if (page.hands.aimedId.peek() === undefined || !isOverWorld(event.target)) return;
  if (event.button !== 0) return;
  claim(event);
  const targetId = commands.pick(event.clientX, event.clientY);
  if (targetId === undefined) page.hands.letGo();
  else aimAt(page, targetId);
}

function Ghost({ cargo }: Carried): ComponentChild {
  const { objects, assets } = useGame();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function follow({ clientX, clientY }: PointerEvent): void {
      element.current?.style.setProperty("translate", `${clientX}px ${clientY}px`);
    }
    addEventListener("pointermove", follow);
    return () => removeEventListener("pointermove", follow);
  }, []);
  const looks = {
    item: objects.get(cargo.id)?.weenie,
    shortcut: objects.get(cargo.id)?.weenie,
    spell: assets.tables.spells.get(cargo.id)?.icon,
  };
  return (
    <div ref={element} class="ghost" style={{ translate: `${pointer.x}px ${pointer.y}px` }}>
      <Icon of={looks[cargo.kind] ?? 0} />
    </div>
  );
}

function Aiming({ id }: { readonly id: number }): ComponentChild {
  const { page } = useInterface();
  const { objects, playerId, selection, inventory } = useGame("selection", "inventory");
  const item = inventory.has(id) ? objects.get(id) : undefined;
  useEffect(() => void (item || page.hands.letGo()), [item]);
  if (!item) return null;
  const likely = [...new Set([selection.id, page.hands.bystanderId.value, playerId])]
    .flatMap((each) => objects.get(each ?? 0) ?? [])
    .filter((target) => target !== item && canBeUsedOn(item.weenie, target.weenie));
  return (
    <section class="prompt panel row" aria-label="Choose a target">
      <Icon of={item.weenie} />
      <p>
        Use {item.weenie.name} on what?
        <span class="aside">Click it, or select it and press the use key.</span>
      </p>
      {likely.map((target) => (
        <button key={target.id} type="button" {...once(() => aimAt(page, target.id))}>
          {target.id === playerId ? "Yourself" : target.weenie.name}
        </button>
      ))}
      <button type="button" onClick={() => page.hands.letGo()}>
        Cancel
      </button>
    </section>
  );
}

/** Follows whatever has been lifted or aimed, until it is put down. */
export function Carrying(): ComponentChild {
  const props = useInterface();
  const { hands } = props.page;
  const [carried, aimedId] = [hands.carried.value, hands.aimedId.value];

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener("pointerup", (event) => release(props, event), options);
    addEventListener("keydown", (event) => press(props, event), options);
    addEventListener("mousedown", (event) => aim(props, event), options);
    addEventListener("pointercancel", () => hands.letGo(), options);
    return () => listening.abort();
  }, []);

  // The style sheet marks the places that would take it.
  const mode = carried?.cargo.kind ?? (aimedId === undefined ? "" : "aim");
  useEffect(() => {
    document.body.dataset.hands = mode;
    return () => delete document.body.dataset.hands;
  }, [mode]);

  return (
    <div aria-live="polite">
      {carried && !carried.isByKey && <Ghost {...carried} />}
      {carried?.isByKey && (
        <p class="prompt panel">
          Moving {carried.name}.
          <span class="aside">
            <kbd>Tab</kbd> and the arrows choose a place, <kbd>Space</kbd> puts it there,{" "}
            <kbd>Esc</kbd> leaves it.
          </span>
        </p>
      )}
      {aimedId !== undefined && <Aiming id={aimedId} />}
    </div>
  );
}

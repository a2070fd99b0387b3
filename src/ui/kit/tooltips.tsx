import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { clamp } from "../../geometry/scalar.ts";

const GAP = 6;

function place(tip: HTMLElement, owner: Element): void {
  const { left, top, bottom, width } = owner.getBoundingClientRect();
  const x = left + (width - tip.offsetWidth) / 2;
  const above = top - tip.offsetHeight - GAP;
  tip.style.left = `${Math.round(clamp(x, GAP, innerWidth - tip.offsetWidth - GAP))}px`;
  tip.style.top = `${Math.round(above < GAP ? bottom + GAP : above)}px`;
}

/** The one tooltip. It shows the `data-tip` of what is pointed at or has the keyboard's focus. */
export function Tooltips(): ComponentChild {
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const tip = element.current as HTMLElement;
    const listening = new AbortController();
    let owner: HTMLElement | null = null;
    function show(next: HTMLElement | null): void {
      if (next === owner && tip.textContent === (next?.dataset.tip ?? "")) return;
      owner = next;
      tip.hidden = !owner?.dataset.tip;
      tip.textContent = owner?.dataset.tip ?? "";
      if (owner) place(tip, owner);
    }
    function point({ target, buttons }: Event & { buttons?: number }): void {
      if (buttons) return;
      show((target as Element).closest(":is(:hover, :focus-visible)[data-tip]"));
    }
    const { signal } = listening;
    // These come after the element's own listeners, which may write its tip.
    for (const type of ["pointermove", "focusin"]) addEventListener(type, point, { signal });
    for (const type of ["pointerdown", "keydown", "focusout", "wheel"]) {
      addEventListener(type, () => show(null), { signal, capture: true });
    }
    return () => listening.abort();
  }, []);

  return <div ref={element} class="tooltip" role="tooltip" hidden />;
}

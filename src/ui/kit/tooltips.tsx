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
      if (next === owner) return;
      owner = next;
      tip.hidden = !owner?.dataset.tip;
      tip.textContent = owner?.dataset.tip ?? "";
      if (owner) place(tip, owner);
    }
    function point({ target }: Event): void {
      show((target as Element).closest(":is(:hover, :focus-visible)[data-tip]"));
    }
    const options = { signal: listening.signal, capture: true };
    for (const type of ["pointerover", "focusin"]) document.addEventListener(type, point, options);
    for (const type of ["pointerdown", "keydown", "focusout", "scroll"]) {
      document.addEventListener(type, () => show(null), options);
    }
    return () => listening.abort();
  }, []);

  return <div ref={element} class="tooltip" role="tooltip" hidden />;
}

import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useInterface } from "./context.ts";
import { offerKeys } from "./focus.ts";
import { Glyph } from "./glyph.tsx";
import { Grips } from "./grips.tsx";
import { usePlacing } from "./placing.ts";
import type { Layer, Placement } from "./windows.ts";

export interface WindowProps {
  /** Its place is remembered under this. */
  readonly id: string;
  readonly title: string;
  /** Where it would like to be. Until the player moves it, it makes way for what else is there. */
  readonly placement: Placement;
  /** Escape and the close button ask for this. The window stays for as long as it is drawn. */
  onClose(): void;
  readonly children?: ComponentChildren;
}

/** Above the main screen's own parts. */
const LOWEST_LAYER = 10;

export function Window({ id, title, placement, onClose, children }: WindowProps): ComponentChild {
  const { windows } = useInterface().page;
  const { element, style, grip, isResizable } = usePlacing(id, placement, "window");
  const [layer] = useState<Layer>({ close: onClose });
  layer.close = onClose;

  useLayoutEffect(() => {
    windows.raise(layer);
    offerKeys(element.current as HTMLElement);
    return () => windows.remove(layer);
  }, []);

  const zIndex = LOWEST_LAYER + windows.layers.value.indexOf(layer);
  return (
    <div class="placement" style={{ ...style, zIndex }}>
      <section
        ref={element}
        class="window"
        role="dialog"
        aria-label={title}
        tabIndex={-1}
        onPointerDownCapture={() => windows.raise(layer)}
        onFocusIn={() => windows.raise(layer)}
      >
        <header {...grip("move")}>
          <h2>{title}</h2>
        </header>
        <div class="window-body">{children}</div>
        <button type="button" class="quiet close" aria-label="Close" onClick={() => onClose()}>
          <Glyph of="close" />
        </button>
        <Grips grip={grip} isResizable={isResizable} />
      </section>
    </div>
  );
}

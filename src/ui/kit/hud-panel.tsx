import type { ComponentChild, ComponentChildren } from "preact";
import type { Size } from "./arranging.ts";
import { useInterface } from "./context.ts";
import { Grips } from "./grips.tsx";
import { type Placing, usePlacing } from "./placing.ts";
import type { Placement } from "./windows.ts";

export interface HudPanelProps {
  /** Its class, and what its place is remembered under. */
  readonly id: string;
  readonly label: string;
  /** Where it is until the player moves it. */
  readonly placement: Placement | ((viewport: Size) => Placement);
  /** In rem. What it holds must then scroll. */
  readonly maxHeight?: number;
  readonly children: ComponentChildren;
}

export function useViewport(): Size {
  return useInterface().page.windows.layout.viewport.value;
}

function useFixedPlacing({ id, placement }: Pick<HudPanelProps, "id" | "placement">): Placing {
  const viewport = useViewport();
  return usePlacing(id, typeof placement === "function" ? placement(viewport) : placement, "panel");
}

/** A part of the main screen. It never closes, and its grips show when it is pointed at. */
export function HudPanel(props: HudPanelProps): ComponentChild {
  const { id, label, maxHeight, children } = props;
  const { element, style, grip, isResizable } = useFixedPlacing(props);
  return (
    <div class="placement" style={style}>
      <section
        ref={element}
        class={`hud-panel ${id}`}
        aria-label={label}
        style={{ maxHeight: maxHeight && `${maxHeight}rem` }}
      >
        {children}
        <Grips grip={grip} isResizable={isResizable} />
      </section>
    </div>
  );
}

/** Keeps room for a panel that comes and goes, or grows, so that windows need not move for it. */
export function Reserve(
  props: Pick<HudPanelProps, "id" | "placement"> & { readonly height: number },
): ComponentChild {
  const { element, style } = useFixedPlacing(props);
  return (
    <div class="placement" style={style}>
      <i ref={element} style={{ height: `${props.height}rem`, visibility: "hidden" }} />
    </div>
  );
}

import type { ComponentChild, ComponentChildren } from "preact";
import { Grips } from "./grips.tsx";
import { usePlacing } from "./placing.ts";
import type { Placement } from "./windows.ts";

export interface PieceProps {
  /** Its class, and what its place is remembered under. */
  readonly id: string;
  readonly label: string;
  readonly placement: Placement;
  readonly children: ComponentChildren;
}

/** A part of the main screen. It never closes, and its grips show when it is pointed at. */
export function Piece({ id, label, placement, children }: PieceProps): ComponentChild {
  const { element, style, grip, isResizable } = usePlacing(id, placement);
  return (
    <div class="berth" style={style}>
      <section ref={element} class={`piece ${id}`} aria-label={label}>
        {children}
        <Grips grip={grip} isResizable={isResizable} />
      </section>
    </div>
  );
}

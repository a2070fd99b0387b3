import type { ComponentChild } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useInterface } from "./context.ts";
import { Glyph } from "./glyph.tsx";
import type { Likeness, PortraitView } from "./portrait-view.ts";

const DEGREES_PER_PIXEL = 0.7;
const TURN_STEP = 30;
const FIRST_TURN = 15;

export interface PortraitProps extends Pick<PortraitView, "framing"> {
  readonly likeness: Likeness | undefined;
  readonly isStill?: boolean;
}

/** A figure in 3D, which a drag or two buttons turn. */
export function Portrait({ likeness, framing, isStill = false }: PortraitProps): ComponentChild {
  const { commands } = useInterface();
  const frame = useRef<HTMLDivElement>(null);
  const [turn, setTurn] = useState(FIRST_TURN);
  const view = useRef<PortraitView | undefined>(undefined);
  view.current = useMemo(
    () => likeness && { likeness, turn, framing, isStill },
    [likeness, turn, framing, isStill],
  );
  useEffect(() => commands.portray(frame.current as HTMLElement, () => view.current), []);

  const turner = (glyph: "left" | "right", step: number): ComponentChild => (
    <button
      type="button"
      class="quiet"
      aria-label={`Turn ${glyph}`}
      onClick={() => setTurn(turn + step)}
    >
      <Glyph of={glyph} />
    </button>
  );

  return (
    <div class="portrait">
      <div
        ref={frame}
        role="img"
        aria-label="Your character"
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ currentTarget, pointerId, movementX }) => {
          if (currentTarget.hasPointerCapture(pointerId))
            setTurn((now) => now + movementX * DEGREES_PER_PIXEL);
        }}
      />
      {turner("left", -TURN_STEP)}
      {turner("right", TURN_STEP)}
    </div>
  );
}

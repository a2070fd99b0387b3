import type { ComponentChild, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nameOf } from "../../../game/things.ts";
import { type Gesture, pointAt } from "../../keys/obey.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { pixelsPerRem } from "../../kit/layout.ts";
import { Chart } from "./chart.ts";
import { useRegion } from "./region.ts";

const MILLISECONDS_BETWEEN_LOOKS = { radar: 80, map: 200 };

export interface ChartViewProps {
  readonly kind: "radar" | "map";
  /** For whoever pans and zooms it. */
  readonly chart?: RefObject<Chart | null>;
}

export function ChartView(props: ChartViewProps): ComponentChild {
  const { kind } = props;
  const { page } = useInterface();
  const game = useGame();
  const region = useRegion();
  const canvas = useRef<HTMLCanvasElement>(null);
  const own = useRef<Chart>(null);
  const chart = props.chart ?? own;

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const made = new Chart(game, element, kind === "radar");
    made.colours = region?.terrainTypes.map(({ mapColour }) => mapColour);
    chart.current = made;
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      const ratio = devicePixelRatio;
      made.resize(contentRect.width * ratio, contentRect.height * ratio, pixelsPerRem() * ratio);
    });
    sizes.observe(element);
    const timer = setInterval(
      () => document.hidden || made.refresh(),
      MILLISECONDS_BETWEEN_LOOKS[kind],
    );
    return () => {
      sizes.disconnect();
      clearInterval(timer);
    };
  }, [game, region]);

  function objectUnder({ offsetX, offsetY }: MouseEvent): ReturnType<Chart["objectAt"]> {
    return chart.current?.objectAt(offsetX * devicePixelRatio, offsetY * devicePixelRatio);
  }

  function pointing(gesture: Gesture): (event: MouseEvent) => void {
    return (event) => {
      const object = objectUnder(event);
      event.preventDefault();
      if (object) pointAt(page, object.id, gesture);
    };
  }

  return (
    <canvas
      ref={canvas}
      class="chart"
      role="img"
      aria-label={kind === "radar" ? "What is near you" : "Your surroundings, with north up"}
      onClick={pointing("select")}
      onDblClick={pointing("use")}
      onContextMenu={pointing("examine")}
      onPointerMove={(event) => {
        const object = objectUnder(event);
        event.currentTarget.dataset.tip = object ? nameOf(object.weenie) : "";
      }}
    />
  );
}

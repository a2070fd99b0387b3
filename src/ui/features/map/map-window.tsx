import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../../geometry/scalar.ts";
import { dateOf } from "../../../world/calendar.ts";
import { SHAPES, type Shape, USUAL_COLOURS } from "../../hud/blips.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { ARROWS } from "../../kit/placing.ts";
import type { Chart } from "./chart.ts";
import { ChartView } from "./chart-view.tsx";
import { useRegion } from "./region.ts";

const ZOOM = { step: 1.5, least: 0.1, most: 8 };
/** CSS pixels. */
const ARROW_STEP = 40;

function Today(): ComponentChild {
  const { link } = useGame("seconds");
  const region = useRegion();
  return <span class="aside">{region && dateOf(region.calendar, link.serverTime)}</span>;
}

function Legend(): ComponentChild {
  return (
    <ul class="legend aside" aria-label="Legend">
      {(Object.keys(SHAPES) as Shape[]).map((shape) => (
        <li key={shape}>
          <svg viewBox="-1.7 -1.7 3.4 3.4" aria-hidden="true">
            <path d={SHAPES[shape]} fill={USUAL_COLOURS[shape]} />
          </svg>
          {shape}
        </li>
      ))}
    </ul>
  );
}

export function MapWindow(): ComponentChild {
  const { page } = useInterface();
  const chart = useRef<Chart>(null);

  function change(how: (chart: Chart) => unknown): void {
    if (chart.current) how(chart.current);
    chart.current?.draw();
  }

  function zoom(steps: number): void {
    change((map) => {
      map.zoom = clamp(map.zoom * ZOOM.step ** steps, ZOOM.least, ZOOM.most);
    });
  }

  function slide(across: number, down: number): void {
    change(({ pan, pixelsPerMetre }) => {
      pan.x += (across * devicePixelRatio) / pixelsPerMetre;
      pan.y -= (down * devicePixelRatio) / pixelsPerMetre;
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    slide(step[0] * ARROW_STEP, step[1] * ARROW_STEP);
  }

  return (
    <>
      <div class="row spread">
        <h3>{page.whereabouts}</h3>
        <Today />
      </div>
      <div
        class="map grow"
        onWheel={({ deltaY }) => zoom(-Math.sign(deltaY) / 2)}
        onPointerMove={({ buttons, movementX, movementY, target }) =>
          buttons === 1 && target instanceof HTMLCanvasElement && slide(-movementX, -movementY)
        }
      >
        <ChartView kind="map" chart={chart} />
        <span class="north" aria-hidden="true">
          <Glyph of="up" />N
        </span>
        <div role="toolbar" aria-label="Map view. Arrows move it." onKeyDown={onKeyDown}>
          <button type="button" aria-label="Zoom in" onClick={() => zoom(1)}>
            <Glyph of="plus" />
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => zoom(-1)}>
            <Glyph of="minus" />
          </button>
          <button
            type="button"
            aria-label="Centre on yourself"
            data-tip="Centre on yourself"
            onClick={() => change(({ pan }) => Object.assign(pan, { x: 0, y: 0 }))}
          >
            <Glyph of="centre" />
          </button>
        </div>
      </div>
      <Legend />
    </>
  );
}

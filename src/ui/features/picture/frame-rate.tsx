import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useInterface } from "../../kit/context.ts";
import { FrameTimeTable } from "../../kit/frame-time-table.tsx";
import { HudPanel } from "../../kit/hud-panel.tsx";

const INTERVAL_MS = 500;

/** The game draws at each of the browser's frames, so counting those counts its own. */
function Counter(): ComponentChild {
  const [text, setText] = useState("Counting…");
  useEffect(() => {
    let times: number[] = [];
    let request = requestAnimationFrame(function count(now) {
      request = requestAnimationFrame(count);
      times.push(now);
      if (now - times[0] < INTERVAL_MS) return;
      const gaps = times.slice(1).map((time, index) => time - times[index]);
      const rate = Math.round((1000 * gaps.length) / (now - times[0]));
      setText(`${rate} fps, slowest ${Math.round(Math.max(...gaps))} ms`);
      times = [now];
    });
    return () => cancelAnimationFrame(request);
  }, []);
  return (
    <HudPanel id="frame-rate" label="Frame rate" placement={{ x: 0.82, y: 0, width: 17 }}>
      <div class="panel">
        <p class="number">{text}</p>
        <FrameTimeTable />
      </div>
    </HudPanel>
  );
}

export function FrameRate(): ComponentChild {
  return useInterface().page.showsFrameRate.value && <Counter />;
}

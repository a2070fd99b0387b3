import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { ChatLog } from "./kit/chat-log.tsx";
import type { Props } from "./page.ts";
import type { ReplayControls } from "./replay-controls.ts";
import "./replay.css";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const JUMP_SECONDS = 10;

type ReplayProps = { readonly controls: ReplayControls };

function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

function useKeys(controls: ReplayControls): void {
  useEffect(() => {
    function press({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey) return;
      if (code === "KeyK") controls.togglePlaying();
      if (code === "KeyJ") controls.seek(controls.time.value - JUMP_SECONDS);
      if (code === "KeyL") controls.seek(controls.time.value + JUMP_SECONDS);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [controls]);
}

function Timeline({ controls }: ReplayProps): ComponentChild {
  const { duration, journeys } = controls;
  const time = controls.time.value;
  const text = `${formatTime(time)} of ${formatTime(duration)}`;
  return (
    <>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={text}
        list="journeys"
        max={Math.ceil(duration)}
        value={time}
        onInput={({ currentTarget }) => controls.seek(currentTarget.valueAsNumber)}
      />
      <datalist id="journeys">
        {journeys.map((journey) => (
          <option key={journey} value={Math.ceil(journey)} />
        ))}
      </datalist>
      <span role="timer" aria-busy={controls.isSeeking.value}>
        {text}
      </span>
    </>
  );
}

function Deck({ controls }: ReplayProps): ComponentChild {
  const { isPlaying, speed, isFree } = controls;
  return (
    <section class="deck panel" aria-label="Playback">
      <button type="button" class="primary" title="K" onClick={() => controls.togglePlaying()}>
        {isPlaying.value ? "Pause" : "Play"}
      </button>
      <Timeline controls={controls} />
      <select
        aria-label="Speed"
        value={speed.value}
        onChange={({ currentTarget }) => {
          speed.value = Number(currentTarget.value);
        }}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>{`${each}×`}</option>
        ))}
      </select>
      <button
        type="button"
        title="F2"
        aria-pressed={isFree.value}
        onClick={() => {
          isFree.value = !isFree.value;
        }}
      >
        Free camera
      </button>
    </section>
  );
}

export function ReplayScreen({
  page,
  commands,
  controls,
  canLeave,
}: Props & ReplayProps & { readonly canLeave: boolean }): ComponentChild {
  useKeys(controls);
  return (
    <div class="replay">
      <canvas ref={(canvas) => controls.drawMarkersOn(canvas)} />
      <p class="hint panel">
        {controls.lacksWorld && "These data files are not the capture's, so markers stand in. "}
        {controls.isFree.value
          ? "W A S D, Space and V fly. Drag to look."
          : "Drag to look round, and scroll to zoom."}
        {` J and L skip ${JUMP_SECONDS} s.`}
      </p>
      <nav class="corner panel">
        <span>{page.whereabouts}</span>
        <button type="button" hidden={!canLeave} onClick={() => commands.leave()}>
          Leave
        </button>
      </nav>
      <section class="chat panel" hidden={page.chat.value.length === 0}>
        <ChatLog lines={page.chat.value} />
      </section>
      <Deck controls={controls} />
    </div>
  );
}

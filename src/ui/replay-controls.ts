import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Seconds } from "../geometry/scalar.ts";

/** What the replay's screen shows and can do. */
export interface ReplayControls {
  readonly duration: Seconds;
  /** When the player entered the world or was teleported. */
  readonly journeys: readonly Seconds[];
  readonly lacksWorld: boolean;
  /** In whole seconds. During a seek, it is where the seek will end. */
  readonly time: ReadonlySignal<Seconds>;
  readonly isSeeking: ReadonlySignal<boolean>;
  readonly isPlaying: ReadonlySignal<boolean>;
  readonly speed: Signal<number>;
  readonly isFree: Signal<boolean>;
  togglePlaying(): void;
  seek(time: Seconds): void;
  drawMarkersOn(canvas: HTMLCanvasElement | null): void;
}

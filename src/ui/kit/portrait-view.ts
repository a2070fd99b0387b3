import type { Preview } from "../../game/login/preview.ts";
import type { GameObject } from "../../game/objects/game-object.ts";

export interface Likeness extends Preview {
  /** What is in its hands. */
  readonly held?: readonly GameObject[] | undefined;
}

/** Who a portrait shows, and how. */
export interface PortraitView {
  readonly likeness: Likeness;
  /** Degrees from facing the viewer. */
  readonly turn: number;
  readonly framing: "body" | "face";
  /** A still one is drawn only when it changes. */
  readonly isStill: boolean;
}

/** Draws one figure at a time, apart from the world. */
export interface PortraitRenderer {
  /** Fills `frame` with a picture of whatever `view` gives, until the result is called. */
  portray(frame: HTMLElement, view: () => PortraitView | undefined): () => void;
}

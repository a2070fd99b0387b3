import type { Preview } from "../../game/login/preview.ts";

/** Who a portrait shows, and how. */
export interface Sitting {
  readonly likeness: Preview;
  /** Degrees from facing the viewer. */
  readonly turn: number;
  readonly framing: "body" | "face";
  /** A still one is drawn only when it changes. */
  readonly isStill: boolean;
}

/** Draws one figure at a time, apart from the world. */
export interface Portraitist {
  /** Fills `frame` with a picture of whatever `sitting` gives, until the result is called. */
  portray(frame: HTMLElement, sitting: () => Sitting | undefined): () => void;
}

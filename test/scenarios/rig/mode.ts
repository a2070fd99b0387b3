import { randomInt } from "node:crypto";

/** True under `npm run test:live`. */
export const isLive = import.meta.env.MODE === "live";

/** A real server remembers the characters of earlier runs, so names need a new ending. */
export const newTag = () =>
  String.fromCharCode(...Array.from({ length: 6 }, () => randomInt(97, 123)));

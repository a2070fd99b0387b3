import type { Feature } from "../../feature.ts";
import { BookDrafts, BookWindow } from "./book.tsx";
import "./reading.css";

export const reading = {
  state: BookDrafts,
  hud: { windows: [BookWindow] },
} satisfies Feature;

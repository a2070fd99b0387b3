import type { Feature } from "../../feature.ts";
import { QuestionWindow } from "./question-window.tsx";

export const questions = {
  hud: { windows: [QuestionWindow] },
} satisfies Feature;

import type { Feature } from "../../feature.ts";
import { ComparisonCard } from "./comparison-card.tsx";
import { ExaminationWindow } from "./examination.tsx";
import { Examining } from "./examining.ts";
import "./appraisal.css";

export const appraisal = {
  state: Examining,
  hud: { windows: [ExaminationWindow, ComparisonCard] },
  items: {
    examine: (page, id) => () => {
      page.stateOf(Examining).subject.value = { id };
    },
  },
} satisfies Feature;

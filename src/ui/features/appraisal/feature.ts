import type { Feature } from "../../feature.ts";
import { ExaminationWindow } from "./examination.tsx";
import { Examining } from "./examining.ts";

export const appraisal = {
  state: Examining,
  hud: { windows: [ExaminationWindow] },
  items: {
    examine: (page, id) => () => {
      page.stateOf(Examining).subject.value = { id };
    },
  },
} satisfies Feature;

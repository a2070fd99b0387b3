import type { Feature } from "../../feature.ts";
import { SpellBar } from "./spell-bar.tsx";
import { SpellBarChoice } from "./spell-bar-choice.ts";
import "./casting.css";

/** The spell bars. Their keys are those of combat and of the shortcuts. */
export const casting = {
  state: SpellBarChoice,
  hud: { bars: [SpellBar] },
} satisfies Feature;

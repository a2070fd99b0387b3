import type { Feature } from "../../feature.ts";
import { Stocking } from "./stocking.ts";

/** Ammunition is made in a fight, as one of its moves. */
export const crafting: Feature = {
  tasks: [
    { name: "vitals", propose: (macro) => macro.stateOf(Stocking).propose("Critical") },
    { name: "crafting", propose: (macro) => macro.stateOf(Stocking).propose("Normal") },
    { name: "tidying", propose: (macro) => macro.stateOf(Stocking).propose("Idle") },
  ],
};

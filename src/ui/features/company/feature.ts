import type { Feature } from "../../feature.ts";
import { PEOPLE_GLYPH } from "./parts.tsx";
import "./company.css";

/** A window for the tabs of the features that are about other players. */
export const company = {
  windows: [
    {
      id: "company",
      title: "Company",
      glyph: PEOPLE_GLYPH,
      action: "fellowship",
      placement: { x: 0, y: 0.43, width: 25, height: 33 },
    },
  ],
} satisfies Feature;

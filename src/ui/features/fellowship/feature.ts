import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { Fellows } from "./fellows.tsx";
import { FellowshipTab } from "./fellowship.tsx";
import "./fellowship.css";

export const fellowship = {
  tabs: [{ window: "company", id: "fellowship", label: "Fellowship", Body: FellowshipTab }],
  hud: { vitals: [Fellows] },
  keys: { Windows: { fellowship: windowKey("Fellowship", ["F4"], "company", "fellowship") } },
  switches: {
    Company: {
      ignoreFellowshipRequests: "Ignore fellowship requests",
      acceptFellowships: "Accept fellowship requests without asking",
      shareExperience: "Share experience with fellows",
      shareLoot: "Share loot with fellows",
    },
  },
} satisfies Feature;

import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { AllegianceTab } from "./allegiance.tsx";

export const allegiance = {
  tabs: [{ window: "company", id: "allegiance", label: "Allegiance", Body: AllegianceTab }],
  keys: { Windows: { allegiance: windowKey("Allegiance", ["F3"], "company", "allegiance") } },
  switches: {
    Company: {
      ignoreAllegianceRequests: "Ignore allegiance requests",
      allegianceLogins: "Announce allegiance logins",
    },
  },
} satisfies Feature;

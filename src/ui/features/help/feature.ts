import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { Help } from "./help.tsx";
import { Reporting } from "./report.tsx";
import "./help.css";

export const help = {
  state: Reporting,
  windows: [
    {
      id: "help",
      title: "Help",
      glyph: { path: "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.1" },
      action: "help",
      placement: { x: 0.5, y: 0.3, width: 48 },
      Body: Help,
      inExplorer: true,
    },
  ],
  keys: { Windows: { help: windowKey("Help", ["F1"], "help") } },
} satisfies Feature;

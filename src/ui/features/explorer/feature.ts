import type { Feature } from "../../feature.ts";
import { GoToBox, Whereabouts } from "./go-to-box.tsx";
import "./explorer.css";

/** Flying over the world, with no character. */
export const explorer = {
  hud: { explorer: [Whereabouts, GoToBox] },
  explorerHelp: {
    Flying: {
      "Fly and turn": ["forward", "turnLeft", "back", "turnRight"],
      Sideways: ["strafeLeft", "strafeRight"],
      "Rise, sink": ["jump", "sink"],
      "Keep flying": ["autorun"],
      "Creep (hold)": ["walk"],
      "Faster or slower": "Wheel",
    },
    "Looking and finding": {
      "Look round": "Drag",
      "Look up, down": ["lookUp", "lookDown"],
      "Go to a place": ["chat"],
      "Hide the interface": ["hideInterface"],
      "Debug overlay": ["overlay"],
      "Close a window": "Escape",
    },
  },
} satisfies Feature;

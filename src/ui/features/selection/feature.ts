import type { Feature } from "../../feature.ts";
import { OBJECT_KEYS, SELECTING_KEYS } from "./keys.ts";
import { Marker, Target } from "./target.tsx";
import "./selection.css";

export const selection = {
  hud: { overWorld: [Marker], panels: [Target] },
  keys: { Objects: OBJECT_KEYS, Selection: SELECTING_KEYS },
  help: {
    Things: {
      Select: "Click",
      "Nearest or next on the radar": ["nearestBlip", "nextBlip"],
      "Nearest or next thing": ["nearestItem", "nextItem"],
      "Use or talk (double click)": ["use"],
      "Examine (right click)": ["examine"],
      "Pick up": ["pickUp"],
    },
    Fighting: { "Nearest or next monster": ["nearestMonster", "nextMonster"] },
  },
  escape: (game) => () => game.selection.select(undefined),
} satisfies Feature;

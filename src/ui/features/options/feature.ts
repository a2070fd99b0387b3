import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { CharacterOptions } from "./character-options.tsx";
import { GeneralOptions } from "./general-options.tsx";
import { KeyOptions } from "./key-options.tsx";
import "./options.css";

export const options = {
  windows: [
    {
      id: "options",
      title: "Options",
      glyph: "sliders",
      action: "options",
      placement: { x: 0.5, y: 0.3, width: 34, height: 36 },
      inExplorer: true,
    },
  ],
  tabs: [
    { window: "options", id: "general", label: "General", Body: GeneralOptions, inExplorer: true },
    { window: "options", id: "keys", label: "Keys", Body: KeyOptions, inExplorer: true },
    { window: "options", id: "character", label: "Character", Body: CharacterOptions },
  ],
  keys: { Windows: { options: windowKey("Options", ["F11"], "options") } },
  switches: {
    Interface: {
      vividTarget: "Mark the selection in the world",
      coordinates: "Show coordinates under the radar",
      spellDurations: "Show how long enchantments last",
      timestamps: "Show the time of each chat line",
      stayInChat: "Stay in chat after sending a line",
      lockInterface: "Lock the main screen's parts in place",
    },
    Items: {
      acceptGifts: "Accept items from other players",
      acceptLootPermits: "Accept leave to loot corpses",
      confirmCrafts: "Ask before any craft that may fail, not only a tinker",
      confirmRares: "Ask before using a rare gem",
    },
    "What others see": {
      showHelm: "Show your headgear",
      showCloak: "Show your cloak",
      deceive: "Try to deceive those who examine you",
      showBirth: "Show your date of birth",
      showAge: "Show your age",
      showDeaths: "Show your number of deaths",
      showTitleCount: "Show your number of titles",
      showChessRank: "Show your chess rank",
      showFishing: "Show your fishing skill",
    },
  },
} satisfies Feature;

import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { Components } from "./components.tsx";
import { BOOK_GLYPH, Spells } from "./spells.tsx";
import "./spellbook.css";

export const spellbook = {
  windows: [
    {
      id: "spellbook",
      title: "Spellbook",
      glyph: BOOK_GLYPH,
      action: "spells",
      placement: { x: 0.72, y: 0.25, width: 24.6, height: 37 },
    },
  ],
  tabs: [
    { window: "spellbook", id: "spells", label: "Spells", Body: Spells },
    { window: "spellbook", id: "components", label: "Components", Body: Components },
  ],
  keys: {
    Windows: {
      spells: windowKey("Spellbook", ["F5"], "spellbook", "spells"),
      components: windowKey("Spell components", ["F6"], "spellbook", "components"),
    },
  },
  help: { Windows: { "Spellbook, map": ["spells", "map"] } },
} satisfies Feature;

import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { ContainerWindow } from "./container.tsx";
import { InventoryWindow } from "./inventory.tsx";
import { INVENTORY_RULES } from "./item-rules.ts";
import { PACK_GLYPH } from "./packs.tsx";
import "./inventory.css";

export const inventory = {
  windows: [
    {
      id: "inventory",
      title: "Inventory",
      glyph: PACK_GLYPH,
      action: "inventory",
      placement: { x: 1, y: 0.5, width: 24.6, height: 43 },
      Body: InventoryWindow,
    },
  ],
  hud: { windows: [ContainerWindow] },
  keys: { Windows: { inventory: windowKey("Inventory", ["KeyI", "F12"], "inventory") } },
  help: { Windows: { Inventory: ["inventory"] } },
  items: INVENTORY_RULES,
} satisfies Feature;

import { isSalvageTool } from "../../../game/features/salvage/feature.ts";
import type { Feature } from "../../feature.ts";
import { SalvageWindow, Salvaging } from "./salvage.tsx";

export const salvage = {
  state: Salvaging,
  hud: { windows: [SalvageWindow] },
  items: {
    use({ page, game, object: { id, weenie } }) {
      if (!game.inventory.has(id) || !isSalvageTool(weenie)) return undefined;
      return () => {
        page.stateOf(Salvaging).isOpen.value = true;
      };
    },
  },
} satisfies Feature;

import type { Feature } from "../../feature.ts";
import { PluginPanels } from "./panels.ts";
import { PluginWindows } from "./plugin-windows.tsx";

export const plugins = {
  state: PluginPanels,
  hud: { windows: [PluginWindows] },
} satisfies Feature;

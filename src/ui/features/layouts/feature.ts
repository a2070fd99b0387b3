import type { Feature } from "../../feature.ts";
import { slash } from "./layouts.ts";
import { LayoutAtLogin } from "./offer.tsx";

export const layouts = { hud: { windows: [LayoutAtLogin] }, slash } satisfies Feature;

import type { Feature } from "../../feature.ts";
import { EnchantmentListing, Enchantments, EnchantmentWindow } from "./enchantments.tsx";
import "./enchantments.css";

export const enchantments = {
  state: EnchantmentListing,
  hud: { vitals: [Enchantments], windows: [EnchantmentWindow] },
} satisfies Feature;

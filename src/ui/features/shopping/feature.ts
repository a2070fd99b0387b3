import type { Feature } from "../../feature.ts";
import { VendorWindow } from "./vendor.tsx";
import "./shopping.css";

export const shopping = {
  hud: { windows: [VendorWindow] },
  items: { verbs: { vendor: "Shop with" } },
} satisfies Feature;

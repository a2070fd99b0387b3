import type { Feature } from "../../feature.ts";
import { windowKey } from "../../keys/actions.ts";
import { CrystalWindow } from "./crystal.tsx";
import { HouseTab, RentWarning } from "./house.tsx";
import "./housing.css";

export const housing = {
  tabs: [{ window: "company", id: "house", label: "House", Body: HouseTab }],
  hud: { vitals: [RentWarning], windows: [CrystalWindow] },
  keys: { Windows: { house: windowKey("House", ["Alt+KeyH"], "company", "house") } },
  help: { Windows: { House: ["house"] } },
  switches: { Interface: { noHouseEffects: "No flash at a house's barrier" } },
} satisfies Feature;

import type { Feature } from "../../feature.ts";
import { ContractsTab, TrackedContracts } from "./contracts.tsx";
import "./contracts.css";

export const contracts = {
  tabs: [{ window: "character", id: "contracts", label: "Contracts", Body: ContractsTab }],
  hud: { vitals: [TrackedContracts] },
} satisfies Feature;

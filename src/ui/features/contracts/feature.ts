import type { Feature } from "../../feature.ts";
import { ContractsTab } from "./contracts.tsx";
import "./contracts.css";

export const contracts = {
  tabs: [{ window: "character", id: "contracts", label: "Contracts", Body: ContractsTab }],
} satisfies Feature;

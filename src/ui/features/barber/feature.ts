import type { Feature } from "../../feature.ts";
import { BarberWindow } from "./barber.tsx";
import "./barber.css";

export const barber = { hud: { windows: [BarberWindow] } } satisfies Feature;

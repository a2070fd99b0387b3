import type { Seconds } from "../../geometry/scalar.ts";

/** In the largest unit that it fills, rounded up. */
export function briefly(time: Seconds): string {
  if (time === Infinity) return "";
  if (time > 5400) return `${Math.round(time / 3600)}h`;
  return time > 60 ? `${Math.ceil(time / 60)}m` : `${Math.ceil(time)}s`;
}

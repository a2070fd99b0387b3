import type { Seconds } from "../geometry/scalar.ts";
import type { Core } from "./core.ts";

export interface LinkQuality {
  readonly grade: "good" | "fair" | "poor";
  /** Undefined until it has been measured. */
  readonly roundTrip: Seconds | undefined;
  readonly silence: Seconds;
  /** The share of our datagrams that the server has asked for again, since the login. */
  readonly loss: number;
}

/** A sound server speaks every two seconds. */
const LIMITS = {
  good: { roundTrip: 0.25, silence: 3, loss: 0.02 },
  fair: { roundTrip: 0.6, silence: 6, loss: 0.1 },
} as const;

export function linkQualityOf({ link }: Core): LinkQuality {
  const { roundTrip, silence = 0, counters } = link;
  const loss = counters?.datagramsSent ? counters.resent / counters.datagramsSent : 0;
  const grade = (["good", "fair"] as const).find((name) => {
    const most = LIMITS[name];
    return (roundTrip ?? 0) <= most.roundTrip && silence <= most.silence && loss <= most.loss;
  });
  return { grade: grade ?? "poor", roundTrip, silence, loss };
}

import { totalOf, type Weights } from "./live-data.ts";

export const KILOBYTE = 1024;
/** In bytes a lap. */
export const STEEPEST_SLOPE = 8 * KILOBYTE;
/** A reconnection starts the game afresh, which would hide its leaks if every lap had one. */
export const LAPS_PER_CONNECTION = 5;
/** Laps in which caches fill and modules load. */
export const WARM_UP = 2;
export const FEWEST_LAPS = 2 * LAPS_PER_CONNECTION;
const MOST_SUSPECTS = 5;

/**
 * Which laps can be compared. What a game leaks goes at its end, and shows only within a connection.
 * What a reconnection leaks shows only across them. One line through all the laps would miss the first.
 */
const COMPARISONS = {
  // Each new game warms up too, in its first lap.
  "within a connection": (earlier: number, later: number): boolean =>
    earlier % LAPS_PER_CONNECTION > 0 &&
    Math.floor(earlier / LAPS_PER_CONNECTION) === Math.floor(later / LAPS_PER_CONNECTION),
  "across connections": (earlier: number, later: number): boolean =>
    (later - earlier) % LAPS_PER_CONNECTION === 0,
};

export interface Slope {
  readonly name: string;
  readonly bytesPerLap: number;
  readonly isLeak: boolean;
  /** The classes that grew fastest. */
  readonly suspects: readonly string[];
}

/** Theil and Sen's slope: the median of those between pairs, which an odd lap hardly moves. */
function slopeOf(bytes: readonly number[], isPair: (a: number, b: number) => boolean): number {
  const slopes: number[] = [];
  for (let earlier = 0; earlier < bytes.length; earlier++)
    for (let later = earlier + 1; later < bytes.length; later++)
      if (isPair(WARM_UP + earlier, WARM_UP + later))
        slopes.push((bytes[later] - bytes[earlier]) / (later - earlier));
  slopes.sort((a, b) => a - b);
  return (slopes[(slopes.length - 1) >> 1] + slopes[slopes.length >> 1]) / 2;
}

export function perLap(bytes: number): string {
  return `${(bytes / KILOBYTE).toFixed(1)} KB a lap`;
}

/** Of the live data at the end of each lap after the warm-up. Too few laps give none. */
export function slopesOf(laps: readonly Weights[]): Slope[] {
  if (WARM_UP + laps.length < FEWEST_LAPS) return [];
  return Object.entries(COMPARISONS).map(([name, isPair]) => {
    const bytesPerLap = slopeOf(laps.map(totalOf), isPair);
    const suspects = Object.keys(laps[laps.length - 1])
      .map((kind) => {
        const bytes = laps.map((weights) => weights[kind] ?? 0);
        return { kind, slope: slopeOf(bytes, isPair) };
      })
      .filter(({ slope }) => slope > 0)
      .sort((a, b) => b.slope - a.slope)
      .slice(0, MOST_SUSPECTS)
      .map(({ kind, slope }) => `${kind} ${perLap(slope)}`);
    return { name, bytesPerLap, isLeak: bytesPerLap > STEEPEST_SLOPE, suspects };
  });
}

export interface Result {
  name: string;
  value: number;
  unit: string;
  /** Null for a figure that is only reported. */
  target: number | null;
  met: boolean | null;
}

const rounded = (value: number): number => Number(value.toPrecision(4));

export function reported(name: string, value: number, unit: string): Result {
  return { name, value: rounded(value), unit, target: null, met: null };
}

export function atMost(name: string, value: number, unit: string, target: number): Result {
  return { ...reported(name, value, unit), target, met: value <= target };
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function atLeast(name: string, value: number, unit: string, target: number): Result {
  return { ...reported(name, value, unit), target, met: value >= target };
}

import type { Game } from "../../src/game/game.ts";

/** Counts of what could leak. `heap` is in bytes, after a collection. */
export type Census = Readonly<Record<string, number> & { heap: number }>;

export const HEAP_TOLERANCE = 0.05;

export function countGame({ objects, world, events }: Game): Record<string, number> {
  const landblocks = [...world.landblocks.values()];
  return {
    objects: objects.all.length,
    landblocks: world.terrain.size,
    cells: landblocks.reduce((sum, { cells }) => sum + cells.length, 0),
    listeners: events.listenerCount,
  };
}

/** A line for each count that has grown since `first`. */
export function growthSince(first: Census, now: Census): string[] {
  const allowed = { ...first, heap: first.heap * (1 + HEAP_TOLERANCE) };
  return Object.entries(allowed)
    .filter(([name, most]) => now[name] > most)
    .map(([name]) => `${name} rose from ${first[name]} to ${now[name]}`);
}

export function describe({ heap, ...counts }: Census): string {
  const others = Object.entries(counts).map(([name, count]) => `${name} ${count}`);
  return [`heap ${(heap / 2 ** 20).toFixed(1)} MB`, ...others].join(", ");
}

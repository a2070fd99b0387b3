// What the page and the bot both do from inside.
import type { Game } from "../../src/game/game.ts";

/** Counts of what could leak. */
export type Census = Readonly<Record<string, number>>;

const planted: unknown[] = [];

export function countGame({ objects, world, events }: Game): Census {
  const landblocks = [...world.landblocks.values()];
  return {
    objects: objects.known.length,
    landblocks: world.terrain.size,
    cells: landblocks.reduce((sum, { cells }) => sum + cells.length, 0),
    listeners: events.listenerCount,
  };
}

/** A line for each count that has grown since `first`. */
export function growthSince(first: Census, now: Census): string[] {
  return Object.keys(first)
    .filter((name) => now[name] > first[name])
    .map((name) => `${name} rose from ${first[name]} to ${now[name]}`);
}

export function describe(census: Census): string {
  return Object.entries(census)
    .map(([name, count]) => `${name} ${count}`)
    .join(", ");
}

/** Whether it still has any object that has left its view. */
export function remembersAny({ objects }: Game): boolean {
  return objects.known.length > objects.all.length;
}

export function isCarrying({ objects, inventory }: Game, name: string): boolean {
  return objects.all.some(({ id, weenie }) => weenie.name === name && inventory.has(id));
}

/** Keeps so many bytes for good: half on the heap, and half in a buffer. */
export function plantLeak(bytes: number): void {
  const doubles = Math.round(bytes / 2 / Float64Array.BYTES_PER_ELEMENT);
  planted.push(Array.from({ length: doubles }, Math.random), new Float64Array(doubles));
}

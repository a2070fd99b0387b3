import { type Position, placeOf } from "../src/geometry/position.ts";
import { denseSpots } from "../src/sandbox/content/dense/places.ts";
import { spots } from "../src/sandbox/content/places.ts";
import { type BenchTab, reenter, withDenseTab } from "./bench-tab.ts";
import type { Entry } from "./page/entering.ts";
import { atMost, median, type Result, reported } from "./result.ts";

const TRIALS = 3;

const DESTINATIONS = {
  "the Barrow": spots.dungeon,
  "the 4,200-cell landblock": denseSpots.labyrinth,
  "its longest view": denseSpots.labyrinthCrossing,
};

/** From a login in another dungeon, which leaves the loader idle and its caches cold. */
async function enter(tab: BenchTab, to: Position): Promise<Entry> {
  await tab.teleport(spots.undercroft);
  await reenter(tab);
  await tab.call("settle");
  return tab.call("timeEntry", placeOf(to));
}

function typical(entries: readonly Entry[], figure: keyof Entry): number {
  return median(entries.map((entry) => entry[figure]));
}

function describe(name: string, entries: readonly Entry[]): Result[] {
  const row = (what: string, figure: keyof Entry, unit: string): Result =>
    reported(`entering ${name}: ${what}`, typical(entries, figure), unit);
  return [
    row("rooms waited for", "roomsAtFirst", "rooms"),
    row("they have loaded", "ready", "ms"),
    row("control and picture", "entered", "ms"),
    row("rooms in all", "roomsAtLast", "rooms"),
    row("all have loaded", "whole", "ms"),
    row("longest frame after", "longestFrame", "ms"),
  ];
}

export default function measure(): Promise<Result[]> {
  return withDenseTab(async (tab) => {
    const trips = Object.entries(DESTINATIONS).map(([name, to]) => ({
      name,
      to,
      entries: [] as Entry[],
    }));
    // By turns, so that a busy spell of the machine slows them all alike.
    for (let trial = 0; trial < TRIALS; trial++) {
      for (const { to, entries } of trips) entries.push(await enter(tab, to));
    }
    const [barrow, ...others] = trips;
    const ratios = others.map(({ name, entries }) => {
      const ratio = typical(entries, "entered") / typical(barrow.entries, "entered");
      return atMost(`entering ${name}, against the Barrow`, ratio, "times", 1.5);
    });
    return [...trips.flatMap(({ name, entries }) => describe(name, entries)), ...ratios];
  });
}

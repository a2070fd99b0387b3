import { POPULATION, type Population } from "./population.ts";

/** `dense` has retail's size and shapes, for benchmarks. `miniature` has only its shapes, for tests. */
export type Preset = "standard" | "dense" | "miniature";

export async function populationOf(preset: Preset = "standard"): Promise<Population> {
  // Thousands of spells would slow every start.
  return preset === "standard"
    ? POPULATION
    : (await import("./dense/population.ts")).DENSE_POPULATION;
}

import type { Place } from "../../geometry/position.ts";
import { CLASSES } from "./objects/classes.ts";
import { instances } from "./objects/instances.ts";
import type { Instance, Weenie } from "./objects/weenie.ts";
import { places } from "./places.ts";
import { SPELLS, type Spell } from "./tables/spells.ts";

/** What a server knows of a preset, besides its DAT files. */
export interface Population {
  readonly classes: readonly Weenie[];
  readonly instances: readonly Instance[];
  readonly spells: readonly Spell[];
  readonly places: typeof places & Readonly<Record<string, Place>>;
}

export const POPULATION: Population = { classes: CLASSES, instances, spells: SPELLS, places };

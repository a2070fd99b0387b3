import { writeArchive } from "../../dat/archive/write-archive.ts";
import type { ArchiveName } from "../../dat/record-source.ts";
import { addSites } from "./compile/sites.ts";
import { COURSE } from "./course/course.ts";
import { cityBlocks } from "./dense/city.ts";
import { maze } from "./dense/maze.ts";
import { PLATEAU } from "./dense/plateau.ts";
import { BARROW } from "./dungeons/barrow.ts";
import { UNDERCROFT } from "./dungeons/undercroft.ts";
import { addInhabitants } from "./inhabitants.ts";
import type { Country } from "./land/country.ts";
import { countryside } from "./land/countryside.ts";
import { addRegion } from "./land/region.ts";
import { addTerrain } from "./land/terrain.ts";
import { VALE } from "./land/vale.ts";
import { RecordSet } from "./record-set.ts";
import type { Site } from "./site.ts";
import { addTables } from "./tables/add-tables.ts";
import { TOWN } from "./town/town.ts";

export interface GenerateOptions {
  /** `dense` adds a city and a maze for benchmarks, far from everything else. */
  readonly preset?: "standard" | "dense";
  /** Called as each step begins, with the fraction of the steps that are done. */
  readonly onProgress?: (fraction: number, step: string) => void;
}

interface World {
  readonly countries: readonly Country[];
  readonly sites: readonly Site[];
}

function worldFor({ preset }: GenerateOptions): World {
  const sites = [TOWN, ...countryside(), COURSE, BARROW, UNDERCROFT];
  if (preset !== "dense") return { countries: [VALE], sites };
  return { countries: [VALE, PLATEAU], sites: [...sites, ...cityBlocks(), maze()] };
}

/** The four DAT files' contents. The same preset always gives the same bytes. */
export function generateArchives(options: GenerateOptions = {}): Record<ArchiveName, Uint8Array> {
  const { countries, sites } = worldFor(options);
  const records = new RecordSet();
  const settled = new Set(sites.map((site) => site.landblock));
  const steps: Record<string, () => void> = {
    "Painting the ground and the sky": () => addRegion(records),
    "Raising the land": () => addTerrain(records, countries, settled),
    "Building houses and dungeons": () => addSites(records, sites),
    "Teaching people to walk": () => addInhabitants(records),
    "Writing the rules": () => addTables(records),
  };
  Object.entries(steps).forEach(([name, step], done, all) => {
    options.onProgress?.(done / all.length, name);
    step();
  });
  const archive = (name: ArchiveName): Uint8Array => writeArchive(name, records.archives[name]);
  return {
    portal: archive("portal"),
    cell: archive("cell"),
    language: archive("language"),
    highres: archive("highres"),
  };
}

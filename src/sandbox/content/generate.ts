import { writeArchive } from "../../dat/archive/write-archive.ts";
import type { ArchiveName } from "../../dat/record-source.ts";
import { addSites } from "./compile/sites.ts";
import { COURSE } from "./course/course.ts";
import { type Additions, denseAdditions } from "./dense/additions.ts";
import { SCALES } from "./dense/scale.ts";
import { BARROW } from "./dungeons/barrow.ts";
import { UNDERCROFT } from "./dungeons/undercroft.ts";
import { addInhabitants } from "./inhabitants.ts";
import { countryside } from "./land/countryside.ts";
import { ESTATE } from "./land/estate.ts";
import { addRegion } from "./land/region.ts";
import { addTerrain } from "./land/terrain.ts";
import { VALE } from "./land/vale.ts";
import { latePatches } from "./late-patches.ts";
import type { Preset } from "./presets.ts";
import { RecordSet } from "./record-set.ts";
import { addTables } from "./tables/add-tables.ts";
import { SPELLS } from "./tables/spells.ts";
import { TOWN } from "./town/town.ts";

export interface GenerateOptions {
  readonly preset?: Preset;
  /** Called as each step begins, with the fraction of the steps that are done. */
  readonly onProgress?: (fraction: number, step: string) => void;
}

const NOTHING_MORE: Additions = { countries: [], sites: [], spells: [], steps: {} };

/** The four DAT files' contents. The same preset always gives the same bytes. */
export function generateArchives({
  preset = "standard",
  onProgress,
}: GenerateOptions = {}): Record<ArchiveName, Uint8Array> {
  const more = preset === "standard" ? NOTHING_MORE : denseAdditions(SCALES[preset]);
  const sites = [TOWN, ...countryside(), COURSE, BARROW, UNDERCROFT, ESTATE, ...more.sites];
  const records = new RecordSet();
  const settled = new Set(sites.map((site) => site.landblock));
  const steps: Additions["steps"] = {
    "Painting the ground and the sky": addRegion,
    "Raising the land": () => addTerrain(records, [VALE, ...more.countries], settled),
    "Building houses and dungeons": () => addSites(records, sites),
    "Teaching people to walk": addInhabitants,
    "Writing the rules": () => addTables(records, [...SPELLS, ...more.spells]),
    ...more.steps,
  };
  Object.entries(steps).forEach(([name, step], done, all) => {
    onProgress?.(done / all.length, name);
    step(records);
  });
  const archive = (name: ArchiveName): Uint8Array =>
    writeArchive(name, records.archives[name], latePatches(name, records.archives[name].keys()));
  return {
    portal: archive("portal"),
    cell: archive("cell"),
    language: archive("language"),
    highres: archive("highres"),
  };
}

import { hex } from "../common/hex.ts";
import type { Archive } from "../dat/archive/archive.ts";
import type { ArchiveName } from "../dat/record-source.ts";
import { RECORD_KINDS, recordTypeOf } from "../dat/record-types.ts";
import { type DecodedRecord, survey } from "../dat/survey.ts";
import { isSetupId } from "../world/model.ts";
import { type Check, type Inspection, Problems } from "./check.ts";
import { referencesOf, type Target } from "./references.ts";

/** The ids that each archive has. */
export type Contents = ReadonlyMap<ArchiveName, ReadonlySet<number>>;

function exists(contents: Contents, target: Target, id: number): boolean {
  if (target === "model") return exists(contents, isSetupId(id) ? "Setup" : "GfxObj", id);
  const has = (archive: ArchiveName): boolean =>
    contents.get(archive)?.has(id) === true && recordTypeOf(archive, id) === target;
  return has(RECORD_KINDS[target].archive) || has("highres");
}

export class ReferenceCheck implements Inspection {
  readonly #contents: Contents;
  readonly #problems = new Problems();
  /** One absent record may be named by thousands, and is one problem. */
  readonly #absent = new Set<number>();
  #followed = 0;

  constructor(contents: Contents) {
    this.#contents = contents;
  }

  add(record: DecodedRecord): void {
    for (const [target, ids] of referencesOf(record)) {
      for (const id of ids) if (id) this.#follow(record, target, id);
    }
  }

  #follow(from: DecodedRecord, target: Target, id: number): void {
    this.#followed++;
    if (exists(this.#contents, target, id) || this.#absent.has(id)) return;
    this.#absent.add(id);
    this.#problems.add(
      `${from.type} ${hex(from.id)} names ${target} ${hex(id)}, which is not there`,
    );
  }

  finish(): Check {
    const summary = `${this.#followed} followed, ${this.#problems.count} records absent`;
    return this.#problems.toCheck("references", summary);
  }
}

/** Decodes every record and shows it to each inspection, in one pass. Rejects if a directory is damaged. */
export async function checkRecords(
  archives: readonly Archive[],
  contents: Contents,
  inspections: readonly Inspection[],
  onProgress: (fraction: number) => void,
): Promise<Check[]> {
  const problems = new Problems();
  const counts = { decoded: 0, skipped: 0, failed: 0 };
  const totalSize = archives.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const archive of archives) {
    // A portal record takes far longer than a cell, so each counts for its share of its file.
    const share = archive.size / totalSize / (contents.get(archive.name)?.size ?? 1);
    await survey(archive, (record) => {
      counts[record.outcome]++;
      if (record.outcome === "failed") problems.add(record.error.message);
      if (record.outcome === "decoded")
        for (const inspection of inspections) inspection.add(record, archive.name);
      done += share;
      onProgress(done);
    });
  }
  const { decoded, skipped, failed } = counts;
  const summary = `${decoded} decoded, ${skipped} of types that acdream does not use, ${failed} failed`;
  const found = await Promise.all(inspections.map((inspection) => inspection.finish()));
  return [problems.toCheck("records", summary), ...found];
}

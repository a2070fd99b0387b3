import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";

const folder = join(import.meta.dirname, "../../../shared/conformance");

/** The path of a file made by other software, such as `conformancePath("dat", "expected.jsonl")`. */
export const conformancePath = (...parts) => join(folder, ...parts);

const present = existsSync(folder);
if (!present) console.warn(`Skipping the conformance tests: there is no ${folder}`);

/** A suite that is skipped without the data. Its body still runs, so read files in tests or hooks. */
export const describeConformance = describe.skipIf(!present);

import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { moveHome } from "../test/support/global-setup.ts";
import type { Result } from "./result.ts";

const SUFFIX = ".bench.ts";

function describe({ name, value, unit, target, met }: Result): string {
  const verdict = target === null ? "" : `  (target ${target}: ${met ? "met" : "MISSED"})`;
  return `${name.padEnd(64)} ${value.toLocaleString("en")} ${unit}${verdict}`;
}

/** Code that V8 has compiled for one benchmark's objects can be half as fast for the next one's. */
async function measureAlone(name: string): Promise<Result[]> {
  const child = fork(join(import.meta.dirname, "measure.ts"), [`./${name}${SUFFIX}`]);
  let results: Result[] | undefined;
  child.on("message", (message: Result[]) => {
    results = message;
  });
  await once(child, "close");
  if (!results) throw new Error(`The ${name} benchmark failed.`);
  return results;
}

const { values, positionals } = parseArgs({
  options: { json: { type: "boolean" } },
  allowPositionals: true,
});
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark named "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(1);
}

moveHome();
const results: Result[] = [];
for (const name of positionals.length > 0 ? positionals : known) {
  for (const result of await measureAlone(name)) {
    results.push(result);
    if (!values.json) console.log(describe(result));
  }
}
if (values.json) console.log(JSON.stringify(results, null, 2));

import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import moveHome from "../test/support/global-setup.ts";
import type { Result } from "./result.ts";

const SUFFIX = ".bench.ts";

function describe({ name, value, unit, target, met, reason }: Result): string {
  const verdict = target === null ? "" : `  (target ${target}: ${met ? "met" : "MISSED"})`;
  const line = `${name.padEnd(64)} ${value.toLocaleString("en")} ${unit}${verdict}`;
  return reason ? `${line}\n  ${reason}` : line;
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
  const { default: measure } = await import(`./${name}${SUFFIX}`);
  for (const result of await measure()) {
    results.push(result);
    if (!values.json) console.log(describe(result));
  }
}
if (values.json) console.log(JSON.stringify(results, null, 2));

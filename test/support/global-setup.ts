import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { WITH_TYPESCRIPT } from "./node-flags.ts";

const SOURCE = new URL("../../src/node/sandbox/dat-files.ts", import.meta.url);
const BUILT = new URL("../../dist/node/sandbox/dat-files.js", import.meta.url);
/** A run of fewer files may need no sandbox, and should not wait for one. */
const MANY_FILES = 8;

function generate(module, preset) {
  const script = `(await import(${JSON.stringify(module)})).sandboxDatDir({ preset: "${preset}" })`;
  const flags = [...WITH_TYPESCRIPT, "--max-semi-space-size=64", "--input-type=module"];
  return promisify(execFile)(process.execPath, [...flags, "--eval", script]);
}

/** Otherwise every worker would find the cache empty, and all would generate the same files. */
function generateAhead({ config, state }) {
  if (state.getPaths().length < MANY_FILES) return;
  // The built command has a cache of its own, as its code differs.
  const isBuiltUsed = config.mode !== "quick" && existsSync(BUILT);
  return Promise.all([
    generate(SOURCE, "standard"),
    state.getPaths().some((path) => /dense|retail/.test(path)) && generate(SOURCE, "miniature"),
    isBuiltUsed && generate(BUILT, "standard"),
  ]);
}

/**
 * Moves what acdream stores out of the user's folders. The sandbox is generated there, and later
 * runs of the same generator find it cached. Nothing else is kept.
 */
export function moveHome() {
  const home = join(import.meta.dirname, "../../node_modules/.cache/acdream");
  mkdirSync(home, { recursive: true });
  for (const name of readdirSync(home)) {
    if (name !== "cache") rmSync(join(home, name), { recursive: true, force: true });
  }
  process.env.ACDREAM_HOME = home;
}

export default async function setup({ vitest }) {
  moveHome();
  await generateAhead(vitest);
}

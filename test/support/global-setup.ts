import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

/**
 * Moves what acdream stores out of the user's folders. The first test to need the sandbox generates
 * it there; the others, and later runs of the same generator, find it cached. Nothing else is kept.
 */
export default function setup() {
  const home = join(import.meta.dirname, "../../node_modules/.cache/acdream");
  mkdirSync(home, { recursive: true });
  for (const name of readdirSync(home)) {
    if (name !== "cache") rmSync(join(home, name), { recursive: true, force: true });
  }
  process.env.ACDREAM_HOME = home;
}

import { join } from "node:path";

/**
 * Moves what acdream stores out of the user's folders. The first test to need the sandbox generates
 * it there; the others, and later runs of the same generator, find it cached.
 */
export default function setup() {
  process.env.ACDREAM_HOME = join(import.meta.dirname, "../../node_modules/.cache/acdream");
}

// A hook for Node's loader, which lets it import our TypeScript. Lines keep their numbers.
// It is quicker than tsx, and so is the code that it gives: tsx renames each closure as it is made.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);
const { version } = require("sucrase/package.json");
const CACHE = join(import.meta.dirname, `../../node_modules/.cache/stripped-${version}`);
const OPTIONS = { transforms: ["typescript"], disableESTransforms: true, keepUnusedImports: true };

mkdirSync(CACHE, { recursive: true });

export function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const source = readFileSync(new URL(url), "utf8");
  const cached = join(CACHE, createHash("sha1").update(source).digest("hex"));
  if (!existsSync(cached)) {
    const { code } = require("sucrase").transform(source, { ...OPTIONS, filePath: url });
    require("write-file-atomic").sync(cached, code, { fsync: false });
  }
  return { format: "module", source: readFileSync(cached, "utf8"), shortCircuit: true };
}

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** Static or dynamic, but not of types alone. */
const RELATIVE_IMPORT = /(?:^(?:import|export)\s(?!type\b)[^;]*?\bfrom |\bimport\()"(\.[^"]+)"/gm;
const FINGERPRINT_DIGITS = 16;

/** Changes whenever a module, or any of ours that it imports however indirectly, changes. */
export function fingerprintCode(moduleUrl: string): string {
  const hash = createHash("sha256");
  const modules = new Set([moduleUrl]);
  // A set's iterator also visits what is added on the way.
  for (const url of modules) {
    const source = readFileSync(new URL(url), "utf8");
    hash.update(source);
    for (const [, path] of source.matchAll(RELATIVE_IMPORT)) modules.add(new URL(path, url).href);
  }
  return hash.digest("hex").slice(0, FINGERPRINT_DIGITS);
}

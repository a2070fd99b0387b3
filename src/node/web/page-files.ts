import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** The same path from `src/` as from `dist/`. */
export const BUILT_PAGE = fileURLToPath(new URL("../../../dist/page", import.meta.url));

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  // Were a login form ever submitted without its script, the password would land in the URL.
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** They let the page load and reach nothing but its own site, and what `allowances` add. */
export function pageHeaders(...allowances: string[]): Map<string, string> {
  return new Map([
    ["Content-Security-Policy", [...POLICY, ...allowances].join("; ")],
    ["Cross-Origin-Embedder-Policy", "require-corp"],
    ["Cross-Origin-Opener-Policy", "same-origin"],
    ["Cross-Origin-Resource-Policy", "same-origin"],
    ["Referrer-Policy", "same-origin"],
    ["X-Content-Type-Options", "nosniff"],
    ["Cache-Control", "no-cache"],
  ]);
}

export function requireBuiltPage(pageDir: string): void {
  if (!existsSync(join(pageDir, "index.html"))) {
    throw new Error(`The page is missing from ${pageDir}. Build it with "npm run build".`);
  }
}

/** A request's path is looked up in a table made now; it never reaches the file system. */
export function pageFiles(pageDir: string): RequestListener {
  return sirv(pageDir, { etag: true });
}

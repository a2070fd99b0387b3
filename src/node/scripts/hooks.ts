// Node's module hooks, which run on a thread of their own.
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { SCRIPT_NAME } from "./script-name.ts";
import { transpile } from "./transpile.ts";

/** A script needs no installation of its own, and must share this one's bots and classes. */
const OWN_MODULES = new Map([
  ["acdream", "../index"],
  ["acdream/sandbox", "../sandbox"],
  ["acdream/dat", "../../dat/index"],
  ["acdream/protocol", "../../protocol/index"],
]);

/** The script, and what it imports by a relative path. They are ES modules wherever they lie. */
const scriptFiles = new Set<string>();

export const initialize: InitializeHook<string> = (scriptUrl) => {
  scriptFiles.add(scriptUrl);
};

export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  const own = OWN_MODULES.get(specifier);
  if (own)
    return nextResolve(new URL(own + extname(import.meta.url), import.meta.url).href, context);
  const found = await nextResolve(specifier, context);
  if (specifier.startsWith(".") && scriptFiles.has(context.parentURL ?? ""))
    scriptFiles.add(found.url);
  return found;
};

export const load: LoadHook = async (url, context, nextLoad) => {
  if (!scriptFiles.has(url) || !SCRIPT_NAME.test(url)) return nextLoad(url, context);
  const source = await transpile(fileURLToPath(url));
  return { format: "module", source, shortCircuit: true };
};

import * as acdream from "../../bot/index.ts";
import { type PluginModule, THE_PACKAGE } from "../../launch/plugins.ts";

/** A module made from text can reach the page's own code only through a global. */
const HANDOVER = "acdream package";
Object.assign(globalThis, { [Symbol.for(HANDOVER)]: acdream });

function urlOf(code: string): string {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

const PACKAGE_URL = urlOf(
  `export const { ${Object.keys(acdream)} } = globalThis[Symbol.for("${HANDOVER}")];`,
);

/** What stack traces and the developer tools call the module. */
function labelOf({ path }: PluginModule): string {
  return `plugins/${encodeURI(path)}`;
}

/** Runs a plugin's modules afresh, and gives its default export. */
export async function importPlugin(modules: readonly PluginModule[]): Promise<acdream.ScriptMain> {
  const urls: string[] = [];
  const spell = (piece: string | number): string =>
    typeof piece === "string" ? piece : `"${piece === THE_PACKAGE ? PACKAGE_URL : urls[piece]}"`;
  for (const module of modules) {
    urls.push(urlOf(`${module.pieces.map(spell).join("")}\n//# sourceURL=${labelOf(module)}`));
  }
  try {
    const { default: main } = await import(/* @vite-ignore */ urls[urls.length - 1]);
    if (typeof main === "function") return main;
    throw new Error("It has no function as its default export.");
  } finally {
    for (const url of urls) URL.revokeObjectURL(url);
  }
}

/** The file and line at which an error left these modules, if it passed through them. */
export function placeOfFault(error: unknown, modules: readonly PluginModule[]): string | undefined {
  const frames = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  for (const frame of frames) {
    for (const module of modules) {
      const [, after] = frame.split(`${labelOf(module)}:`);
      if (after) return `${module.path}:${Number.parseInt(after, 10)}`;
    }
  }
  return undefined;
}

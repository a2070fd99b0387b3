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

/** One loading of a plugin's modules, which can tell whether a fault lies in them. */
export class PluginModules {
  readonly #modules: readonly PluginModule[];
  readonly #urls: string[] = [];

  constructor(modules: readonly PluginModule[]) {
    this.#modules = modules;
  }

  /** Runs them, and gives the plugin's default export. */
  async load(): Promise<acdream.ScriptMain> {
    const urls = this.#urls;
    const spell = (piece: string | number): string =>
      typeof piece === "string" ? piece : `"${piece === THE_PACKAGE ? PACKAGE_URL : urls[piece]}"`;
    for (const module of this.#modules) {
      urls.push(urlOf(`${module.pieces.map(spell).join("")}\n//# sourceURL=${labelOf(module)}`));
    }
    try {
      const { default: main } = await import(/* @vite-ignore */ urls[urls.length - 1]);
      if (typeof main === "function") return main;
      throw new Error("It has no function as its default export.");
    } catch (error) {
      throw this.#asMissingExport(error) ?? error;
    } finally {
      for (const url of urls) URL.revokeObjectURL(url);
    }
  }

  /** The file and line at which an error left them, if it passed through them. */
  placeOfError(error: unknown): string | undefined {
    const frames = error instanceof Error ? (error.stack ?? "").split("\n") : [];
    for (const frame of frames) {
      for (const module of this.#modules) {
        const [, after] = frame.split(`${labelOf(module)}:`);
        if (after) return `${module.path}:${Number.parseInt(after, 10)}`;
      }
    }
    return undefined;
  }

  /** What is thrown need not be an Error, and then only its event says where it came from. */
  placeOfEvent({ error, filename, lineno }: ErrorEvent): string | undefined {
    const module = this.#modules.find(
      (each, index) => filename === this.#urls[index] || filename.endsWith(labelOf(each)),
    );
    return this.placeOfError(error) ?? (module && `${module.path}:${lineno}`);
  }

  /** A browser names neither the file nor the line that imports what does not exist. */
  #asMissingExport(error: unknown): SyntaxError | undefined {
    const message = error instanceof SyntaxError ? error.message : "";
    const [, name] = /export named:? '?([\w$]+)/.exec(message) ?? [];
    const source = message.includes(PACKAGE_URL)
      ? THE_PACKAGE
      : this.#urls.findIndex((url) => message.includes(url));
    if (!name) return undefined;
    for (const { path, pieces } of this.#modules) {
      const at = pieces.findIndex(
        (piece, index) =>
          piece === source && (name === "default" || String(pieces[index - 1]).includes(name)),
      );
      if (at < 0) continue;
      const line = pieces.slice(0, at).join("").split("\n").length;
      const exporter = this.#modules[source]?.path ?? "In a plugin, acdream";
      return new SyntaxError(`${path}:${line}: ${exporter} has no export named "${name}".`);
    }
    return undefined;
  }
}

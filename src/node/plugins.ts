// Reads the plugins folder for the page, which can import only what it is handed.
import { existsSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { messageOf } from "../common/errors.ts";
import {
  type PluginFolder,
  type PluginModule,
  type PluginSource,
  THE_PACKAGE,
} from "../launch/plugins.ts";
import { dataFolder } from "./home.ts";
import { SCRIPT_NAME } from "./scripts/script-name.ts";

const INDEXES = ["index.ts", "index.js", "index.mts", "index.mjs"];
/** An import or export statement at the start of a line, up to its path; and that path. */
const IMPORT =
  /^([ \t]*(?:import|export)\b[\s\w$,{}*]*?\bfrom\s*|[ \t]*import\s*)["']([^"'\n]+)["']/m;

/** Each script in it is a plugin, as is each folder with an index. A leading _ or . leaves one out. */
export async function readPlugins(path = join(dataFolder(), "plugins")): Promise<PluginFolder> {
  await mkdir(path, { recursive: true });
  const names = (await readdir(path)).filter((name) => !/^[_.]/.test(name)).sort();
  const plugins = names.flatMap((name) => {
    const entry = SCRIPT_NAME.test(name)
      ? join(path, name)
      : INDEXES.map((index) => join(path, name, index)).find((file) => existsSync(file));
    return entry ? readPlugin(path, name.replace(SCRIPT_NAME, ""), entry) : [];
  });
  return { path, plugins: await Promise.all(plugins) };
}

async function readPlugin(folder: string, name: string, entry: string): Promise<PluginSource> {
  // Most starts find no plugin, and need not load the compiler.
  const { transpile } = await import("./scripts/transpile.ts");
  const modules: PluginModule[] = [];

  async function add(file: string, importers: readonly string[]): Promise<number> {
    const path = relative(folder, file).replaceAll("\\", "/");
    if (importers.includes(path))
      throw new Error(`${path} imports itself, by way of ${importers.at(-1)}.`);
    const known = modules.findIndex((module) => module.path === path);
    if (known >= 0) return known;
    // Splitting gives text, then the start of a statement and its path, and so on in threes.
    const pieces: (string | number)[] = (await transpile(file, path)).split(IMPORT);
    for (let at = 2; at < pieces.length; at += 3) {
      const wanted = pieces[at] as string;
      pieces[at] =
        wanted === "acdream"
          ? THE_PACKAGE
          : await add(locate(wanted, file, path), [...importers, path]);
    }
    return modules.push({ path, pieces }) - 1;
  }

  return add(entry, []).then(
    () => ({ name, modules }),
    (error) => ({ name, problem: messageOf(error) }),
  );
}

function locate(wanted: string, importer: string, path: string): string {
  if (!wanted.startsWith(".")) {
    throw new Error(
      `${path} imports "${wanted}". A plugin can import only "acdream" and files of its own.`,
    );
  }
  const file = resolve(dirname(importer), wanted);
  const found = [file, file.replace(/js$/, "ts")].find(
    (each) => SCRIPT_NAME.test(each) && existsSync(each),
  );
  if (found) return found;
  throw new Error(`${path} imports "${wanted}", and there is no such script.`);
}

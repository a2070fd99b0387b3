import { realpath, stat } from "node:fs/promises";
import { register } from "node:module";
import { extname, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { format } from "node:util";
import type { ScriptMain } from "../../bot/script.ts";
import { SCRIPT_NAME } from "./script-name.ts";

const OWN_FOLDER = new URL("../../", import.meta.url).href;

/** Gives the script's real path, or throws saying why it cannot be run. */
export async function findScript(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`Cannot run ${path}. There is no such file.`);
  if (!SCRIPT_NAME.test(path))
    throw new Error(`Cannot run ${path}. A script's name ends in .ts or .js.`);
  return realpath(path);
}

/** Runs its top level. Gives its default export, which a plain program lacks. */
export async function loadScript(path: string): Promise<ScriptMain | undefined> {
  const url = pathToFileURL(path).href;
  register(`./hooks${extname(import.meta.url)}`, import.meta.url, { data: url });
  const { default: main } = await import(url);
  if (main === undefined || typeof main === "function") return main;
  throw new TypeError("A script's default export must be a function, which is given the bot.");
}

/** One line: the script's own line at fault, if the stack has one, and the message. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return format(error).replace(/\s*\n\s*/g, " ");
  const frames = [...(error.stack ?? "").matchAll(/^ +at .*?(file:\/\/\S+):(\d+):\d+\)?$/gm)];
  const frame = frames.find(
    ([, url]) => !url.startsWith(OWN_FOLDER) && !url.includes("/node_modules/"),
  );
  const where = frame ? `${relative(".", fileURLToPath(frame[1]))}:${frame[2]}: ` : "";
  return where + error.message.replace(/\s*\n\s*/g, " ");
}

import { join, resolve } from "node:path";
import envPaths from "env-paths";

function folderFor(kind: "cache" | "data", withinHome: string): string {
  const home = process.env.ACDREAM_HOME;
  return home ? resolve(home, withinHome) : envPaths("acdream", { suffix: "" })[kind];
}

/** The folder for what acdream can make again. */
export function cacheFolder(): string {
  return folderFor("cache", "cache");
}

/** The folder for what is the player's own. */
export function dataFolder(): string {
  return folderFor("data", ".");
}

/** The sandbox's characters. */
export function characterFolder(): string {
  return join(dataFolder(), "characters");
}

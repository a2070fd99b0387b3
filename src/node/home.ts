import { resolve } from "node:path";
import envPaths from "env-paths";

/** The folder for what acdream can make again. */
export function cacheFolder(): string {
  const home = process.env.ACDREAM_HOME;
  return home ? resolve(home, "cache") : envPaths("acdream", { suffix: "" }).cache;
}

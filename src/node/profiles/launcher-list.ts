import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathsIn, windowsDrives } from "./windows-drives.ts";

/** Below a user's roaming application data. */
const LAUNCHER_LIST = "ThwargLauncher/Servers/UserServerList.xml";

export async function findLauncherList(): Promise<string | undefined> {
  const drives = process.platform === "win32" ? [] : await windowsDrives();
  const users = await Promise.all(drives.map((drive) => pathsIn(join(drive, "users"))));
  const roaming = users.flat().map((user) => join(user, "AppData", "Roaming"));
  return [process.env.APPDATA || [], ...roaming]
    .flat()
    .map((folder) => join(folder, LAUNCHER_LIST))
    .find(existsSync);
}

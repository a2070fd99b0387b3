import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where Lutris, Bottles, PlayOnLinux, CrossOver and Whisky keep their Wine prefixes. */
const PREFIX_SHELVES = [
  "Games",
  ".local/share/wineprefixes",
  ".local/share/bottles/bottles",
  ".var/app/com.usebottles.bottles/data/bottles/bottles",
  ".PlayOnLinux/wineprefix",
  "Library/Application Support/CrossOver/Bottles",
  "Library/Containers/com.isaacmarovitz.Whisky/Bottles",
];

/** The paths of all that is in a folder, or none if it cannot be read. */
export async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
}

/** The roots under which a Windows program may be installed: real drives, or Wine's. */
export async function windowsDrives(): Promise<string[]> {
  if (process.platform === "win32") return ["C:\\", "D:\\", "E:\\"];
  const shelved = await Promise.all(PREFIX_SHELVES.map((shelf) => pathsIn(join(homedir(), shelf))));
  const prefixes = [process.env.WINEPREFIX || [], join(homedir(), ".wine"), ...shelved].flat();
  // The last is Windows's own, as WSL mounts it.
  return [...prefixes.map((prefix) => join(prefix, "drive_c")), "/mnt/c"];
}

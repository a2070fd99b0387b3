import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where Lutris, Bottles, PlayOnLinux, CrossOver and Whisky keep their Wine prefixes. */
const PREFIX_FOLDERS = [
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
  const found = await Promise.all(PREFIX_FOLDERS.map((folder) => pathsIn(join(homedir(), folder))));
  const prefixes = [process.env.WINEPREFIX || [], join(homedir(), ".wine"), ...found].flat();
  // The last is Windows's own, as WSL mounts it.
  return [...prefixes.map((prefix) => join(prefix, "drive_c")), "/mnt/c"];
}

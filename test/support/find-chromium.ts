import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const suffix = process.platform === "win32" ? ".exe" : "";
const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => names.map((name) => join(folder, name + suffix)));

export const chromiumPath = process.env.CHROME_PATH || onPath.find((path) => existsSync(path));

export const howToGetChromium =
  "Install Chromium or Chrome (on Debian: apt-get install chromium), or set CHROME_PATH.";

// Mesa draws about three times as fast as the SwiftShader that every Chromium carries.
const hasMesa = existsSync("/usr/share/glvnd/egl_vendor.d/50_mesa.json");
const softwareDrawing = hasMesa
  ? ["--use-angle=gl-egl", "--ignore-gpu-blocklist"]
  : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: chromiumPath, args: [...softwareDrawing, ...args] });
}

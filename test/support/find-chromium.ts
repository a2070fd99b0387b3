import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const suffix = process.platform === "win32" ? ".exe" : "";
const onPath = (wanted) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => wanted.map((name) => join(folder, name + suffix)))
    .find((path) => existsSync(path));

export const chromiumPath = process.env.CHROME_PATH || onPath(names);
/** The same engine, without the windows and toolbars that Chromium builds even when headless. */
const shellPath =
  process.env.CHROME_PATH || onPath(["chromium-headless-shell", "chrome-headless-shell"]);

export const howToGetChromium =
  "Install Chromium or Chrome (on Debian: apt-get install chromium), or set CHROME_PATH.";

// Mesa draws about three times as fast as the SwiftShader that every Chromium carries.
const hasMesa = existsSync("/usr/share/glvnd/egl_vendor.d/50_mesa.json");
const softwareDrawing = hasMesa
  ? ["--use-angle=gl-egl", "--ignore-gpu-blocklist"]
  : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

/** The whole browser, as players have it. */
export function launchChromium(args = []) {
  return chromium.launch({ executablePath: chromiumPath, args: [...softwareDrawing, ...args] });
}

const LIGHT = [
  // Putting the page together through an imitated GPU costs more than doing it plainly.
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
  // Fewer processes pass fewer messages.
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  // A test's page is closed before the dearest compiler has paid for itself.
  "--js-flags=--no-turbofan",
];

/** For tests, which time nothing. The shell misreports the moves of a locked pointer. */
export function launchLightly(args = [], { locksPointer = false } = {}) {
  const executablePath = (!locksPointer && shellPath) || chromiumPath;
  return chromium.launch({ executablePath, args: [...softwareDrawing, ...LIGHT, ...args] });
}

import { fork } from "node:child_process";
import { extname } from "node:path";

const HEARTBEAT_MS = 1000;

/**
 * Signals are handled on the script's own thread, so one that loops without ever waiting could not
 * be stopped. A second process hears the terminal's Ctrl-C too, and ends this one if it is silent.
 */
export function startWatchdog(stopping: AbortSignal): void {
  const watchdog = fork(new URL(`./watchdog-process${extname(import.meta.url)}`, import.meta.url), {
    execArgv: process.execArgv.filter((option) => !option.startsWith("--inspect")),
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  // A script that behaves needs none.
  watchdog.on("error", () => undefined);
  watchdog.unref();
  watchdog.channel?.unref();
  stopping.addEventListener("abort", () => {
    watchdog.send("alive");
    setInterval(() => watchdog.send("alive"), HEARTBEAT_MS).unref();
  });
}

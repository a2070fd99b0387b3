import open from "open";
import { type LaunchOptions, launch } from "../node/local-process/launch.ts";
import { interrupted } from "./interrupt.ts";

/** Serves the page until the user stops the program. `verb` is what they will do there. */
export async function servePage(
  verb: string,
  options: LaunchOptions,
  opensBrowser: boolean,
): Promise<void> {
  let stopped: Promise<void> | undefined;
  function onServing(url: string): void {
    stopped = interrupted();
    console.log(`${verb} at ${url}`);
    console.error("Press Ctrl-C to stop.");
    // The address is printed, so a machine with no browser to open loses nothing.
    if (opensBrowser) open(url).catch(() => undefined);
  }
  const running = await launch({ ...options, onServing });
  await stopped;
  await running.close();
}

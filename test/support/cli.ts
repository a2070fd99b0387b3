import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const main = join(import.meta.dirname, "../../dist/cli/main.js");

/** Starts `acdream` as built, which takes a third of the time that its source does. */
export const startCli = (args, env = {}) =>
  spawn(process.execPath, [main, ...args], { env: { ...process.env, ...env } });

/** Runs `acdream` to its end. */
export async function runCli(args, env = {}) {
  const child = startCli(args, env);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

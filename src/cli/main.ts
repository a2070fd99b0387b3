#!/usr/bin/env node
import { createRequire } from "node:module";
import type { Command } from "commander";
import { createProgram } from "./program.ts";
import { clearProgress } from "./progress.ts";
import { takeRetailFlags } from "./retail-flags.ts";
import { hideTypedValues, requireValues, withoutTypedValues } from "./secrets.ts";

/** Loading them all takes a second, so only help does that. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  servers: async () => (await import("./servers.ts")).serversCommand,
  gateway: async () => (await import("./gateway.ts")).gatewayCommand,
  doctor: async () => (await import("./doctor.ts")).doctorCommand,
  bench: async () => (await import("./bench/command.ts")).benchCommand,
  route: async () => (await import("./route.ts")).routeCommand,
  journey: async () => (await import("./journey.ts")).journeyCommand,
  meta: async () => (await import("./meta.ts")).metaCommand,
  run: async () => (await import("./run.ts")).runCommand,
  macro: async () => (await import("./macro.ts")).macroCommand,
  vtank: async () => (await import("./vtank.ts")).vtankCommand,
  sandbox: async () => (await import("./sandbox.ts")).sandboxCommand,
  replay: async () => (await import("./replay.ts")).replayCommand,
  dat: async () => (await import("./dat.ts")).datCommand,
  capture: async () => (await import("./capture.ts")).captureCommand,
};

const { version, description } = createRequire(import.meta.url)("../../package.json");
const words = process.argv.slice(2);

try {
  const { login, rest } = takeRetailFlags(words);
  // Other users of this machine can read a command line, and this one holds a password.
  if (login || rest.some((word) => word.startsWith("--password"))) process.title = "acdream";
  const program = createProgram(login).description(description).version(version);
  // Without this, the program would take a subcommand's --dat-dir or --host for its own.
  program.enablePositionalOptions();
  const wantsHelp = rest.some((word) => ["help", "--help", "-h"].includes(word));
  for (const [name, load] of Object.entries(COMMANDS)) {
    if (wantsHelp || rest.includes(name)) program.addCommand(await load());
  }
  hideTypedValues(program, words);
  program.hook("preAction", (_, command) => requireValues(command));
  await program.helpCommand(true).parseAsync(rest, { from: "user" });
} catch (error) {
  clearProgress();
  console.error(error instanceof Error ? withoutTypedValues(error.message, words) : error);
  process.exitCode = 1;
}

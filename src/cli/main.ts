#!/usr/bin/env node
import { createRequire } from "node:module";
import { captureCommand } from "./capture.ts";
import { datCommand } from "./dat.ts";
import { doctorCommand } from "./doctor.ts";
import { gatewayCommand } from "./gateway.ts";
import { playCommand } from "./play.ts";
import { replayCommand } from "./replay.ts";
import { takeRetailFlags } from "./retail-flags.ts";
import { routeCommand } from "./route.ts";
import { runCommand } from "./run.ts";
import { sandboxCommand } from "./sandbox.ts";
import { serversCommand } from "./servers.ts";

const COMMANDS = [
  serversCommand,
  runCommand,
  routeCommand,
  gatewayCommand,
  doctorCommand,
  sandboxCommand,
  replayCommand,
  datCommand,
  captureCommand,
];

const { version, description } = createRequire(import.meta.url)("../../package.json");

try {
  const { login, rest } = takeRetailFlags(process.argv.slice(2));
  // Other users of this machine can read a command line, and this one holds a password.
  if (login) process.title = "acdream";
  const program = playCommand(login).description(description).version(version);
  // Without this, the program would take a subcommand's --dat-dir or --host for its own.
  program.enablePositionalOptions();
  for (const command of COMMANDS) program.addCommand(command);
  await program.parseAsync(rest, { from: "user" });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

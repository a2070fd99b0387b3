#!/usr/bin/env node
import { createRequire } from "node:module";
import { captureCommand } from "./capture.ts";
import { datCommand } from "./dat.ts";
import { doctorCommand } from "./doctor.ts";
import { playCommand } from "./play.ts";
import { replayCommand } from "./replay.ts";
import { sandboxCommand } from "./sandbox.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");

const program = playCommand.description(description).version(version);
// Without this, the program would take a subcommand's --dat-dir or --host for its own.
program.enablePositionalOptions();
program.addCommand(sandboxCommand);
program.addCommand(datCommand);
program.addCommand(captureCommand);
program.addCommand(replayCommand);
program.addCommand(doctorCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { captureCommand } from "./capture.ts";
import { datCommand } from "./dat.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");

const program = new Command("acdream").description(description).version(version);
// Without this, the program would take a subcommand's --dat-dir or --host for its own.
program.enablePositionalOptions();
program.addCommand(datCommand);
program.addCommand(captureCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

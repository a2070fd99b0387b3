import { Command } from "commander";
import { DEFAULT_SERVER_PORT } from "../launch/addresses.ts";
import { characterFolder } from "../node/home.ts";
import { exportSandbox } from "../node/sandbox/export.ts";
import { openSandbox } from "../node/sandbox/open.ts";
import { parsePortPair } from "./addresses.ts";
import { interrupted } from "./interrupt.ts";
import { generationProgress } from "./progress.ts";

interface ServeOptions {
  readonly port: string;
  readonly dense?: boolean;
  readonly save: boolean;
}

async function serve(options: ServeOptions): Promise<void> {
  const { host, port, datDir, close } = await openSandbox({
    port: parsePortPair(options.port),
    preset: options.dense ? "dense" : "standard",
    saveDir: options.save && !options.dense ? characterFolder() : undefined,
    onProgress: generationProgress(),
  });
  const stopped = interrupted();
  console.log(`The practice server is at ${host}:${port}`);
  console.log(`Play on it with: acdream --dat-dir "${datDir}" --host ${host}:${port}`);
  console.error("Press Ctrl-C to stop.");
  await stopped;
  await close();
}

async function exportTo(folder: string, { dense }: { dense?: boolean }): Promise<void> {
  const preset = dense ? "dense" : "standard";
  const names = await exportSandbox(folder, { preset, onProgress: generationProgress() });
  console.log(`Wrote to ${folder}: ${names.join(", ")}`);
}

const DENSE_HELP = "give it the size and the shapes of retail's files";

export const sandboxCommand = new Command("sandbox").description("serve or export the sandbox");

sandboxCommand
  .command("serve")
  .description("run the practice server alone, on this machine's loopback address")
  .option("--port <port>", "the first of its two UDP ports; 0 is any", String(DEFAULT_SERVER_PORT))
  .option("--dense", `${DENSE_HELP}; implies --no-save`)
  .option("--no-save", "neither load nor store characters")
  .action(serve);

sandboxCommand
  .command("export")
  .description("write the sandbox as DAT files, and SQL for an ACE server")
  .argument("<dir>", "the folder to write to")
  .option("--dense", DENSE_HELP)
  .action(exportTo);

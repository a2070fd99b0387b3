import { Command, Option } from "commander";
import open from "open";
import { launch, type Venue } from "../node/local-process/launch.ts";
import { characterFolder } from "../node/sandbox/character-store.ts";
import { parsePort, parseServer } from "./addresses.ts";
import { interrupted } from "./interrupt.ts";
import { generationProgress } from "./progress.ts";

interface PlayOptions {
  readonly datDir?: string;
  readonly host?: string;
  readonly listen: string;
  readonly open: boolean;
  readonly record?: string;
}

const EXAMPLES = `
Examples:
  acdream                                             Play the sandbox
  acdream --dat-dir ~/AC --host play.example.org:9000 Play on a server, with your own files
  acdream --dat-dir ~/AC                              Fly through your own files, with no server

ACDREAM_TEST_PORT is the port of a host given without one. ACDREAM_TEST_USER and
ACDREAM_TEST_PASS fill in the login form. ACDREAM_HOME moves everything that acdream stores.`;

function chooseVenue({ datDir, host, record }: PlayOptions): Venue {
  const server = host ? parseServer(host) : undefined;
  if (server && datDir) {
    const { ACDREAM_TEST_USER: account = "", ACDREAM_TEST_PASS: password = "" } = process.env;
    return { kind: "server", datDir, server, credentials: { account, password } };
  }
  if (server) {
    throw new Error(
      "Playing on a server needs the game's DAT files. Give their folder with --dat-dir.",
    );
  }
  if (!datDir)
    return { kind: "sandbox", saveDir: characterFolder(), onProgress: generationProgress() };
  if (record) throw new Error("Without a server there is nothing to record. Give one with --host.");
  return { kind: "explorer", datDir };
}

async function play(options: PlayOptions, { args }: Command): Promise<void> {
  if (args.length > 0) throw new Error(`There is no command "${args[0]}". See acdream --help.`);
  const port = parsePort(options.listen);
  const running = await launch({ venue: chooseVenue(options), port, recordTo: options.record });
  const stopped = interrupted();
  console.log(`Play at ${running.url}`);
  console.error("Press Ctrl-C to stop.");
  // The address is printed, so a machine with no browser to open loses nothing.
  if (options.open) open(running.url).catch(() => undefined);
  await stopped;
  await running.close();
}

/** The program itself: `acdream`, with no subcommand. */
export const playCommand = new Command("acdream")
  .addOption(new Option("--dat-dir <dir>", "the folder of your DAT files").env("ACDREAM_DAT_DIR"))
  .addOption(new Option("--host <host[:port]>", "the server to play on").env("ACDREAM_TEST_HOST"))
  .option("--listen <port>", "the page's port on this machine; 0 is any free one", "0")
  .option("--no-open", "print the page's address without opening a browser")
  .option("--record <file>", "save the game's traffic as a pcap file, without the password")
  .allowExcessArguments()
  .addHelpText("after", EXAMPLES)
  .action(play);

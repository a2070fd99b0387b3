import { Command, Option } from "commander";
import open from "open";
import { isPlayable, shortcomingOf } from "../launch/dat-report.ts";
import { launch, type Venue } from "../node/local-process/launch.ts";
import { findGameFiles, inspectFolder } from "../node/profiles/game-files.ts";
import { Profile } from "../node/profiles/profile.ts";
import { characterFolder } from "../node/sandbox/character-store.ts";
import { parsePort, parseServer } from "./addresses.ts";
import { interrupted } from "./interrupt.ts";
import { generationProgress } from "./progress.ts";
import type { RetailLogin } from "./retail-flags.ts";

interface PlayOptions {
  readonly datDir?: string;
  readonly host?: string;
  readonly listen?: string;
  readonly open: boolean;
  readonly record?: string;
}

const EXAMPLES = `
Examples:
  acdream                                      The start page: the sandbox, or a server
  acdream --dat-dir ~/AC                       The same, with the game's files from there
  acdream --host play.example.org:9000         Straight to that server's login form
  acdream -a USER -v PASS -h HOST:PORT         The retail client's flags, as launchers pass
  acdream -h HOST -p PORT -a USER:PASS           them: straight to character selection
  acdream servers Servers.xml --add            Put a list's servers on the start page
  acdream gateway --host 127.0.0.1:9000        Let your server's players in by a link
  acdream run bot.ts                           Run a bot

ACDREAM_TEST_PORT is the port of a host given without one. ACDREAM_TEST_USER and
ACDREAM_TEST_PASS fill in the login form. ACDREAM_HOME moves everything that acdream stores.`;

async function playableFolder(given: string | undefined): Promise<string> {
  const report = given
    ? await inspectFolder(given)
    : await findGameFiles((await new Profile().read()).datDir);
  if (!report) {
    throw new Error(
      "Playing on a server needs the game's DAT files. Give their folder with --dat-dir.",
    );
  }
  if (!isPlayable(report)) throw new Error(shortcomingOf(report));
  return report.folder;
}

function loginAt(host: string): RetailLogin {
  const { ACDREAM_TEST_USER: account = "", ACDREAM_TEST_PASS: password = "" } = process.env;
  return { server: parseServer(host), credentials: { account, password } };
}

async function chooseVenue(
  { datDir: given, host }: PlayOptions,
  retail: RetailLogin | undefined,
): Promise<{ venue: Venue; datDir?: string }> {
  const login = retail ?? (host ? loginAt(host) : undefined);
  if (login) {
    const datDir = await playableFolder(given);
    return { venue: { kind: "server", datDir, ...login, logsInAtOnce: retail !== undefined } };
  }
  const datDir = given ? await playableFolder(given) : undefined;
  return { venue: { kind: "sandbox" }, datDir };
}

async function play(options: PlayOptions, retail: RetailLogin | undefined): Promise<void> {
  const port = options.listen === undefined ? undefined : parsePort(options.listen);
  const chosen = await chooseVenue(options, retail);
  const sandbox = { saveDir: characterFolder(), onProgress: generationProgress() };
  const running = await launch({ ...chosen, sandbox, port, recordTo: options.record });
  const stopped = interrupted();
  console.log(`Play at ${running.url}`);
  console.error("Press Ctrl-C to stop.");
  // The address is printed, so a machine with no browser to open loses nothing.
  if (options.open) open(running.url).catch(() => undefined);
  await stopped;
  await running.close();
}

/** The program itself: `acdream`, with no subcommand. */
export function playCommand(retail: RetailLogin | undefined): Command {
  return new Command("acdream")
    .addOption(new Option("--dat-dir <dir>", "the folder of your DAT files").env("ACDREAM_DAT_DIR"))
    .addOption(new Option("--host <host[:port]>", "the server to play on").env("ACDREAM_TEST_HOST"))
    .option("--listen <port>", "the page's port on this machine; 0 is any free one")
    .option("--no-open", "print the page's address without opening a browser")
    .option("--record <file>", "save the game's traffic as a pcap file, without the password")
    .allowExcessArguments()
    .addHelpText("after", EXAMPLES)
    .action((options: PlayOptions, { args }: Command) => {
      if (args.length === 0) return play(options, retail);
      // It may be the rest of a password, so it is not repeated.
      if (retail) throw new Error("A word belongs to no flag. Put a value with spaces in quotes.");
      throw new Error(`There is no command "${args[0]}". See acdream --help.`);
    });
}

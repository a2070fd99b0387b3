import { Command } from "commander";
import type { ConnectOptions } from "../node/bots/connect.ts";
import { openSandbox } from "../node/sandbox/open.ts";
import { findScript } from "../node/scripts/load.ts";
import { Log } from "../node/scripts/log.ts";
import { runFile } from "../node/scripts/run.ts";
import { startWatchdog } from "../node/scripts/watchdog.ts";
import { parseServer } from "./addresses.ts";
import { interrupted } from "./interrupt.ts";
import { accountOption, datDirOption, hostOption } from "./options.ts";
import { generationProgress } from "./progress.ts";

interface RunOptions {
  readonly host?: string;
  readonly datDir?: string;
  readonly account?: string;
  readonly character?: string;
  readonly create?: boolean;
  readonly profession?: string;
  readonly reconnect?: boolean;
  readonly record?: string;
  readonly chatLog?: boolean;
  readonly json?: boolean;
  readonly quiet?: boolean;
}

const EXAMPLES = `
Examples:
  acdream run hunter.ts                  On the sandbox, with a new character
  ACDREAM_TEST_PASS=... acdream run hunter.ts --dat-dir ~/AC --host example.org --account me

The password is ACDREAM_TEST_PASS. Put -- before any argument of the script's that begins with -.
A line that you type goes into the bot's chat, commands included.`;

async function chooseServer(options: RunOptions): Promise<ConnectOptions> {
  const { host, datDir, account = "" } = options;
  if (host) {
    const { address, port } = parseServer(host);
    if (!datDir)
      throw new Error(
        "A bot on a server needs the game's DAT files. Give their folder with --dat-dir.",
      );
    return { host: address, port, datDir, account, password: process.env.ACDREAM_TEST_PASS ?? "" };
  }
  const sandbox = await openSandbox({ onProgress: generationProgress() });
  sandbox.unref();
  return {
    host: sandbox.host,
    port: sandbox.port,
    datDir: sandbox.datDir,
    ...sandbox.guest(0),
    create: true,
  };
}

function loginTo(server: ConnectOptions, options: RunOptions): ConnectOptions {
  if (!server.account) throw new Error("Give the account with --account.");
  if (!server.password) throw new Error("Put the account's password in ACDREAM_TEST_PASS.");
  const {
    character = server.character,
    create = server.create,
    profession,
    reconnect,
    record,
    chatLog,
  } = options;
  return { ...server, character, create: create && { profession }, reconnect, record, chatLog };
}

/** The variables that stand in for these may well be set for other commands. */
function refuseHalfAServer(command: Command): void {
  if (command.getOptionValue("host")) return;
  const given = command.options
    .filter((option) => ["host", "datDir", "account"].includes(option.attributeName()))
    .filter((option) => command.getOptionValueSource(option.attributeName()) === "cli")
    .map(({ long }) => long)
    .join(" and ");
  if (given)
    throw new Error(`Name the server with --host, or leave out ${given} to play the sandbox.`);
}

async function run(
  file: string,
  args: string[],
  options: RunOptions,
  command: Command,
): Promise<void> {
  refuseHalfAServer(command);
  const path = await findScript(file);
  const server = await chooseServer(options);
  // A script that connects its own bots finds the server and its arguments as any program would.
  process.argv = [process.execPath, path, ...args];
  Object.assign(process.env, {
    ACDREAM_DAT_DIR: server.datDir,
    ACDREAM_TEST_HOST: server.host,
    ACDREAM_TEST_PORT: server.port,
    ACDREAM_TEST_USER: server.account,
    ACDREAM_TEST_PASS: server.password,
  });
  const stop = new AbortController();
  void interrupted().then(() => stop.abort());
  startWatchdog(stop.signal);
  // The log's reader has left, as `head` does.
  process.stdout.on("error", () => stop.abort());
  const { json = false, quiet = false } = options;
  const login = (): ConnectOptions => loginTo(server, options);
  try {
    await runFile({ path, args, login, log: new Log(json), quiet, signal: stop.signal });
  } finally {
    // The script's own timers must not outlive it. Any failure has been printed by then.
    setImmediate(() => process.stdout.write("", () => process.exit()));
  }
}

export const runCommand = new Command("run")
  .description("run a bot, on the sandbox unless a server is given")
  .argument("<script>", "a .ts or .js file")
  .argument("[args...]", "passed to the script")
  .addOption(hostOption("the server to play on"))
  .addOption(datDirOption("the folder of its DAT files"))
  .addOption(accountOption("the account on that server"))
  .option("--character <name>", "by default, the account's first")
  .option("--create", "make the character if the account has none of that name")
  .option("--profession <name>", "of a character that is made")
  .option("--reconnect", "get back into the world if the connection is lost")
  .option("--chat-log", "write chat to the character's log")
  .option("--record <file>", "save the bot's traffic as a pcap file, without the password")
  .option("--json", "log an object a line")
  .option("--quiet", "log only what the script prints, and errors")
  .addHelpText("after", EXAMPLES)
  .action(run);

import { Command, Option } from "commander";
import { describeCheck } from "../doctor/check.ts";
import { examine } from "../node/doctor/examine.ts";
import type { Login } from "../node/doctor/server-checks.ts";
import { sandboxDatDir } from "../node/sandbox/dat-files.ts";
import { parseServer } from "./addresses.ts";
import { accountOption, datDirOption, hostOption } from "./options.ts";
import { printLines } from "./print-lines.ts";
import { clearProgress, generationProgress, showProgress } from "./progress.ts";

interface Options {
  datDir?: string;
  host?: string;
  account?: string;
  password?: string;
  all?: boolean;
  json?: boolean;
}

function loginFrom({ host, account = "", password = "" }: Options): Login | undefined {
  return host ? { server: parseServer(host), account, password } : undefined;
}

async function doctor(options: Options, command: Command): Promise<void> {
  const login = loginFrom(options);
  const datDir = options.datDir || (await sandboxDatDir({ onProgress: generationProgress() }));
  const report = await examine({
    datDir,
    login,
    all: options.all,
    onProgress: showProgress,
  }).finally(clearProgress);

  const { version, platform, arch } = process;
  const files = options.datDir ? "own files" : "the sandbox's files";
  const detail = `acdream ${command.parent?.version()}, Node ${version}, ${platform} ${arch}, ${files}`;
  const checks = [{ name: "system", ok: true, detail }, ...report.checks];
  await printLines(
    options.json ? [JSON.stringify({ ...report, checks })] : checks.map(describeCheck),
  );

  const failed = checks.find(({ ok }) => !ok);
  if (failed)
    throw new Error(`The ${failed.name} check failed: ${failed.detail.split("\n", 2).at(-1)}`);
}

export const doctorCommand = new Command("doctor")
  .description("check DAT files and a server, and print a report fit for a bug report")
  .addOption(datDirOption("the DAT files; the sandbox's if not given"))
  .addOption(hostOption("a server to log in to"))
  .addOption(accountOption("an account on that server"))
  .addOption(new Option("--password <password>", "its password").env("ACDREAM_TEST_PASS"))
  .option("--all", "build every landblock, and not a sample")
  .option("--json", "print the report as JSON")
  .action(doctor);

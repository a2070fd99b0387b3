// Each tourist runs in a process of its own, so that its heap holds nothing else.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { ConnectOptions } from "../../src/node/bots/connect.ts";
import { moveHome } from "../../test/support/global-setup.ts";
import { KILOBYTE } from "./verdict.ts";

const TOURISTS = {
  page: async () => (await import("./page.ts")).soakPage,
  bot: async () => (await import("./bot.ts")).soakBot,
};

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "30" }, leak: { type: "string", default: "0" } },
  allowPositionals: true,
});
const plan = { minutes: Number(values.minutes), leak: Number(values.leak) * KILOBYTE };
const names = (
  positionals.length > 0 ? positionals : Object.keys(TOURISTS)
) as (keyof typeof TOURISTS)[];
if (!(plan.minutes >= 0 && plan.leak >= 0) || names.some((name) => !(name in TOURISTS))) {
  console.error("Usage: npm run soak -- [page] [bot] [--minutes N] [--leak KB]");
  process.exit(1);
}

/** A new account and character. A character's name may hold only letters. */
function loginFor(tourist: string): ConnectOptions {
  const { env } = process;
  const tag = Array.from(Date.now().toString().slice(-7), (digit) => "bcdfghklmn"[+digit]).join("");
  return {
    host: env.ACDREAM_TEST_HOST as string,
    port: Number(env.ACDREAM_TEST_PORT || 9000),
    datDir: env.ACDREAM_DAT_DIR,
    account: `${env.ACDREAM_TEST_USER || "soak"}-${tourist}${tag}`,
    password: env.ACDREAM_TEST_PASS || "soak",
    character: `Tour${tourist}${tag}`,
    create: true,
  };
}

/** Each has a home of its own. That of one that fails is kept, with its heap snapshots and logs. */
async function run(name: string, env: NodeJS.ProcessEnv): Promise<void> {
  const home = await mkdtemp(join(tmpdir(), `acdream-soak-${name}-`));
  const words = [name, "--minutes", values.minutes, "--leak", values.leak];
  const child = fork(import.meta.filename, words, { env: { ...env, ACDREAM_HOME: home } });
  const [code] = await once(child, "exit");
  if (code === 0) return rm(home, { recursive: true });
  console.error(`${name}: failed. Its heap snapshots and logs are in ${home}`);
  process.exitCode = 1;
}

async function runAll(): Promise<void> {
  const { startSandbox } = await import("../../src/node/sandbox.ts");
  const sandbox = process.env.ACDREAM_TEST_HOST ? undefined : await startSandbox();
  const env = {
    ...process.env,
    ...(sandbox && {
      ACDREAM_TEST_HOST: sandbox.host,
      ACDREAM_TEST_PORT: String(sandbox.port),
      ACDREAM_DAT_DIR: sandbox.datDir,
    }),
  };
  await Promise.all(names.map((name) => run(name, env)));
  await sandbox?.close();
}

if (process.send) {
  process.disconnect();
  await (await TOURISTS[names[0]]())(loginFor(names[0]), plan);
} else {
  moveHome();
  await runAll();
}

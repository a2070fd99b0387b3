// Each tourist runs in a process of its own, so that its heap holds nothing else.
import { fork } from "node:child_process";
import { once } from "node:events";
import { parseArgs } from "node:util";
import type { ConnectOptions } from "../../src/node/bots/connect.ts";
import moveHome from "../../test/support/global-setup.ts";

const TOURISTS = {
  page: async () => (await import("./page.ts")).soakPage,
  bot: async () => (await import("./bot.ts")).soakBot,
};

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "30" } },
  allowPositionals: true,
});
const minutes = Number(values.minutes);
const names = (
  positionals.length > 0 ? positionals : Object.keys(TOURISTS)
) as (keyof typeof TOURISTS)[];
if (!(minutes >= 0) || names.some((name) => !(name in TOURISTS))) {
  console.error("Usage: npm run soak -- [page] [bot] [--minutes N]");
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
  const exits = await Promise.all(
    names.map((name) =>
      once(fork(import.meta.filename, [name, "--minutes", values.minutes], { env }), "exit"),
    ),
  );
  await sandbox?.close();
  if (exits.some(([code]) => code !== 0)) process.exitCode = 1;
}

if (process.send) {
  process.disconnect();
  await (await TOURISTS[names[0]]())(loginFor(names[0]), minutes);
} else {
  moveHome();
  await runAll();
}

// @module-tag external
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { capturedMessages } from "../support/captured-messages.ts";
import { runCli, startCli } from "../support/cli.ts";

const folder = await mkdtemp(join(tmpdir(), "acdream bots "));
afterAll(() => rm(folder, { recursive: true }));
await writeFile(join(folder, "package.json"), '{ "type": "commonjs" }');

const NO_SERVER = { ACDREAM_TEST_HOST: "", ACDREAM_TEST_USER: "", ACDREAM_TEST_PASS: "" };
const timeout = 180_000;

async function saved(name, source) {
  await writeFile(join(folder, name), source);
  return join(folder, name);
}

const run = (...args) => runCli(["run", ...args], NO_SERVER);

test("a script is given a bot on the sandbox, and Ctrl-C logs it out", { timeout }, async () => {
  await saved("words.js", Buffer.from('\ufeffexport const greeting = "Hail";', "utf16le"));
  const script = await saved(
    "greeter.ts",
    `\ufeffimport { type Bot, GameError } from "acdream";\r
    import { greeting } from "./words.js";
    enum Mood { glad = "glad" }
    export default async (bot: Bot, script) => {
      const refusal = await bot.cast("Nothing").catch((error) => error);
      script.command("greet <name>", "greet them", (name) => bot.say(greeting + ", " + name));
      setInterval(() => {}, 1000);
      console.log(script.args.join(), Mood.glad, refusal instanceof GameError);
      await bot.wait(1000);
    };`,
  );
  const record = join(folder, "greeter.pcap");
  const child = startCli(
    ["run", script, "one", "--json", "--record", record, "--", "--two"],
    NO_SERVER,
  );
  const closed = once(child, "close");
  const entries = [];
  for await (const line of createInterface({ input: child.stdout })) {
    const entry = JSON.parse(line);
    entries.push(entry);
    if (entry.type === "log") child.stdin.write("/greet friend\n");
    if (entry.text === "Hail, friend") child.kill("SIGINT");
  }
  expect(await closed).toEqual([0, null]);
  expect(entries.filter(({ type }) => type !== "chat")).toMatchObject([
    { type: "arrived", bot: "Aldith", position: { cell: expect.any(Number) } },
    { type: "log", message: "one,--two glad true", time: expect.stringMatching(/^\d{4}-.*Z$/) },
    { type: "disconnected", cause: "closed" },
  ]);
  expect(capturedMessages(record).all("LogOff")).toHaveLength(1);
});

/** Starts a script, and presses Ctrl-C once it has logged a line. */
async function interrupt(name, source) {
  const child = startCli(["run", await saved(name, source), "--quiet"], NO_SERVER);
  const ended = Promise.all([once(child, "close"), text(child.stderr)]);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  const [[status, signal], stderr] = await ended;
  return { status, signal, stderr };
}

test("Ctrl-C ends a script that swallows every error", { timeout }, async () => {
  const outcome = await interrupt(
    "deaf.js",
    `export default async (bot, { log, signal }) => {
      log("Begun.");
      (async () => { for (;;) await bot.wait(1, { signal }).catch(() => {}); })();
      for (;;) { try { await bot.wait(1); } catch {} }
    };`,
  );
  expect(outcome).toEqual({ status: 0, signal: null, stderr: "" });
});

test("Ctrl-C ends a script whose loop then never waits", { timeout }, async () => {
  const { signal, stderr } = await interrupt(
    "stuck.js",
    `export default async (bot, { log }) => {
      log("Begun.");
      for (;;) { try { bot.say("Hail."); await bot.wait(1); } catch {} }
    };`,
  );
  expect([signal, stderr]).toEqual(["SIGKILL", expect.stringContaining("never waits")]);
});

test("a script that throws is named with its line, and logs are safe to show", {
  timeout,
}, async () => {
  const script = await saved(
    "faulty.ts",
    `export default async (bot, script) => {
      script.log("red: \\x1b[31m");
      await bot.wait(0);
      throw new Error("Out of ideas.");
    };`,
  );
  const { status, stdout, stderr } = await run(script, "--quiet");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^\d\d:\d\d:\d\d log +red: \ufffd\[31m\n$/);
  expect(stderr).toMatch(/faulty\.ts:4: Out of ideas\.\n$/);
});

test("a plain program runs until it is idle, and a stray error stops none of it", {
  timeout,
}, async () => {
  const script = await saved(
    "plain.js",
    `Promise.reject(new Error("Stray."));
    setTimeout(() => console.log(process.env.ACDREAM_TEST_HOST, process.argv[2]), 300);`,
  );
  const { status, stdout, stderr } = await run(script, "word");
  expect(stdout).toMatch(/error .*plain\.js:1: Stray\.\n.* log +127\.0\.0\.1 word\n$/);
  expect([status, stderr]).toEqual([1, "The script left an error unhandled.\n"]);
});

test("what cannot be run is refused in one line", { timeout }, async () => {
  const server = ["--host", "127.0.0.1:9", "--dat-dir", folder];
  const refusals = [
    [[join(folder, "none.ts")], /no such file/],
    [[await saved("broken.js", "\n\nlet a = ;"), ...server], /broken\.js:3: Unexpected token/],
    [[await saved("idle.ts", "export default () => {};"), ...server], /--account/],
    [
      [await saved("twice.js", "let a;\nlet a;"), ...server],
      /twice\.js:2: .*already been declared/,
    ],
    [[join(folder, "idle.ts"), "--account", "me", "--dat-dir", folder], /--host.*--account/],
    [[join(folder, "idle.ts"), "--host", ""], /--host/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = await run(...args);
    expect([status, stderr.split("\n")]).toEqual([1, [expect.stringMatching(message), ""]]);
  }
});

test("the load test reports on a few bots", { timeout }, async () => {
  const { status, stdout, stderr } = await run(
    join(import.meta.dirname, "../../examples/load-test.ts"),
    "3",
    "2",
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/3 of 3 bots held for 2 s/);
  expect(stdout).toMatch(/Chat echoes: median [1-9]\d* ms/);
});

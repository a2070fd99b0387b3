import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import packageFile from "../../package.json" with { type: "json" };
import { openTab } from "../browser/tab.ts";
import { launchChromium } from "../support/find-chromium.ts";

const checkout = join(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "acdream-package-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/**
 * Installing ignores our lockfile, and a mirror can list a fresh release before those that it
 * needs. So later releases are left out. Move this on when the lockfile gains one.
 */
const RELEASED_BEFORE = "2026-12-29";

/** A user's shell has none of what `npm run` adds, least of all the checkout's tools on its path. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config)|ACDREAM_|NODE_|VITE)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
  npm_config_local_prefix: undefined,
  npm_config_loglevel: "error",
  npm_config_before: RELEASED_BEFORE,
  ACDREAM_HOME: join(scratch, "home"),
};

async function run(cwd, command, ...args) {
  const running = promisify(execFile)(command, args, { cwd, env });
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

/** A repository of the files as they are now, committed or not, with nothing built or installed. */
async function snapshot() {
  const copy = mkdtempSync(join(scratch, "repository-"));
  const files = await run(checkout, "git", "ls-files", "-z", "-co", "--exclude-standard");
  for (const file of files.split("\0")) {
    const isSource = file && file !== "node_modules" && existsSync(join(checkout, file));
    if (isSource) cpSync(join(checkout, file), join(copy, file));
  }
  const author = ["-c", "user.name=acdream", "-c", "user.email=acdream@example.org"];
  await run(copy, "git", "init", "--quiet");
  await run(copy, "git", "add", "--all");
  await run(copy, "git", ...author, "commit", "--quiet", "--message=Snapshot");
  return copy;
}

async function tarball() {
  const copy = await snapshot();
  return join(copy, (await run(copy, "npm", "pack", "--silent")).split("\n").at(-1));
}

const gitUrl = async () => `git+${pathToFileURL(await snapshot())}`;

const BOT = `
import type { Bot, Script } from "acdream";

export default function (bot: Bot, script: Script): void {
  bot.on("chat", ({ text }) => {
    if (text !== "installed") return;
    console.log("heard", text);
    script.stop();
  });
  bot.say("installed");
}
`;

const PROGRAM = `
import { connect, type Place } from "acdream";
import { Archive } from "acdream/dat";
import { readCapture } from "acdream/protocol";
import { startSandbox } from "acdream/sandbox";

const sandbox = await startSandbox();
const { host, port, datDir } = sandbox;
const bot = await connect({ host, port, datDir, account: "a", password: "b", character: "Ada", create: true });
const place: Place = bot.position;
// @ts-expect-error: it would be accepted if the package had no types.
const wrong: string = bot.onGround;
console.log(place.cell === sandbox.places.town.cell, wrong, typeof Archive, typeof readCapture);
await bot.close();
await sandbox.close();
`;

async function enterSandbox(acdream, cwd) {
  const child = spawn(acdream, ["--no-open", "--listen", "0"], { cwd, env });
  onTestFinished(() => child.kill());
  const [announcement] = await once(createInterface(child.stdout), "line");
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const tab = await openTab(browser, announcement.split(" ").at(-1));
  await tab.press("Play the sandbox");
  await tab.until(
    ({ phase, onGround, triangles }) => phase === "world" && onGround && triangles > 1000,
  );
  expect(tab.errors).toEqual([]);
}

describe.each([
  ["the tarball", tarball, true],
  ["a git URL", gitUrl, false],
])("installed from %s", (name, makeSource, installsGlobally) => {
  const folder = join(scratch, `Jeux vidéo, ${name}`);
  const acdream = join(folder, "node_modules/.bin/acdream");
  let source = "";

  beforeAll(async () => {
    source = await makeSource();
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
    await run(folder, "npm", "install", source);
  });

  test("it has nothing native, and nothing that runs on installing", async () => {
    const files = readdirSync(join(folder, "node_modules"), { recursive: true });
    expect(files.filter((file) => /\.(node|gyp)$/.test(file))).toEqual([]);
    const scripted = ["preinstall", "install", "postinstall"].map(
      (each) => `:attr(scripts, [${each}])`,
    );
    expect(JSON.parse(await run(folder, "npm", "query", scripted.join(",")))).toEqual([]);
  });

  test("it gives its version, and help with examples", async () => {
    expect(await run(folder, acdream, "--version")).toBe(packageFile.version);
    expect(await run(folder, acdream, "--help")).toMatch(/gateway.*Examples:/s);
  });

  test("it enters the sandbox in Chromium", () => enterSandbox(acdream, folder));

  test("it runs a bot", async () => {
    writeFileSync(join(folder, "bot.ts"), BOT);
    expect(await run(folder, acdream, "run", "bot.ts")).toContain("heard installed");
  });

  test("a program that imports it has its types, and runs", async () => {
    writeFileSync(join(folder, "program.ts"), PROGRAM);
    const tools = join(checkout, "node_modules");
    const strictly = ["--strict", "--module", "nodenext", "--target", "es2023", "--lib", "es2023"];
    const forNode = ["--types", "node", "--typeRoots", join(tools, "@types")];
    await run(folder, join(tools, ".bin/tsc"), "program.ts", ...strictly, ...forNode);
    expect(await run(folder, "node", "program.js")).toBe("true true function function");
  });

  test(
    installsGlobally ? "it installs globally too" : "a global install says what to do",
    async () => {
      const prefix = join(scratch, `global, ${name}`);
      const installing = run(scratch, "npm", "install", "--global", "--prefix", prefix, source);
      if (!installsGlobally) return expect(installing).rejects.toThrow('Run "npm pack"');
      await installing;
      await enterSandbox(join(prefix, "bin/acdream"), scratch);
    },
  );
});

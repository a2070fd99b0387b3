// @module-tag external
import { existsSync, readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { runningGames } from "../../src/node/bots/ticker.ts";
import { chatLogs } from "../../src/node/chat-logs.ts";
import { connect } from "../../src/node/index.ts";
import { startSandbox } from "../../src/node/sandbox.ts";

test("a bot writes a log only if it is asked to, and through a reconnection", async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  async function join(character, options) {
    const login = { account: character, password: "secret", character, create: true };
    const bot = await connect({ ...sandbox, ...login, ...options });
    const path = chatLogs.placeOf({
      server: runningGames()[0].session.serverName,
      name: character,
    });
    onTestFinished(() => bot.close().then(() => rmSync(path, { force: true })));
    return { bot, path };
  }
  const [scribe, idler] = await Promise.all([join("Scribe", { chatLog: true }), join("Idler")]);
  await idler.bot.tell("Scribe", "first");
  await scribe.bot.waitFor(() => readFileSync(scribe.path, "utf8").includes("first"));
  await scribe.bot.reconnect();
  await scribe.bot.tell("Idler", "second");
  expect(readFileSync(scribe.path, "utf8")).toMatch(/Idler tells you, "first".*"second"/s);
  expect(existsSync(idler.path)).toBe(false);
});

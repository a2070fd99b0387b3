// @module-tag external
import { afterAll, expect, onTestFinished, test } from "vitest";
import { gameWatchers } from "../../src/node/bots/ticker.ts";
import { connect } from "../../src/node/index.ts";
import { startSandbox } from "../../src/node/sandbox.ts";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

test("a warning from the login waits for the script's listener", async () => {
  const warn = (game) => game.warn("Something was unreadable.");
  gameWatchers.add(warn);
  onTestFinished(() => gameWatchers.delete(warn));
  const login = { account: "ada", password: "secret", character: "Ada", create: true };
  const bot = await connect({ ...sandbox, ...login });
  onTestFinished(() => bot.close());
  await bot.wait(0.1);
  expect(await bot.waitForEvent("warning", { timeout: 5 })).toBe("Something was unreadable.");
});

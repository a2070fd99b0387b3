import { describe, expect } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { runScript } from "../../src/bot/script.ts";
import { GameError } from "../../src/game/waiting.ts";
import { scenario } from "../scenarios/rig/scenario.ts";

/** Runs a script on a player's game, as a tab does. */
function start(player, main) {
  const bot = new Bot({ game: player.game });
  const stopper = new AbortController();
  const run = {
    bot,
    logged: [],
    panels: new Set(),
    stop: () => stopper.abort(),
    outcome: "running",
  };
  runScript(main, bot, {
    name: "test",
    signal: stopper.signal,
    log: (...values) => run.logged.push(values.join(" ")),
    showPanel: (panel) => run.panels.add(panel) && (() => run.panels.delete(panel)),
  }).then(
    () => Object.assign(run, { outcome: "ended" }),
    (error) => Object.assign(run, { outcome: error }),
  );
  return run;
}

describe.concurrent("a script", () => {
  scenario(
    "ends when it returns, unless it has left something that could call it",
    async ({ join }) => {
      const ann = await join();
      const listener = () => {};
      const runs = [
        start(ann, (bot) => bot.waitForEvent("chat")),
        start(ann, (bot) => bot.on("error", listener)),
        start(ann, (bot) => bot.on("chat", listener)),
        start(ann, (_, script) => script.command("x", "", script.stop)),
        start(ann, (_, script) => script.panel("X", () => [])),
      ];
      const outcomes = () => ann.wait(1).then(() => runs.map(({ outcome }) => outcome));
      ann.say("Hello.");
      expect(await outcomes()).toEqual(["ended", "ended", "running", "running", "running"]);
      runs[2].bot.off("chat", listener);
      ann.say("/x");
      runs[4].stop();
      expect(await outcomes()).toEqual(Array(5).fill("ended"));
      expect([ann.game.addedCommands.size, runs[4].panels.size]).toEqual([0, 0]);
    },
  );

  scenario("fails with what it lets escape, and takes no other with it", async ({ join }) => {
    const ann = await join();
    const error = new Error("Oops.");
    const fail = () => {
      throw error;
    };
    const runs = [
      start(ann, fail),
      start(ann, (bot) => bot.on("chat", async () => fail())),
      start(ann, (_, script) => script.command("x", "", fail)),
      start(ann, (_, script) => script.panel("X", fail)),
      start(ann, (bot, { log }) => bot.on("chat", fail).on("error", ({ message }) => log(message))),
    ];
    ann.say("/x");
    for (const panel of runs[3].panels) expect(panel.rows()).toEqual([]);
    ann.say("Hello.");
    await ann.wait(1);
    expect(runs.map(({ outcome }) => outcome)).toEqual([error, error, error, error, "running"]);
    expect(runs[4].logged).toEqual(["Oops."]);
  });

  scenario("has commands that answer, explain themselves and may be refused", async ({ join }) => {
    const ann = await join();
    const run = start(ann, (_, script) => {
      script.command("/Greet|hi <name>", "greet someone", async (name) => {
        if (name === "nobody") throw new GameError("Greet somebody.");
        return `Hail, ${name}.`;
      });
    });
    ann.say("/HI Old Bob");
    expect(() => ann.say("/greet")).toThrow("Write it as: /greet <name>");
    ann.say("/greet nobody");
    ann.say("/help");
    await Promise.all([ann.hears("Greet somebody."), ann.hears("/greet <name> - greet someone")]);
    expect([run.logged, run.outcome]).toEqual([["Hail, Old Bob."], "running"]);
  });

  scenario(
    "keeps its commands through a reconnection, and fails once there is none",
    async ({ join }) => {
      let attempts = 0;
      const backOff = async () => {
        if (attempts++ > 0) throw new Error("Given up.");
      };
      const ann = await join({ backOff });
      const logged = [];
      const main = (_, script) => script.command("x", "", () => "Here.");
      const run = runScript(main, ann, { name: "test", log: (text) => logged.push(text) });
      const cut = () => ann.game.finish({ cause: "timed out", message: "The line went dead." });
      await ann.wait(0.1);
      cut();
      await new Promise((resolve) => ann.on("reconnected", resolve));
      ann.say("/x");
      await ann.until(() => logged[0] === "Here.");
      cut();
      await expect(run).rejects.toThrow("Given up.");
    },
  );

  scenario(
    "in a tab lets go of the controls, and leaves the player in the world",
    async ({ join }) => {
      const ann = await join();
      const bot = new Bot({ game: ann.game });
      const { y } = ann.position;
      bot.move({ forward: 1 });
      await ann.until(() => ann.position.y > y + 1);
      const waiting = expect(bot.wait(60)).rejects.toThrow("closed");
      await bot.close();
      await waiting;
      expect([ann.game.autopilot, ann.phase, bot.phase]).toEqual([undefined, "world", "closed"]);
    },
  );
});

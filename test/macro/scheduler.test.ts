import { expect, test } from "vitest";
import { GameError } from "../../src/bot/index.ts";
import { Events } from "../../src/game/events.ts";
import { control } from "../../src/macro/features/control/feature.ts";
import { Macro } from "../../src/macro/macro.ts";
import { memoryHost } from "../../src/macro/memory-host.ts";

const settle = () => new Promise((resolve) => setImmediate(resolve));
const untilAborted = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

async function macroWith(feature, host = memoryHost()) {
  const events = new Events();
  const bot = { phase: "world", now: 0, on: (name, listener) => events.on(name, listener) };
  const told = [];
  const macro = new Macro(host, [control, feature]);
  macro.enter({ bot, tell: (text) => told.push(text) });
  await settle();
  async function pass(seconds) {
    for (const end = bot.now + seconds; bot.now < end; await settle()) {
      bot.now += 0.05;
      events.announce("tick");
    }
  }
  return { macro, bot, told, pass };
}

const task = (name, isWanted, run, isInterruptible) => ({
  name,
  propose: () => isWanted() && { doing: name, why: "", run, isInterruptible },
});

test("it does nothing until it is started, and then warns of unattended play", async () => {
  const { macro, told, pass } = await macroWith({
    tasks: [task("combat", () => true, untilAborted)],
  });
  await pass(1);
  expect(macro.scheduler.activity).toBeUndefined();
  await macro.obey("/vt start");
  await pass(0.1);
  expect(macro.scheduler.activity.task).toBe("combat");
  expect(told[0]).toMatch(/unattended play/);
  await macro.obey("/VT  stop");
  await pass(1);
  expect(macro.scheduler.activity).toBeUndefined();
});

test("a more urgent task calls off a walk, and a boost puts the walk first", async () => {
  let isAttacked = false;
  const { macro, pass } = await macroWith({
    tasks: [
      task(
        "navigating",
        () => true,
        untilAborted,
        () => true,
      ),
      task(
        "combat",
        () => isAttacked,
        untilAborted,
        () => true,
      ),
    ],
  });
  macro.start();
  await pass(0.5);
  expect(macro.scheduler.activity.task).toBe("navigating");
  isAttacked = true;
  await pass(0.5);
  expect(macro.scheduler.activity.task).toBe("combat");
  macro.options.set("NavPriorityBoost", true);
  await pass(0.5);
  expect(macro.scheduler.activity.task).toBe("navigating");
});

test("a step begins in the tick that ends the last, after the features have had their say", async () => {
  const done = [];
  async function work() {
    done.push(`step ${bot.now}`);
    await new Promise((resolve) => bot.on("tick", resolve));
  }
  const { macro, bot, pass } = await macroWith({
    tasks: [task("looting", () => true, work)],
    advance: ({ scheduler }, now) => scheduler.isAboutToChoose(now) && done.push(`meta ${now}`),
  });
  macro.start();
  await pass(0.1);
  expect(done).toEqual(["meta 0.05", "step 0.05", "meta 0.1", "step 0.1"]);
});

test("the player's own keys come first", async () => {
  const { macro, bot, pass } = await macroWith({
    tasks: [task("combat", () => true, untilAborted)],
  });
  macro.start();
  await pass(0.5);
  bot.isPlayerActive = true;
  await pass(0.5);
  expect(macro.scheduler.activity).toBeUndefined();
  bot.isPlayerActive = false;
  await pass(0.5);
  expect(macro.scheduler.activity.task).toBe("combat");
});

test("a task that keeps failing neither floods the server nor starves the rest", async () => {
  let [tries, loots] = [0, 0];
  async function refuse() {
    tries++;
    throw new GameError("No.");
  }
  const { macro, pass } = await macroWith({
    tasks: [
      task("vitals", () => true, refuse),
      task(
        "looting",
        () => true,
        async () => loots++,
      ),
    ],
  });
  macro.start();
  await pass(10);
  expect(tries).toBeLessThan(8);
  expect(loots).toBeGreaterThan(100);
  expect(macro.scheduler.setback).toMatchObject({ task: "vitals", problem: "No." });
});

test("commands keep their order behind one that reads a file, even if that fails", async () => {
  const done = [];
  async function load({ rest }) {
    await settle();
    done.push(rest);
    if (rest === "bad") throw new GameError("Damaged.");
  }
  const { macro } = await macroWith({
    commands: [
      { form: "vt load <name>", loads: true, run: load },
      {
        form: "ub say <text>",
        flags: "lp",
        run: ({ rest, flags }) => void done.push(flags + rest),
      },
    ],
  });
  const lines = ["/vt load a", "/ub saylp b", "/vt load bad", "/ub say c"];
  const outcomes = await Promise.allSettled(lines.map((line) => macro.obey(line)));
  expect(done).toEqual(["a", "lpb", "bad", "c"]);
  expect(outcomes[2].reason.message).toBe("Damaged.");
  expect(macro.commands.lacksFor("/ub sayx 1")).toEqual(["/ub sayx"]);
  expect(macro.commands.lacksFor("/say hello")).toEqual([]);
  await expect(macro.obey("/vt load")).rejects.toThrow("Write it as: /vt load <name>");
});

test("a host can forbid it", async () => {
  const { macro } = await macroWith({}, { ...memoryHost(), ban: "Not here." });
  await expect(macro.obey("/vt start")).rejects.toThrow("Not here.");
  expect(macro.isRunning).toBe(false);
});

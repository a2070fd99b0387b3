// Three characters hunt with no help, through `connect` and chat alone. ACDREAM_HUNT_MINUTES=30 is the whole trial.
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { connect } from "acdream";
import { describe, expect, vi } from "vitest";
import { MacroKeeper } from "../../src/macro/hosting/keeper.ts";
import { runningGames } from "../../src/node/bots/ticker.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { navText, node } from "../routes/nav-text.ts";
import { target } from "../scenarios/rig/live-venue.ts";
import { distance, scenario, teleloc } from "../scenarios/rig/scenario.ts";
import { conformancePath } from "../support/conformance.ts";
import { startLossyProxy } from "../support/lossy-proxy.ts";
import { groom, HUNTERS, keepStocked } from "./hunting-grounds.ts";
import { watchIdleness } from "./idleness.ts";

const SECONDS = Number(process.env.ACDREAM_HUNT_MINUTES ?? 12) * 60;
/** Longer than either end waits for the other. */
const OUTAGE = 65;
/** Nobody begins a hunt unbuffed among monsters. */
const FIRST_BUFFS = 60;
const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const follows = vi.spyOn(MacroKeeper.prototype, "follow");

async function filesFor({ route }) {
  const folder = await mkdtemp(joinPath(tmpdir(), "acdream-hunt-"));
  await cp(conformancePath("loot"), folder, { recursive: true });
  await writeFile(
    joinPath(folder, "Hunt.nav"),
    navText(route.type, ...route.points.map(node.point)),
  );
  return folder;
}

/** It goes there as a player would, and so knows the way back. */
async function goToGround(bot, { portal, points }) {
  await bot.wait(1);
  bot.say(teleloc(portal ? spots.town : points[0]));
  await bot.waitForEvent("arrived");
  if (!portal) return;
  await bot.wait(4);
  await bot.use(await bot.waitForObject({ name: portal }));
}

describe.concurrent("a long hunt", { timeout: (SECONDS + 400) * 1000 }, () => {
  for (const [role, hunter] of Object.entries(HUNTERS)) {
    scenario(`the ${role} goes on through a death and a dropped connection`, async ({ join }) => {
      const [groomed, keeper] = [
        await join({ create: { profession: hunter.profession } }),
        await join(),
      ];
      await groom(groomed, hunter);
      await groomed.logOut();
      const [vtankDir, proxy] = [await filesFor(hunter), await startLossyProxy(target, {})];
      const { host, port } = proxy;
      const bot = await connect({
        ...groomed.login,
        host,
        port,
        datDir: target.datDir,
        vtankDir,
        reconnect: true,
      });
      const stocking = new AbortController();
      try {
        await goToGround(bot, hunter.route);
        await start(bot, hunter);
        const stocked = sleep(FIRST_BUFFS).then(() => keepStocked(keeper, hunter, stocking.signal));
        await hunt(role, bot, hunter, { keeper, proxy });
        stocking.abort();
        await stocked;
      } finally {
        stocking.abort();
        await bot.close();
        await Promise.all([proxy.close(), rm(vtankDir, { recursive: true })]);
      }
    });
  }
});

async function start(bot, { profile }) {
  for (const option of ["EnableCombat", "EnableLooting", "EnableNav", "EnableBuffing"])
    bot.say(`/vt opt set ${option} true`);
  for (const line of [`loot load ${profile}`, "nav load hunt", "start"])
    await bot.command(`/vt ${line}`);
}

async function hunt(role, bot, { route }, { keeper, proxy }) {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const at = { killed: [], died: [], reconnected: [], itemAdded: [] };
  for (const name of Object.keys(at)) bot.on(name, () => at[name].push(elapsed()));
  // Going on without waiting must not lose the loot.
  const opened = new Set();
  bot.on("tick", () => {
    const corpse = bot.phase === "world" && bot.openContainer;
    if (corpse && !corpse.name.includes(bot.name.replace("+", ""))) opened.add(corpse.id);
  });
  const faults = [];
  bot.on("chat", ({ text }) => /macro met a fault|has stopped/.test(text) && faults.push(text));
  bot.on("error", (error) => faults.push(error));
  const gameOf = () => runningGames().find(({ playerId }) => playerId === bot.id);
  const macro = follows.mock.contexts.map((each) => each.peek(gameOf())).find(Boolean);
  const doing = () => macro.scheduler.activity?.doing ?? macro.hindrance ?? "Nothing";
  const { seconds, idleBy, stalls } = watchIdleness(bot, gameOf, doing);
  if (process.env.ACDREAM_HUNT_LOG)
    (await import(process.env.ACDREAM_HUNT_LOG)).default(role, bot, macro, elapsed);

  await sleep(SECONDS * 0.3);
  keeper.say(`@smite ${bot.name.replace("+", "")}`);
  await sleep(SECONDS * 0.4);
  proxy.conditions = { loss: 1 };
  await sleep(OUTAGE);
  proxy.conditions = {};
  await sleep(SECONDS - elapsed());

  const percent = (part) => `${((100 * part) / seconds.inControl).toFixed(1)}%`;
  const killsAnHour = Math.round((at.killed.length * 3600) / elapsed());
  console.log(role, {
    killsAnHour,
    idle: percent(seconds.idle),
    awaitingCorpse: percent(seconds.awaitingCorpse),
    stalled: percent(seconds.stalled),
  });
  console.log({
    deaths: at.died,
    reconnected: at.reconnected,
    kills: at.killed.length,
    opened: opened.size,
    taken: at.itemAdded.length,
    idleBy,
    stalls,
  });
  expect(faults).toEqual([]);
  expect([at.died.length, at.reconnected.length]).toEqual([1, 1]);
  expect(opened.size).toBeGreaterThan(0.75 * at.killed.length);
  const killsBetween = (from, to) => at.killed.filter((time) => time > from && time < to).length;
  expect(killsBetween(at.died[0], at.reconnected[0])).toBeGreaterThan(0);
  expect(killsBetween(at.reconnected[0], Infinity)).toBeGreaterThan(0);
  expect(Math.min(...route.points.map((point) => distance(bot, point)))).toBeLessThan(40);
}

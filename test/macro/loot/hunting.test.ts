import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Loot } from "../../../src/macro/features/loot/state.ts";
import { connect } from "../../../src/node/index.ts";
import { startSandbox } from "../../../src/node/sandbox.ts";
import { BARROW, LEVELS } from "../../../src/sandbox/content/dungeons/barrow.ts";
import { spots } from "../../../src/sandbox/content/places.ts";
import { spot } from "../../../src/sandbox/content/site.ts";
import { beside } from "../../game/rig.ts";
import { navText, node } from "../../routes/nav-text.ts";
import { amountOf, corpseAfter, itemNamed, summon } from "../../scenarios/rig/props.ts";
import { ahead, distance, scenario, teleloc } from "../../scenarios/rig/scenario.ts";
import { macroOf } from "../rig.ts";
import { DAMAGE, named, ofClass, utl } from "./utl.ts";

const GAOL = spot(BARROW, [15, -25, LEVELS.upper], 270);
const create = { profession: "Shield-Bearer" };
const PROFILE = utl([
  ["Keys", "keep", ofClass(13)],
  ["Good axes", "keep", named("Axe$"), [3, 12, DAMAGE]],
  ["Dear bones", "keep", named("Skull"), [3, 1000, 19]],
]);
const START = [
  "/vt loot load Gaol",
  "/vt opt set EnableCombat true",
  "/vt opt set EnableLooting true",
  "/vt start",
];

async function clearTheGaol(bot) {
  const taken = [];
  bot.on("itemAdded", ({ name }) => taken.push(name));
  const { coins } = bot;
  for (const line of START) bot.say(line);
  const corpse = await bot.waitForObject({ name: "Corpse of Skeleton Gaoler", opened: true });
  await bot.waitFor(() => !bot.openContainer);
  expect([taken.sort(), bot.coins]).toEqual([["Hand Axe", "Tomb Key"], coins]);
  bot.say("/vt stop");
  const left = await bot.open(corpse);
  expect(left.map(({ name }) => name).sort()).toEqual(["Coin", "Old Skull"]);
}

scenario("in the gaol it kills the gaoler, and takes just what is named", async ({ join }) => {
  const ann = await join({ at: GAOL, create });
  const macro = await macroOf(ann, { "Gaol.utl": PROFILE });
  const doings = new Set();
  ann.on("tick", () => doings.add(macro.scheduler.activity?.doing));
  await clearTheGaol(ann);
  expect(doings).toContain("Waiting for the corpse");
});

test("and so does a bot with a folder of files", {
  tags: "external",
  timeout: 90_000,
}, async () => {
  const vtankDir = mkdtempSync(joinPath(tmpdir(), "acdream-loot-"));
  onTestFinished(() => rmSync(vtankDir, { recursive: true }));
  writeFileSync(joinPath(vtankDir, "gaol.utl"), PROFILE);
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const login = { account: "gaol", password: "secret", character: "Gaolbreaker" };
  const bot = await connect({ ...sandbox, ...login, create, vtankDir });
  onTestFinished(() => bot.close());
  bot.say(teleloc(GAOL));
  await bot.waitForEvent("arrived");
  await clearTheGaol(bot);
});

async function withCorpse(join, at) {
  const ann = await join({ at, create });
  await ann.equip(itemNamed(ann, "Broadsword"));
  const beast = await summon(ann, 100_901);
  const corpse = await corpseAfter(ann, beast, () => ann.attack(beast));
  const macro = await macroOf(ann, { "Gaol.utl": PROFILE });
  macro.options.set("CorpseApproachRange-Max", 20 / 240);
  return { ann, corpse, macro };
}

scenario("it goes round a wall, and takes up where a lost connection left it", async ({ join }) => {
  const { ann, macro } = await withCorpse(join, beside(spots.insideCottage, 0, -2));
  await ann.goTo(beside(spots.insideCottage, 0, 7));
  for (const line of START) ann.say(line);
  await ann.until(() => amountOf(ann, "Tomb Key") + amountOf(ann, "Hand Axe") === 1);
  await ann.reconnect();
  await ann.until(() => amountOf(ann, "Tomb Key") + amountOf(ann, "Hand Axe") === 2);
  expect(macro.scheduler.setback).toBeUndefined();
});

scenario("a corpse that another has open is tried so often, and then left", async ({ join }) => {
  const { ann, corpse, macro } = await withCorpse(join, spots.beforeBorder);
  const other = await join({ at: beside(spots.beforeBorder, 1, 0) });
  await other.open(corpse);
  macro.options.set("BlacklistCorpseOpenAttemptCount", 2);
  macro.options.set("BlacklistCorpseOpenTimeoutSeconds", 10);
  for (const line of START) ann.say(line);
  await ann.until(() => macro.stateOf(Loot).log.length === 2);
  await ann.wait(5);
  expect(ann.sent("Use")).toHaveLength(2);
  other.closeContainer();
  await ann.until(() => amountOf(ann, "Tomb Key") === 1);
});

scenario.for([
  ["circular", false],
  ["once", true],
])(
  "on a %s route, whether it waits for a corpse by the way is %s",
  async ([type, waits], { join }) => {
    const ends = [0, 20].map((metres) => ahead(spots.wilderness, metres));
    const ann = await join({ at: ends[0], create });
    await ann.equip(itemNamed(ann, "Broadsword"));
    const points = [0, 1, 0, 1, 0].slice(0, waits ? 5 : 2).map((end) => node.point(ends[end]));
    const files = { "Gaol.utl": utl([["All", "keep"]]), "Lap.nav": navText(type, ...points) };
    const macro = await macroOf(ann, files);
    const tasks = new Set();
    ann.on("tick", () => tasks.add(macro.scheduler.activity?.task));
    for (const line of [...START, "/vt nav load lap", "/vt opt set EnableNav true"]) ann.say(line);
    for (const end of [1, 0]) await ann.until(() => distance(ann, ends[end]) < 3);
    await ann.until(() => distance(ann, ends[0]) > 6);
    await summon(ann, 100_900);
    await ann.until(() => ann.received("Killed")[0]);
    let furthest = 0;
    const from = ann.position;
    await ann.until(() => {
      furthest = Math.max(furthest, distance(ann, from));
      return amountOf(ann, "Rat Tail") > 0;
    });
    expect([tasks.has("waiting"), furthest < 5]).toEqual([waits, waits]);
  },
);

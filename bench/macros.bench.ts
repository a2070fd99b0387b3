// A hundred macros hunt at once, through the built package, on a practice server in another process.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Bot, ConnectOptions } from "acdream";
import { BEASTS } from "../src/sandbox/content/objects/creatures.ts";
import { navText, node } from "../test/routes/nav-text.ts";
import { GROUP_SIZE, logInAt, onGround } from "./fleet/crowd.ts";
import { paceOf } from "./fleet/pace.ts";
import { withPracticeServer } from "./fleet/server.ts";
import { atLeast, atMost, type Result, reported } from "./result.ts";

const COUNT = 100;
const [SETTLING, SECONDS] = [30, 40];
/** Between one bot's beasts. */
const SPAWN_INTERVAL = 20;
/** In metres: of a route, and between routes. */
const [SIDE, SPACING] = [8, 22];
/** Keeps whatever is worth a coin. */
const PROFILE = ["UTL", 1, 1, "Worth something", "", "0;1;3", 7, 1, 19, ""].join("\r\n");

async function startHunting(login: ConnectOptions, index: number): Promise<Bot> {
  const profession = ["Shield-Bearer", "Hedge Mage"][index % 2];
  // The practice server has beasts only in the landblocks of its places: here the stone circle's and the mill's.
  const east = index < COUNT / 2 ? -2 : 0;
  const [column, row] = [index % 7, Math.floor((index % (COUNT / 2)) / 7)];
  const corners = [0, 1, 3, 2].map((corner) =>
    onGround(
      east,
      1,
      SPACING * (column + 1) + SIDE * (corner & 1),
      SPACING * (row + 0.5) + SIDE * (corner >> 1),
    ),
  );
  const bot = await logInAt(corners[0], { ...login, create: { profession } }, index);
  await writeFile(
    join(login.vtankDir ?? "", `${index}.nav`),
    navText("circular", ...corners.map(node.point)),
  );
  for (const option of ["EnableLooting", "EnableNav"]) bot.say(`/vt opt set ${option} true`);
  for (const line of ["loot load all", `nav load ${index}`, "start"])
    await bot.command(`/vt ${line}`);
  supplyBeasts(bot, index).catch((error) => {
    if (error.reason !== "disconnected") throw error;
  });
  return bot;
}

async function supplyBeasts(bot: Bot, index: number): Promise<void> {
  for (await bot.wait(index % SPAWN_INTERVAL); ; await bot.wait(SPAWN_INTERVAL))
    bot.say(`@create ${BEASTS.rat.className}`);
}

async function measure(bots: readonly Bot[]): Promise<Result[]> {
  await bots[0].wait(SETTLING);
  const counts = { killed: 0, itemAdded: 0, itemChanged: 0 };
  for (const bot of bots)
    for (const event of ["killed", "itemAdded", "itemChanged"] as const)
      bot.on(event, () => counts[event]++);
  const { ticksPerSecond, longWait, share } = await paceOf(bots[0], SECONDS);
  return [
    atLeast(`${COUNT} macros: ticks a second`, ticksPerSecond, "ticks/s", 30),
    reported(`${COUNT} macros: between ticks, 99th percentile`, longWait, "ms"),
    atMost(`${COUNT} macros: processor time`, 100 * share, "% of a core", 100),
    atLeast(`${COUNT} macros: kills in ${SECONDS} s`, counts.killed, "kills", COUNT),
    reported(
      `${COUNT} macros: changes to their packs`,
      counts.itemAdded + counts.itemChanged,
      "items",
    ),
  ];
}

export default async function (): Promise<Result[]> {
  const vtankDir = await mkdtemp(join(tmpdir(), "acdream-macros-"));
  await writeFile(join(vtankDir, "all.utl"), PROFILE);
  try {
    return await withPracticeServer(async (server, bots) => {
      const login = { ...server, vtankDir, account: "macro", character: "Hunter" };
      for (let first = 0; first < COUNT; first += GROUP_SIZE) {
        const group = Array.from({ length: GROUP_SIZE }, (_, at) =>
          startHunting(login, first + at),
        );
        bots.push(...(await Promise.all(group)));
      }
      return measure(bots);
    });
  } finally {
    await rm(vtankDir, { recursive: true });
  }
}

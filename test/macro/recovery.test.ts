import { expect } from "vitest";
import { GameError } from "../../src/game/waiting.ts";
import { placeOf } from "../../src/geometry/position.ts";
import { Loot } from "../../src/macro/features/loot/state.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { navText, node } from "../routes/nav-text.ts";
import { corpseAfter, itemNamed, summon } from "../scenarios/rig/props.ts";
import { ahead, distance, scenario } from "../scenarios/rig/scenario.ts";
import { utl } from "./loot/utl.ts";
import { macroOf } from "./rig.ts";

const RAT = 100_900;

async function waitingAt(join, at, ...options) {
  const player = await join({ at, create: { profession: "Shield-Bearer" } });
  await player.equip(itemNamed(player, "Broadsword"));
  const macro = await macroOf(player, {
    "wait.nav": navText("circular", node.pause(600_000)),
    "all.utl": utl([["All", "keep"]]),
  });
  for (const name of ["EnableNav", ...options]) macro.options.set(name, true);
  for (const line of ["/vt nav load wait", "/vt loot load all", "/vt start"])
    await player.command(line);
  await player.wait(0.5);
  return { player, macro, isAt: (task) => () => macro.scheduler.activity?.task === task };
}

async function die(player) {
  player.say(`@smite ${player.name}`);
  await player.waitForEvent("died");
  await player.until(() => !player.dead && player.phase === "world");
}

scenario("a death while the connection was lost is gone back from", async ({ join }) => {
  const { player, isAt } = await waitingAt(join, spots.beforeBorder, "NavPriorityBoost");
  await player.close();
  const meanwhile = await join(player.login);
  await die(meanwhile);
  await meanwhile.close();
  await player.reconnect();
  expect(distance(player, spots.beforeBorder)).toBeGreaterThan(40);
  await player.until(isAt("recovery"));
  await player.until(isAt("navigating"), 90);
  expect(distance(player, spots.beforeBorder)).toBeLessThan(5);
});

scenario(
  "a monster that bars the way back is backed off from until it gives way",
  async ({ join }) => {
    const { player, macro, isAt } = await waitingAt(join, spots.beforeBorder);
    macro.options.set("EnableCombat", false);
    const travelTo = macro.bot.travelTo.bind(macro.bot);
    const starts = [];
    let gate;
    macro.bot.travelTo = async (place, options) => {
      starts.push(player.position);
      if (starts.length > 6) return travelTo(place, options);
      gate ??= placeOf(ahead(player.game.player.position, 16));
      await macro.bot.walkTo(gate, options);
      if (starts.length === 1) await summon(player, RAT);
      await player.until(() => player.objects({ kind: "monster" }, { within: 5 }).length > 0);
      throw new GameError("A rat is in the way, and there is no way round.", { reason: "stuck" });
    };
    await die(player);
    await player.until(() => starts.length > 6, 150);
    await player.until(isAt("navigating"), 90);
    expect(distance(player, spots.beforeBorder)).toBeLessThan(5);
    for (const start of starts) expect(distance(start, gate)).toBeGreaterThan(6);
  },
);

// A settings file may switch EnableMeta on with no meta to run.
scenario("it loots nothing until it has put its own things on again", async ({ join }) => {
  const { player, macro, isAt } = await waitingAt(join, ahead(spots.town, 6), "EnableMeta");
  const sword = itemNamed(player, "Broadsword");
  const rat = await summon(player, RAT);
  await corpseAfter(player, rat, () => undefined);
  const { log } = macro.stateOf(Loot);
  // The practice server drops nothing, so the sword and a thing that will not come stand in.
  const open = macro.bot.open.bind(macro.bot);
  macro.bot.open = async (corpse, options) => {
    if (!corpse.name.endsWith(player.name)) return open(corpse, options);
    expect(macro.stateOf(Loot).log).toBe(log);
    await player.unequip(sword);
    await player.drop(sword);
    return [{ ...sword, id: 1 }, sword];
  };
  void player.waitForEvent("died").then(() => macro.options.set("EnableLooting", true));
  await die(player);
  await player.until(isAt("recovery"), 5);
  await player.hears("Your corpse could not be emptied");
  expect(player.wornOn("meleeWeapon")?.id).toBe(sword.id);
  await player.until(() => macro.stateOf(Loot).log.some(({ outcome }) => outcome === "took"));
});

scenario("the profile is not put to the character's own corpse", async ({ join }) => {
  const { player, macro } = await waitingAt(join, spots.town);
  macro.stop();
  await die(player);
  await player.open(await player.waitForObject({ kind: "corpse" }));
  await expect(player.command("/vt loot container")).rejects.toThrow(/is no loot/);
});

import { expect } from "vitest";
import { parseRoute } from "../../src/bot/index.ts";
import { command } from "../../src/game/slash/command.ts";
import { placeOf } from "../../src/geometry/position.ts";
import { portals, spots } from "../../src/sandbox/content/places.ts";
import { ahead, distance, scenario, teleloc } from "../scenarios/rig/scenario.ts";
import { fileOf, navText, node } from "./nav-text.ts";

const routeOf = (type, ...nodes) => parseRoute(navText(type, ...nodes));
const [toBarrow, toTown] = portals;
const meadow = [0, 5, 10, 15].map((metres) => ahead(spots.wilderness, metres));

/** Gives the nodes in the order visited, having checked that it stood at each. */
async function visits(player, type, options) {
  const visited = [];
  const onNode = (_, index) => visited.push(distance(player, meadow[index]) < 1.2 && index);
  await player.followRoute(routeOf(type, ...meadow.map(node.point)), { onNode, ...options });
  return visited;
}

scenario("each type of route takes its nodes in its own order", async ({ join }) => {
  const player = await join({ at: meadow[2] });
  expect(await visits(player, "circular", { laps: 2 })).toEqual([2, 3, 0, 1, 2, 3, 0, 1, 2]);
  expect(await visits(player, "linear", { laps: 1 })).toEqual([2, 3, 2, 1, 0, 1, 2]);
  expect(await visits(player, "once")).toEqual([0, 1, 2, 3]);
  expect(await visits(player, "once", { from: 2 })).toEqual([2, 3]);
  await expect(visits(player, "once", { from: 4 })).rejects.toThrow(/from 0 to 3/);
});

scenario("it runs through points without stopping", async ({ join }) => {
  const player = await join({ at: meadow[0] });
  const before = player.sent("MoveToState").length;
  await visits(player, "once");
  await player.wait(0.5);
  const stops = player
    .sent("MoveToState")
    .slice(before)
    .filter(({ motion }) => !motion.forward);
  expect(stops).toHaveLength(1);
});

scenario("a route that goes nowhere takes its time, and a signal ends it", async ({ join }) => {
  const player = await join();
  const stop = new AbortController();
  const route = routeOf("circular", node.chat("Round again."));
  const following = player.followRoute(route, { signal: stop.signal }).catch((error) => error);
  await player.wait(2.5);
  stop.abort();
  expect(await following).toMatchObject({ name: "AbortError" });
  expect(player.sent("Talk")).toHaveLength(3);
});

scenario("points are found upstairs and in dungeons, beyond named portals", async ({ join }) => {
  const player = await join({ at: spots.town });
  const there = routeOf(
    "once",
    node.checkpoint(spots.innUpstairs),
    node.use(toBarrow.name, toBarrow.position),
    node.point(spots.guardRoom),
  );
  const heights = [];
  await player.followRoute(there, { onNode: () => heights.push(player.position.z) });
  expect(heights[0]).toBeCloseTo(spots.innUpstairs.origin.z, 1);
  expect(distance(player, spots.guardRoom)).toBeLessThan(1.2);

  await player.walkTo(placeOf(spots.dungeon));
  const { id } = await player.waitForObject({ name: toTown.name });
  await player.followRoute(
    routeOf("once", node.portal(id), node.use(toBarrow.name, toBarrow.position)),
  );
  expect(distance(player, spots.dungeon)).toBeLessThan(1);
});

scenario("a portal is taken where a route walks into it, or up to it", async ({ join }) => {
  const player = await join();
  for (const point of [toBarrow.position, ahead(toBarrow.position, 3)]) {
    await player.goTo(spots.town);
    await player.followRoute(routeOf("once", node.point(point), node.point(spots.guardRoom)));
    expect(distance(player, spots.guardRoom)).toBeLessThan(1.2);
  }
});

scenario("it pauses, and waits for the teleport that a chat command brings", async ({ join }) => {
  const player = await join({ at: spots.town });
  const began = player.game.now;
  await player.followRoute(routeOf("once", node.pause(2000)));
  expect(player.game.now - began).toBeCloseTo(2, 0);
  await player.followRoute(
    routeOf("once", node.chat(teleloc(spots.dungeon)), node.point(spots.guardRoom)),
  );
  expect(distance(player, spots.guardRoom)).toBeLessThan(1.2);
});

scenario("it jumps on a heading, farther with more charge and without Shift", async ({ join }) => {
  const player = await join();
  const lengths = [];
  for (const [walk, charge] of [
    [true, 300],
    [true, 1000],
    [false, 1000],
  ]) {
    await player.goTo(spots.wilderness);
    await player.followRoute(routeOf("once", node.jump(180, walk, charge)));
    expect(player.position.x).toBeCloseTo(spots.wilderness.origin.x, 0);
    lengths.push(spots.wilderness.origin.y - player.position.y);
  }
  expect(player.sent("Jump").map(({ power }) => power)).toEqual([expect.closeTo(0.35, 1), 1, 1]);
  expect(lengths[0]).toBeGreaterThan(1);
  expect(lengths[1]).toBeGreaterThan(lengths[0] * 1.2);
  expect(lengths[2]).toBeGreaterThan(lengths[1] * 1.2);
});

scenario("it talks to an NPC, and opens a vendor whose id has changed", async ({ join }) => {
  const player = await join({ at: spots.town });
  const route = routeOf(
    "once",
    node.talk("Town Greeter", spots.greeter),
    node.vendor(1, "Shopkeeper"),
  );
  await player.followRoute(route);
  expect(player.lines).toContainEqual(expect.objectContaining({ sender: "Town Greeter" }));
  expect(player.game.shopping.vendor.id).toBe(player.objects({ name: "Shopkeeper" })[0].id);
});

// The sandbox has no recall spell, so another player supplies the teleport that would follow one.
scenario("a recall wields a wand, casts, and waits to be teleported", async ({ join }) => {
  const player = await join({ at: spots.town, create: { profession: "Hedge Mage" } });
  const summoner = await join({ at: spots.dungeon });
  const route = routeOf("once", node.recall(player.spells({ name: "Vigour" })[0].id));
  const recalling = player.followRoute(route);
  await player.until(() => player.enchantments({ name: "Vigour" })[0]);
  summoner.say(`@teletome ${player.name}`);
  await recalling;
  expect(distance(player, spots.dungeon)).toBeLessThan(2);
  await expect(player.followRoute(route)).rejects.toThrow(/did not take you anywhere/);
});

scenario("a node that fails is named", async ({ join }) => {
  const player = await join({ at: spots.town });
  const failing = (...nodes) => player.followRoute(routeOf("once", ...nodes));
  await expect(failing(node.pause(0), node.talk("Nobody", spots.town))).rejects.toMatchObject({
    reason: "gone",
    message: "Node 2 (talk): Nobody is not here.",
  });
  await expect(failing(node.point(spots.guardRoom))).rejects.toMatchObject({
    reason: "unreachable",
  });
});

scenario("a follow route keeps up with its leader, through a portal too", async ({ join }) => {
  const leader = await join({ at: ahead(spots.town, -15) });
  const player = await join({ at: ahead(spots.town, -17) });
  const stop = new AbortController();
  const route = parseRoute(fileOf([3, leader.name, 1]));
  const following = player.followRoute(route, { signal: stop.signal }).catch((error) => error);
  const portal = await leader.waitForObject({ name: toBarrow.name });
  await leader.walkTo(portal);
  await player.until(() => distance(player, leader) < 4.5);
  await leader.use(portal);
  await leader.walkTo({ ...leader.position, y: leader.position.y + 12 });
  await player.until(() => distance(player, leader) < 4.5);
  stop.abort();
  expect(await following).toMatchObject({ name: "AbortError" });
});

scenario("a command that nobody knows, or that fails, ends the route", async ({ join }) => {
  const player = await join({ at: meadow[0] });
  const following = (line) =>
    player.followRoute(routeOf("once", node.point(meadow[1]), node.chat(line)));
  await expect(following("/ub jumpsw 180 1000")).rejects.toThrow(/^Node 2 .*UtilityBelt/);
  expect(distance(player, meadow[0])).toBeLessThan(0.1);
  await expect(following("/frobnicate now")).rejects.toMatchObject({
    reason: "refused",
    message: 'Node 2 (chat): The server does not know "/frobnicate now".',
  });
  await expect(following("/tell Nobody, hello")).rejects.toThrow(/^Node 2 \(chat\)/);

  const heard = [];
  player.game.addedCommands.add(command("ub [text]", "", (text) => void heard.push(text)));
  await following("/ub jumpsw 180 1000");
  expect(heard).toEqual(["jumpsw 180 1000"]);
});

scenario(
  "a vendor node without an id opens the shop that the route has led to",
  async ({ join }) => {
    const player = await join({ at: spots.insideShop });
    const { id } = await player.waitForObject({ name: "Shopkeeper" });
    for (const name of ["", "???", "Shopkeeper"]) {
      await player.followRoute(routeOf("once", node.vendor(0, name)));
      expect(player.game.shopping.vendor.id).toBe(id);
      await player.goTo(spots.wilderness);
      await player.goTo(spots.insideShop);
    }
    await player.goTo(spots.dungeon);
    await player.followRoute(routeOf("once", node.vendor(0, "")));
    const named = routeOf("once", node.vendor(0, "Shopkeeper"));
    await expect(player.followRoute(named)).rejects.toThrow("Shopkeeper is not here.");
  },
);

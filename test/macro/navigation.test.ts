import { expect } from "vitest";
import { parseRoute } from "../../src/bot/index.ts";
import { placeOf } from "../../src/geometry/position.ts";
import { Hands } from "../../src/macro/features/magic/hands.ts";
import { Navigation } from "../../src/macro/features/navigation/state.ts";
import { ARMS } from "../../src/sandbox/content/objects/items/arms.ts";
import { portals, spots } from "../../src/sandbox/content/places.ts";
import { fileOf, navText, node } from "../routes/nav-text.ts";
import { conjure, itemNamed, mageAt } from "../scenarios/rig/props.ts";
import { ahead, distance, scenario } from "../scenarios/rig/scenario.ts";
import { macroOf } from "./rig.ts";

const meadow = [0, 8, 16, 24].map((metres) => ahead(spots.wilderness, metres));

async function onRoute(player, text) {
  const macro = await macroOf(player, { "Walk.nav": text });
  macro.options.set("EnableCombat", false);
  macro.options.set("EnableBuffing", false);
  macro.options.set("EnableNav", true);
  player.say("/vt nav load walk");
  player.say("/vt start");
  await player.until(() => macro.isRunning);
  return { macro, navigation: macro.stateOf(Navigation) };
}

/** The points that it comes to, in order. */
async function nextPoints(player, count) {
  const visited = [];
  await player.until(() => {
    const at = meadow.findIndex((point) => distance(player, point) < 2.5);
    if (at >= 0 && at !== visited.at(-1)) visited.push(at);
    return visited.length >= count;
  });
  return visited;
}

scenario(
  "a linear route goes on in its direction after a stop and a reconnection",
  async ({ join }) => {
    const player = await join({ at: meadow[2] });
    const { navigation } = await onRoute(player, navText("linear", ...meadow.map(node.point)));
    expect(await nextPoints(player, 3)).toEqual([2, 3, 2]);
    player.say("/vt stop");
    await player.wait(2);
    expect(distance(player, meadow[2])).toBeLessThan(3);
    player.say("/vt start");
    await player.until(() => navigation.cursor.index === 1);
    await player.reconnect();
    expect((await nextPoints(player, 5)).join("")).toMatch(/^2?101/);
  },
);

scenario("a once route is empty at its end, and types each line once", async ({ join }) => {
  const player = await join({ at: meadow[0] });
  const nodes = [
    node.point(meadow[1]),
    node.chat("/vt stop"),
    node.chat("Here."),
    node.pause(1000),
  ];
  const { macro, navigation } = await onRoute(
    player,
    navText("once", ...nodes, node.point(meadow[3])),
  );
  await player.until(() => !macro.isRunning);
  await player.wait(1);
  expect(navigation.isEmpty).toBe(false);
  player.say("/vt start");
  await player.until(() => navigation.isEmpty);
  expect(distance(player, meadow[3])).toBeLessThan(2.5);
  expect(player.sent("Talk").filter(({ text }) => text === "Here.")).toHaveLength(1);
});

scenario("a route's own line can load the next route", async ({ join }) => {
  const player = await join({ at: meadow[0] });
  const { macro, navigation } = await onRoute(
    player,
    navText("once", node.pause(500), node.chat("/vt nav load on"), node.chat("Never.")),
  );
  await macro.host.files.save(
    "on.nav",
    navText("once", node.point(meadow[1]), node.point(meadow[2])),
  );
  await player.until(() => navigation.name === "on.nav" && navigation.isEmpty);
  expect(distance(player, meadow[2])).toBeLessThan(2.5);
  expect(player.sent("Talk").map(({ text }) => text)).not.toContain("Never.");
});

scenario("a command that we lack stops the route before its first step", async ({ join }) => {
  const player = await join({ at: meadow[0] });
  const { navigation } = await onRoute(
    player,
    navText("once", node.point(meadow[3]), node.chat("/ub fly 3")),
  );
  await player.until(() => navigation.problem);
  expect(navigation.problem).toBe("acdream has no /ub fly.");
  expect(distance(player, meadow[0])).toBeLessThan(1);
  const following = player.followRoute(parseRoute(navText("once", node.chat("/ub fly 3"))));
  await expect(following).rejects.toThrow("acdream has no /ub fly.");
});

scenario("a damaged route names its line, and the one in use stays", async ({ join }) => {
  const player = await join({ at: meadow[0] });
  const { macro, navigation } = await onRoute(player, navText("linear", ...meadow.map(node.point)));
  await macro.host.files.save("bad.nav", fileOf([1, 1, 0, "east"]));
  await expect(player.command("/vt nav load bad")).rejects.toThrow(/^bad.nav: Line 5: /);
  await expect(player.command("/vt nav load none")).rejects.toThrow(/no none.nav/);
  expect(navigation.route.nodes).toHaveLength(4);
});

scenario("a point that cannot be reached is passed over", async ({ join }) => {
  const player = await join({ at: spots.dungeon });
  const inRock = { ...spots.dungeon, origin: { ...spots.dungeon.origin, z: 60 } };
  const { navigation } = await onRoute(
    player,
    navText("once", node.point(inRock), node.point(spots.guardRoom)),
  );
  await player.until(() => navigation.isEmpty, 60);
  expect(distance(player, spots.guardRoom)).toBeLessThan(2.5);
});

scenario("with OpenDoors, it opens a door that it only passes", async ({ join }) => {
  const player = await join({ at: spots.outsideInn });
  const { macro } = await onRoute(player, navText("once", node.pause(60_000)));
  const { id } = await player.waitForObject({ kind: "door" });
  await player.wait(2);
  expect(player.objects({ id })[0].open).toBe(false);
  macro.options.set("OpenDoors", true);
  await player.until(() => player.objects({ id })[0].open);
});

scenario("it follows a leader, until navigation is switched off", async ({ join }) => {
  const [player, leader] = [await join({ at: meadow[0] }), await join({ at: meadow[0] })];
  const { macro } = await onRoute(player, navText("once"));
  await player.waitForObject({ id: leader.id });
  await player.command(`/ub followp ${leader.name.slice(1, 4)}`);
  await leader.hold({ forward: 1 }, 3);
  await player.until(() => distance(player, leader) < 4 && distance(player, meadow[0]) > 5);
  macro.options.set("EnableNav", false);
  await leader.hold({ forward: 1 }, 3);
  await leader.wait(2);
  expect(distance(player, leader)).toBeGreaterThan(8);
});

scenario("no jump is made from short of its point", async ({ join }) => {
  const player = await join({ at: spots.dungeon });
  const inRock = { ...spots.dungeon, origin: { ...spots.dungeon.origin, z: 60 } };
  const nodes = [node.point(spots.dungeon), node.point(inRock), node.jump(0, false, 300)];
  await onRoute(player, navText("circular", ...nodes));
  await player.hears("will be tried again", 60);
  expect(player.sent("Jump")).toEqual([]);
});

scenario("a recall is cast with the usual wand, and the weapon comes back", async ({ join }) => {
  const player = await mageAt(join, meadow[0]);
  const wand = player.wornOn("caster");
  const { macro } = await onRoute(player, navText("once"));
  expect(macro.stateOf(Hands).caster.id).toBe(wand.id);
  const sword = await conjure(player, ARMS.mace.className);
  await player.equip(sword);
  await conjure(player, ARMS.wand.className);
  await player.put(wand, itemNamed(player, "Pack"));
  const [{ id }] = player.spells({ name: "Vigour" });
  await macro.host.files.save("home.nav", navText("once", node.recall(id)));
  await player.command("/vt nav load home");
  await player.until(() => player.enchantments({ name: "Vigour" })[0]);
  expect(player.wornOn("caster").id).toBe(wand.id);
  await player.goTo(meadow[1]);
  await player.until(() => player.wornOn("meleeWeapon")?.id === sword.id);
});

scenario.for(["circular", "linear"])(
  "a %s route that only speaks makes at most a lap a second",
  async (type, { join }) => {
    const player = await join({ at: meadow[0] });
    await onRoute(player, navText(type, node.chat("One."), node.chat("Two.")));
    await player.wait(4.5);
    const laps = player.sent("Talk").filter(({ text }) => text === "One.").length;
    expect(laps).toBeOneOf([4, 5]);
  },
);

/** Wounds the character once the route has come to a node, and gives where it stood to heal. */
async function healAt({ macro, navigation }, player, index) {
  await player.until(() => navigation.cursor?.index === index);
  player.say("@sethealth 3");
  await player.until(() => macro.scheduler.activity?.task === "vitals", 1);
  return navigation.cursor.index;
}

const WARRIOR = { profession: "Shield-Bearer" };

scenario("a heal comes between on the way to a portal", async ({ join }) => {
  const [toBarrow] = portals;
  const player = await join({ at: spots.town, create: WARRIOR });
  const nodes = [node.pause(2000), node.use(toBarrow.name, toBarrow.position)];
  const route = await onRoute(player, navText("once", ...nodes, node.point(spots.guardRoom)));
  expect(await healAt(route, player, 1)).toBe(1);
  await player.until(() => route.navigation.isEmpty, 60);
  expect(distance(player, spots.guardRoom)).toBeLessThan(2.5);
});

scenario("a recall gives way to a heal, and is not cast again once it works", async ({ join }) => {
  const player = await mageAt(join, meadow[0]);
  const [{ id }] = player.spells({ name: "Vigour" });
  const route = await onRoute(player, navText("once", node.pause(1000), node.recall(id)));
  const recalls = () =>
    player
      .sent("CastAt")
      .concat(player.sent("Cast"))
      .filter((it) => it.spellId === id);
  await player.until(() => player.enchantments({ name: "Vigour" })[0]);
  const before = recalls().length;
  expect(await healAt(route, player, 1)).toBe(1);
  await player.goTo(meadow[2]);
  await player.until(() => route.navigation.isEmpty);
  expect(recalls()).toHaveLength(before);
});

scenario("a jump waits for a heal, and is then made once from its own spot", async ({ join }) => {
  const player = await join({ at: meadow[0], create: WARRIOR });
  const about = (player.heading + 180) % 360;
  const nodes = [node.pause(2000), node.point(meadow[1]), node.jump(about, false, 300)];
  const route = await onRoute(player, navText("once", ...nodes));
  expect(await healAt(route, player, 2)).toBe(2);
  expect(player.sent("Jump")).toEqual([]);
  // As a fight would.
  await route.macro.act(() => player.walkTo(placeOf(meadow[2])));
  await player.until(() => route.navigation.isEmpty);
  expect(player.sent("Jump").map(({ position }) => distance(position, meadow[1]) < 1)).toEqual([
    true,
  ]);
});

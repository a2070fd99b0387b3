import { describe, expect, test } from "vitest";
import { isInServerView } from "../../src/game/objects/expiry.ts";
import { copyPosition, distanceBetween } from "../../src/geometry/position.ts";
import { facing, headingOf } from "../../src/geometry/quaternion.ts";
import { STATE } from "../../src/motion/commands.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside, useRigs } from "./rig.ts";
import { about, create, doing, moved, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();
const HOME = spots.wilderness;
const NEARBY = beside(HOME, 0, 5);
const ITEM = 0x80000009;

describe.each([
  ["a creature", 0x80000001],
  ["another player", 0x50000002],
])("%s", (_, id) => {
  async function meet(position = NEARBY, physics = {}) {
    const rig = await newRig().enter(HOME);
    rig.hear(create(id, position, physics));
    await rig.run(0.3);
    const gapTo = (spot) => distanceBetween(rig.game.objects.get(id).position, spot);
    return { rig, gapTo, object: rig.game.objects.get(id) };
  }

  test("glides to a position nearby, and turns with it", async () => {
    const { rig, gapTo, object } = await meet();
    const target = { ...beside(NEARBY, 2, 0), orientation: facing(200) };
    rig.hear(moved(id, target, { position: 1 }));
    await rig.run(0.15);
    expect(gapTo(target)).toBeGreaterThan(0.5);
    expect(gapTo(target)).toBeLessThan(1.8);
    await rig.run(0.4);
    expect(gapTo(target)).toBeLessThan(0.05);
    expect(headingOf(object.position.orientation)).toBeCloseTo(200, 0);
  });

  test("ignores an older position, across the wrap too, and another instance's", async () => {
    const { rig, gapTo } = await meet(NEARBY, { sequences: { position: 0xffff } });
    const [newer, stale] = [beside(NEARBY, 1, 0), beside(NEARBY, -3, 0)];
    rig.hear(moved(id, newer, { position: 0 }), moved(id, stale, { position: 0xffff }));
    rig.hear(moved(id, stale, { position: 5, instance: 0 }));
    await rig.run(1);
    expect(gapTo(newer)).toBeLessThan(0.05);
  });

  test("only notes a position in the air", async () => {
    const { rig, gapTo, object } = await meet();
    const aloft = beside(NEARBY, 3, 0);
    rig.hear(moved(id, aloft, { position: 1 }, false));
    await rig.run(1);
    expect(gapTo(NEARBY)).toBeLessThan(0.05);
    expect(distanceBetween(object.serverPosition, aloft)).toBeLessThan(0.001);
  });

  test("runs on by itself, and stops dead when teleported", async () => {
    const { rig, gapTo } = await meet();
    rig.hear(doing(id, STATE.run, { movement: 1 }));
    await rig.run(1);
    expect(gapTo(NEARBY)).toBeGreaterThan(3);
    const far = beside(HOME, -8, -8);
    rig.hear(moved(id, far, { position: 1, teleport: 1 }));
    await rig.step();
    expect(gapTo(far)).toBeLessThan(0.05);
    await rig.run(1);
    expect(gapTo(far)).toBeLessThan(0.05);
  });

  test("has messages that come before its description, or its records, applied in order", async () => {
    const rig = await newRig().enter(HOME);
    const [first, second] = [beside(NEARBY, 1, 0), beside(NEARBY, 2, 0)];
    rig.fate = (kind) => ({ delay: kind === "model" ? 0.5 : 0 });
    rig.hear(moved(id, first, { position: 1, teleport: 1 }), create(id, NEARBY));
    rig.hear(moved(id, second, { position: 2, teleport: 2 }));
    await rig.run(0.2);
    expect(rig.game.objects.get(id).motion).toBeUndefined();
    await rig.run(2);
    expect(distanceBetween(rig.game.objects.get(id).position, second)).toBeLessThan(0.05);
    expect(rig.takeNames()).toEqual([]);
  });

  test("waits for its cell, and collides again when its landblock returns", async () => {
    const { rig, object } = await meet(spots.guardRoom);
    const { body } = object.motion.mover;
    const inCellAfter = async (spot) => {
      rig.teleport(spot);
      await rig.run(1.5);
      return body.cell?.id;
    };
    expect(body.cell).toBeUndefined();
    expect(await inCellAfter(spots.dungeon)).toBe(spots.guardRoom.cell);
    expect(await inCellAfter(HOME)).toBeUndefined();
    expect(await inCellAfter(spots.dungeon)).toBe(spots.guardRoom.cell);
    expect(body.reached.count).toBeGreaterThan(0);
  });

  test("is merged by CreateObject, and replaced by UpdateObject or a new instance", async () => {
    const { rig, object } = await meet();
    rig.hear(create(id, NEARBY, { weenie: { name: "Renamed" } }));
    await rig.step();
    expect([rig.game.objects.get(id) === object, object.weenie.name]).toEqual([true, "Renamed"]);
    for (const message of [
      { ...create(id, NEARBY), type: "UpdateObject" },
      create(id, NEARBY, { sequences: { instance: 2 } }),
    ]) {
      const before = rig.game.objects.get(id);
      rig.hear(message);
      await rig.run(0.3);
      expect(rig.game.objects.get(id)).not.toBe(before);
      expect(before.motion.mover.body.cell).toBeUndefined();
    }
  });

  test("does not get the records of an earlier object with its id", async () => {
    const rig = await newRig().enter(HOME);
    rig.fate = (kind) => ({ delay: kind === "model" ? 1 : 0 });
    rig.hear(create(id, NEARBY, { scale: 2 }));
    await rig.step();
    rig.fate = () => ({});
    rig.hear(about("DeleteObject", id), create(id, NEARBY, { sequences: { instance: 2 } }));
    await rig.run(2);
    expect(rig.game.objects.get(id).motion.mover.body.scale).toBe(1);
  });

  test("takes what it holds with it when deleted", async () => {
    const { rig } = await meet();
    rig.hear(
      create(ITEM, undefined, { parent: { objectId: id, location: 1 } }),
      about("DeleteObject", id),
    );
    await rig.step();
    expect(rig.game.objects.all.map((object) => object.id)).toEqual([PLAYER_ID]);
  });

  test("is forgotten after 25 s out of the server's view, and never for being quiet", async () => {
    const { rig } = await meet();
    const isKnownAfter = async (seconds, spot) => {
      if (spot) rig.teleport(spot);
      await rig.run(seconds);
      return rig.game.objects.get(id) !== undefined;
    };
    expect(await isKnownAfter(40)).toBe(true);
    expect(await isKnownAfter(24, spots.dungeon)).toBe(true);
    expect(await isKnownAfter(3, HOME)).toBe(true);
    expect(await isKnownAfter(24.9, spots.dungeon)).toBe(true);
    expect(await isKnownAfter(2.5)).toBe(false);
  });
});

test("an unknown object is asked about once", async () => {
  const rig = await newRig().enter(HOME);
  for (let position = 1; position < 40; position++) {
    rig.hear(moved(ITEM, NEARBY, { position }));
    await rig.run(1);
  }
  expect(rig.take()).toEqual([{ type: "RequestObject", objectId: ITEM }]);
});

test("a picked-up item leaves the world, and comes back when dropped", async () => {
  const rig = await newRig().enter(HOME);
  rig.hear(create(ITEM, NEARBY), about("PickUpObject", ITEM, { sequences: { position: 1 } }));
  await rig.run(0.3);
  const item = rig.game.objects.get(ITEM);
  expect([item.position, item.motion.mover.body.cell]).toEqual([undefined, undefined]);
  rig.hear(moved(ITEM, NEARBY, { position: 2 }));
  await rig.step();
  expect(item.motion.mover.body.cell.id).toBe(NEARBY.cell);
});

test("a model that the files lack costs that one object, with one warning", async () => {
  const rig = await newRig().enter(HOME);
  rig.hear(...[ITEM, ITEM + 1].map((id) => create(id, NEARBY, { setup: 0x0200ffff })));
  await rig.run(1);
  expect(rig.heard.warning).toEqual([
    "client_portal.dat, record 0x0200FFFF: there is no such Setup",
  ]);
  expect([rig.phase, rig.game.objects.get(ITEM).position.cell]).toEqual(["world", NEARBY.cell]);
});

test("the server's view indoors is the cell's visible list", async () => {
  const { world } = (await newRig().enter(spots.dungeon)).game;
  expect(isInServerView(world, spots.dungeon.cell, spots.guardRoom.cell)).toBe(true);
  expect(isInServerView(world, spots.dungeon.cell, spots.tomb.cell)).toBe(false);
});

describe("the player", () => {
  test("ignores echoes of its own positions and motions", async () => {
    const rig = await newRig().enter(HOME);
    rig.hear(
      moved(PLAYER_ID, NEARBY, { position: 1 }),
      doing(PLAYER_ID, STATE.run, { movement: 1 }),
    );
    await rig.run(1);
    expect(distanceBetween(rig.position, HOME)).toBeLessThan(0.05);
  });

  test("obeys a motion that the server itself has ordered", async () => {
    const rig = await newRig().enter(HOME);
    rig.hear(doing(PLAYER_ID, STATE.dead, { movement: 1, serverControl: 1 }));
    await rig.step();
    rig.controls = { ...NO_CONTROLS, forward: 1 };
    await rig.run(1);
    expect(rig.game.player.pilot.mover.activity.state).toBe(STATE.dead);
    expect(rig.takeNames()).not.toContain("MoveToState");
  });

  test("obeys a forced position at once, keeps its heading, and acknowledges it", async () => {
    const rig = await newRig().enter(HOME);
    const forced = { ...copyPosition(NEARBY), orientation: facing(10) };
    rig.hear(moved(PLAYER_ID, forced, { position: 1, forcePosition: 1 }));
    await rig.step();
    expect(rig.phase).toBe("world");
    expect(distanceBetween(rig.position, forced)).toBeLessThan(0.05);
    expect(headingOf(rig.position.orientation)).toBeCloseTo(headingOf(HOME.orientation));
    expect(rig.take()).toMatchObject([
      { type: "AutonomousPosition", sequences: { forcePosition: 1 } },
    ]);
  });
});

import { describe, expect, test } from "vitest";
import { isInServerView } from "../../src/game/objects/visibility.ts";
import { copyPosition, distanceBetween } from "../../src/geometry/position.ts";
import { facing, headingOf } from "../../src/geometry/quaternion.ts";
import { STATE } from "../../src/motion/commands.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside, useRigs } from "./rig.ts";
import {
  about,
  create,
  doing,
  flung,
  moved,
  PLAIN_LOOKS,
  PLAYER_ID,
  STANDING,
} from "./server-words.ts";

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
    return { rig, object: rig.game.objects.get(id) };
  }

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

  test("is kept for 35 s out of the server's view, and never forgotten for being quiet", async () => {
    const { rig } = await meet();
    const isKnownAfter = async (seconds, spot) => {
      if (spot) rig.teleport(spot);
      await rig.run(seconds);
      return rig.game.objects.get(id) !== undefined;
    };
    expect(await isKnownAfter(40)).toBe(true);
    expect(await isKnownAfter(24, spots.dungeon)).toBe(true);
    expect(await isKnownAfter(3, HOME)).toBe(true);
    expect(await isKnownAfter(35, spots.dungeon)).toBe(true);
    expect(await isKnownAfter(2)).toBe(false);
  });

  /** Whether it is listed, shown and solid. */
  function presenceIn({ game: { objects } }) {
    const object = objects.get(id);
    return [
      objects.all.includes(object),
      object.isShown,
      object.motion.mover.body.reached.count > 0,
    ];
  }

  test("is neither listed nor shown from the moment that either leaves", async () => {
    const { rig } = await meet();
    rig.teleport(spots.dungeon);
    await rig.runUntil(() => rig.game.travel.transit.kind === "fadingIn");
    expect(presenceIn(rig).slice(0, 2)).toEqual([false, false]);
    rig.hear(moved(id, spots.guardRoom, { position: 1, teleport: 1 }));
    await rig.step();
    expect(presenceIn(rig)).toEqual([true, true, true]);
    rig.hear(moved(id, spots.tomb, { position: 2, teleport: 2 }));
    await rig.step();
    expect(presenceIn(rig).slice(0, 2)).toEqual([false, false]);
  });

  test("comes back after 29 s with no new description", async () => {
    const { rig } = await meet();
    rig.hear(moved(id, spots.dungeon, { position: 1, teleport: 1 }));
    await rig.run(29);
    rig.hear(moved(id, NEARBY, { position: 2, teleport: 2 }));
    await rig.step();
    expect(presenceIn(rig)).toEqual([true, true, true]);
  });

  async function returnAfter(seconds) {
    const { rig } = await meet();
    rig.hear(create(ITEM, undefined, { parent: { objectId: id, location: 1 } }));
    rig.teleport(spots.dungeon);
    await rig.run(seconds);
    rig.teleport(HOME);
    await rig.run(4);
    return { rig, asked: rig.take().filter(({ type }) => type === "RequestObject") };
  }

  test("is there when the player returns within 25 s", async () => {
    const { rig, asked } = await returnAfter(24);
    expect([presenceIn(rig), asked]).toEqual([[true, true, true], []]);
  });

  test("is no ghost when the player returns later, but is there if the server answers for it", async () => {
    const { rig, asked } = await returnAfter(30);
    expect(presenceIn(rig)).toEqual([false, false, false]);
    expect(asked).toEqual([{ type: "RequestObject", objectId: id }]);
    rig.hear(
      about("UpdateAppearance", id, { appearance: PLAIN_LOOKS, sequences: { appearance: 1 } }),
    );
    await rig.step();
    expect(presenceIn(rig)).toEqual([true, true, true]);
  });

  test("holds nothing of old when it is described afresh", async () => {
    const { rig } = await returnAfter(30);
    rig.hear(create(id, NEARBY));
    await rig.run(0.3);
    expect([presenceIn(rig), rig.game.objects.get(ITEM)]).toEqual([[true, true, true], undefined]);
  });
});

describe("a held item", () => {
  const HOLDER = 0x80000001;
  const inHand = (objectId) => ({ parent: { objectId, location: 1 }, placement: 1 });
  const handed = (parentId, objectId, sequences) =>
    about("SetParent", objectId, { parentId, location: 2, placement: 3, sequences });

  async function afterHearing(...messages) {
    const rig = await newRig().enter(HOME);
    rig.hear(...messages);
    await rig.run(0.3);
    return { rig, get: (id) => rig.game.objects.get(id) };
  }

  test.each([
    ["before", [create(ITEM, undefined, inHand(HOLDER)), create(HOLDER, NEARBY)]],
    ["after", [create(HOLDER, NEARBY), create(ITEM, undefined, inHand(HOLDER))]],
    [
      "in a pack before",
      [
        create(ITEM, undefined, { placement: 1 }),
        create(HOLDER, NEARBY, { children: [{ objectId: ITEM, location: 1 }] }),
      ],
    ],
  ])("is attached when described %s its holder", async (_, messages) => {
    const { get } = await afterHearing(...messages);
    const item = get(ITEM);
    expect([item.parent?.id, item.attachment.location, item.placement]).toEqual([HOLDER, 1, 1]);
    expect(get(HOLDER).children.map(({ id }) => id)).toEqual([ITEM]);
    expect([item.isShown, item.position, item.motion.mover.body.cell]).toEqual([
      true,
      undefined,
      undefined,
    ]);
  });

  test("follows its holder's cell, is hidden with it, and outlasts its replacement", async () => {
    const { rig, get } = await afterHearing(
      create(HOLDER, NEARBY),
      create(ITEM, undefined, inHand(HOLDER)),
    );
    const far = beside(NEARBY, 30, 0);
    rig.hear(moved(HOLDER, far, { position: 1, teleport: 1 }));
    rig.hear(about("SetState", HOLDER, { state: PhysicsState.hidden, sequences: { state: 1 } }));
    await rig.step();
    expect([get(ITEM).cell, get(ITEM).isShown]).toEqual([far.cell, false]);
    rig.hear({ ...create(HOLDER, NEARBY), type: "UpdateObject" });
    await rig.run(0.3);
    expect([get(ITEM).parent === get(HOLDER), get(ITEM).cell, get(ITEM).isShown]).toEqual([
      true,
      NEARBY.cell,
      true,
    ]);
  });

  test("changes hands, goes into a pack and is dropped, in the order of its sequence", async () => {
    const { rig, get } = await afterHearing(
      create(HOLDER, NEARBY),
      create(ITEM, undefined, inHand(HOLDER)),
    );
    const stateAfter = async (...messages) => {
      rig.hear(...messages);
      await rig.step();
      const { parent, placement, isShown } = get(ITEM);
      return [parent?.id, placement, isShown, get(HOLDER).children.length];
    };
    const pickedUp = (position) => about("PickUpObject", ITEM, { sequences: { position } });
    expect(await stateAfter(handed(PLAYER_ID, ITEM, { position: 2 }), pickedUp(1))).toEqual([
      PLAYER_ID,
      3,
      true,
      0,
    ]);
    expect(await stateAfter(pickedUp(3), handed(HOLDER, ITEM, { position: 3 }))).toEqual([
      undefined,
      3,
      false,
      0,
    ]);
    const dropped = moved(ITEM, NEARBY, { position: 4 });
    dropped.report.placement = 101;
    expect(await stateAfter(dropped)).toEqual([undefined, 101, true, 0]);
  });

  test("waits for a newer instance of its holder, and ignores an older", async () => {
    const holder = (instance) => create(HOLDER, NEARBY, { sequences: { instance } });
    const { rig, get } = await afterHearing(
      holder(2),
      create(ITEM, undefined),
      handed(HOLDER, ITEM, { instance: 1, position: 1 }),
      handed(HOLDER, ITEM, { instance: 3, position: 2 }),
    );
    expect(get(ITEM).parent).toBeUndefined();
    rig.hear(holder(3));
    await rig.step();
    expect(get(ITEM).parent).toBe(get(HOLDER));
  });

  test("cannot end up holding its holder", async () => {
    const { get } = await afterHearing(
      create(HOLDER, undefined, inHand(ITEM)),
      create(ITEM, undefined, inHand(HOLDER)),
      create(ITEM + 1, undefined, inHand(ITEM + 1)),
    );
    expect([HOLDER, ITEM, ITEM + 1].map((id) => get(id).isShown)).toEqual([false, false, false]);
  });

  test("loads no records until it leaves its pack", async () => {
    const { rig, get } = await afterHearing(
      create(ITEM, undefined, { weenie: { containerId: PLAYER_ID } }),
    );
    expect(get(ITEM).motion).toBeUndefined();
    rig.hear(handed(PLAYER_ID, ITEM, { position: 1 }));
    await rig.run(0.3);
    expect(get(ITEM).motion).toBeDefined();
  });
});

test("each kind of message has a sequence of its own, which wraps", async () => {
  const rig = await newRig().enter(HOME);
  const sequences = { state: 0xffff, appearance: 0xffff, movement: 0xffff, vector: 0xffff };
  const dressed = { ...PLAIN_LOOKS, parts: [{ part: 1, mesh: 0x01000001 }] };
  const resultOf = async (stamp) => {
    rig.hear(
      about("SetState", ITEM, { state: PhysicsState.noDraw, sequences: { state: stamp } }),
      about("UpdateAppearance", ITEM, { appearance: dressed, sequences: { appearance: stamp } }),
      doing(ITEM, STATE.sit, { movement: stamp }),
      flung(ITEM, { x: 0, y: 0, z: 3 }, { vector: stamp }),
    );
    await rig.step();
    const { state, appearance, motion } = rig.game.objects.get(ITEM);
    return [
      state,
      appearance.parts.length,
      motion.mover.activity.state,
      motion.mover.body.velocity.z,
    ];
  };
  rig.hear(create(ITEM, NEARBY, { sequences }));
  await rig.run(0.3);
  expect(await resultOf(0xfffe)).toEqual([STANDING, 0, STATE.ready, 0]);
  expect(await resultOf(0xffff)).toEqual([STANDING, 0, STATE.ready, 0]);
  expect(await resultOf(0)).toEqual([PhysicsState.noDraw, 1, STATE.sit, 3]);
});

test("a message about a newer instance waits for it, and an older one's deletion is ignored", async () => {
  const rig = await newRig().enter(HOME);
  const later = beside(NEARBY, 2, 0);
  rig.hear(create(ITEM, NEARBY), moved(ITEM, later, { instance: 2, position: 1, teleport: 1 }));
  await rig.run(0.5);
  expect(distanceBetween(rig.game.objects.get(ITEM).position, NEARBY)).toBeLessThan(0.1);
  rig.hear(create(ITEM, NEARBY, { sequences: { instance: 2 } }), about("DeleteObject", ITEM));
  await rig.run(0.5);
  expect(distanceBetween(rig.game.objects.get(ITEM).position, later)).toBeLessThan(0.1);
});

test("watchers hear of an object's life in order, whatever another watcher does", async () => {
  const rig = await newRig().enter(HOME);
  const heard = [];
  const names = ["added", "embodied", "described", "stateChanged", "removed"];
  rig.game.objects.watch({
    added() {
      throw new Error("broken");
    },
  });
  rig.game.objects.watch(Object.fromEntries(names.map((name) => [name, () => heard.push(name)])));
  rig.hear(create(ITEM, NEARBY));
  await rig.run(0.3);
  rig.hear(create(ITEM, NEARBY), about("SetState", ITEM, { state: 0, sequences: { state: 1 } }));
  rig.hear(about("DeleteObject", ITEM));
  await rig.step();
  expect([heard, rig.heard.warning]).toEqual([names, ["broken"]]);
});

test("an effect waits for its object's records, and never reaches a new object with its id", async () => {
  const rig = await newRig().enter(HOME);
  const heard = [];
  const nothing = () => {};
  const steps = {
    stepObject: nothing,
    stepStatics: nothing,
    finishStep: nothing,
    refresh: nothing,
  };
  rig.game.objects.effects = {
    ...steps,
    hear: ({ motion }, { sound }) => heard.push([sound, !!motion]),
  };
  const sound = (number) => ({ type: "PlaySound", objectId: ITEM, sound: number, volume: 1 });
  rig.hear(create(ITEM, NEARBY), sound(1), about("DeleteObject", ITEM));
  rig.hear(sound(2), create(ITEM, NEARBY, { sequences: { instance: 2 } }), sound(3));
  await rig.run(0.3);
  expect(heard).toEqual([
    [2, true],
    [3, true],
  ]);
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

import { describe, expect, test } from "vitest";
import { walkTo } from "../../src/bot/navigation/walk-to.ts";
import { hex } from "../../src/common/hex.ts";
import { outdoorCellAt } from "../../src/geometry/cell-id.ts";
import { distanceBetween, placeOf, position } from "../../src/geometry/position.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { Sites } from "../../src/render/sites.ts";
import { Excerpt } from "../../src/ui/features/map/floor-plan.ts";
import { walkableFrom } from "../../src/world/walkable.ts";
import { useRigs } from "../game/rig.ts";
import { create, moved } from "../game/server-words.ts";
import {
  BEFORE_TOWER,
  BESIDE_CORNER,
  BOX,
  CORNER,
  DEAD_END,
  inRoom,
  LEFTOVER,
  LONG,
  ONE_WAY,
  openHalls,
  roomOf,
  TOWER,
} from "./halls.ts";

const newRig = useRigs();
const CREATURE = 0x80000001;
const FORWARD = { ...NO_CONTROLS, forward: 1 };
const BACK = { ...NO_CONTROLS, forward: -1 };

/** `fate` and `alter` are those of the rig and of the halls. */
async function arrive(spot, { fate, alter } = {}) {
  const { assets, roomsRead } = await openHalls(alter);
  const rig = newRig({ assets });
  if (fate) rig.fate = fate;
  await rig.enter(spot);
  const { world } = rig.game;
  const roomsHeld = (id) => world.landblocks.get(id).cells.filter((cell) => cell).length;
  async function runTo(controls, cell) {
    rig.controls = controls;
    await rig.runUntil(() => rig.position.cell === cell, 60);
    rig.controls = NO_CONTROLS;
  }
  return { rig, world, roomsRead, roomsHeld, runTo };
}

const neverWhole = (_kind, _id, scope) => ({ delay: scope === "whole" ? Infinity : 0 });

describe("the land round a landblock", () => {
  test("is not loaded in a sealed room, though the landblock has a building", async () => {
    const { world } = await arrive(inRoom(TOWER, 8));
    expect([[...world.landblocks.keys()], world.terrain.size]).toEqual([[TOWER], 1]);
  });

  test("is not loaded in the north-west corner, nor are the neighbours' rooms", async () => {
    const { rig, world, roomsRead } = await arrive(inRoom(CORNER, 3));
    await rig.run(3);
    expect([[...world.landblocks.keys()], roomsRead(BESIDE_CORNER)]).toEqual([[CORNER], []]);
  });

  test("outlasts a short visit to a sealed room, goes in a long one, and comes back", async () => {
    const { rig, world, runTo } = await arrive(inRoom(TOWER, 2));
    const neighbour = world.landblocks.get(TOWER + 1);
    await runTo(FORWARD, roomOf(TOWER, 3));
    await rig.run(3);
    expect([world.landblocks.size, world.landblocks.get(TOWER + 1)]).toEqual([9, neighbour]);
    await rig.run(8);
    expect(world.landblocks.size).toBe(1);
    await runTo(BACK, roomOf(TOWER, 2));
    await rig.run(1);
    expect(world.landblocks.size).toBe(9);
  });
});

describe("rooms", () => {
  test("load from outdoors only if a doorway lists them", async () => {
    const { rig, roomsRead } = await arrive(BEFORE_TOWER);
    await rig.run(3);
    expect(roomsRead(TOWER)).toEqual([0, 1, 2, 3]);
  });

  test("in sight are all that an arrival waits for, and the rest follow", async () => {
    const { rig, roomsRead, roomsHeld } = await arrive(inRoom(LONG, 2));
    expect([roomsRead(LONG), rig.game.player.isPlaced]).toEqual([[0, 1, 2, 3, 4], true]);
    await rig.run(3);
    expect([roomsHeld(LONG), rig.heard.warning]).toEqual([200, []]);
  });

  test("past the stated count can be arrived in", async () => {
    const { rig } = await arrive(inRoom(LONG, 150));
    expect([rig.game.player.isPlaced, rig.position.cell]).toEqual([true, roomOf(LONG, 150)]);
  });

  test("load ahead of a runner, who is not held up while the rest are late", async () => {
    const secondsWith = async (fate) => {
      const { rig, runTo } = await arrive(inRoom(LONG, 0), { fate });
      const start = rig.now;
      await runTo(FORWARD, roomOf(LONG, 12));
      expect(rig.position.origin.z).toBeCloseTo(0, 1);
      return rig.now - start;
    };
    expect(await secondsWith(neverWhole)).toBeCloseTo(await secondsWith(), 1);
  });

  test("are waited for after a teleport within their landblock", async () => {
    const { rig, world } = await arrive(inRoom(LONG, 0), { fate: neverWhole });
    rig.fate = (kind, id, scope) => ({ delay: neverWhole(kind, id, scope).delay + 2 });
    rig.teleport(inRoom(LONG, 100));
    await rig.run(1.5);
    expect([rig.game.travel.transit.kind, world.landblocks.size]).toEqual(["tunnel", 1]);
    await rig.runUntil(() => rig.phase === "world");
    expect([rig.game.player.isPlaced, rig.position.cell]).toEqual([true, roomOf(LONG, 100)]);
  });

  test("that fail to load are reported once, and tried again", async () => {
    const { rig, roomsHeld } = await arrive(inRoom(LONG, 0));
    let failures = 3;
    rig.fate = (kind) => ({ fails: kind === "landblock" && failures-- > 0 });
    await rig.run(6);
    expect(rig.heard.warning).toEqual(["Landblock 0x3030 did not load: the worker crashed"]);
    expect(roomsHeld(LONG)).toBe(200);
  });

  test.each([
    ["damaged", 4, (bytes) => bytes.subarray(0, 30)],
    ["damaged", 63, (bytes) => bytes.subarray(0, 30)],
    ["missing", 4, () => undefined],
    ["missing", 63, () => undefined],
  ])("of which one is %s (%i) lose that one, with one warning", async (_, index, spoil) => {
    const spoilt = roomOf(LONG, index);
    const alter = (id, bytes) => (id === spoilt ? spoil(bytes) : bytes);
    const { rig, roomsHeld } = await arrive(inRoom(LONG, 2), { alter });
    expect(rig.game.player.isPlaced).toBe(true);
    await rig.run(3);
    expect(rig.heard.warning).toEqual([expect.stringContaining(hex(spoilt))]);
    expect(roomsHeld(LONG)).toBe(199);
  });

  test("are furnished only round the viewer, and only once as more of them load", async () => {
    const { rig, world } = await arrive(inRoom(LONG, 2));
    const leases = { taken: 0, released: 0 };
    const sites = new Sites({
      loading: 0,
      acquire: () => ({ loaded: new Promise(() => leases.taken++) }),
      release: () => leases.released++,
    });
    const furnish = () => {
      sites.follow(world, rig.position.cell);
      sites.furnish({ allowsMore: () => true });
      return { ...leases };
    };
    expect(furnish()).toEqual({ taken: 5, released: 0 });
    await rig.run(3);
    // The sixth is in sight of the next room.
    expect(furnish()).toEqual({ taken: 6, released: 0 });
    world.clear();
    expect(furnish()).toEqual({ taken: 6, released: 6 });
  });
});

describe("an object, while the player is outdoors,", () => {
  const find = ({ game }) => game.objects.known.find(({ id }) => id === CREATURE);

  test("that was told of first stands in a listed room, and loads no others", async () => {
    const { assets, roomsRead } = await openHalls();
    const rig = newRig({ assets });
    rig.fate = (kind) => ({ delay: kind === "landblock" ? 1 : 0 });
    const entering = rig.enter(BEFORE_TOWER);
    rig.game.events.on("tick", () => {
      if (rig.game.player && !find(rig)) rig.hear(create(CREATURE, inRoom(TOWER, 2)));
    });
    await entering;
    expect([find(rig).awaitsCell, find(rig).motion.mover.body.footing]).toEqual([
      false,
      "standing",
    ]);
    expect(roomsRead(TOWER)).toEqual([0, 1, 2, 3]);
  });

  test("has its room loaded, though no doorway lists it", async () => {
    const { rig, roomsRead } = await arrive(BEFORE_TOWER);
    rig.hear(create(CREATURE, inRoom(TOWER, BOX)));
    await rig.run(0.5);
    expect(find(rig).motion.mover.body.cell?.id).toBe(roomOf(TOWER, BOX));
    expect([find(rig).absence, roomsRead(TOWER)]).toEqual([undefined, [0, 1, 2, 3, BOX]]);
  });

  test("leaves the view when it goes into a sealed room that is not loaded", async () => {
    const { rig } = await arrive(BEFORE_TOWER);
    rig.hear(create(CREATURE, inRoom(TOWER, 2)));
    await rig.run(0.5);
    expect(find(rig).absence).toBeUndefined();
    rig.hear(moved(CREATURE, inRoom(TOWER, 10), { position: 1 }));
    await rig.run(0.5);
    expect(find(rig).absence).toBeDefined();
  });
});

describe("a floor plan", () => {
  const indicesOf = ({ cells }) => cells.map(({ id }) => (id & 0xffff) - 0x100);

  test("leaves out a room that cannot be walked to", async () => {
    const landblock = await (await openHalls()).assets.library.landblock(ONE_WAY);
    const walkable = walkableFrom(landblock, roomOf(ONE_WAY, 5));
    expect(indicesOf(walkable)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, DEAD_END]);
    expect(walkableFrom(landblock, roomOf(ONE_WAY, 2))).toBe(walkable);
  });

  test("outlines only the rooms near its picture, and again only once that has moved on", async () => {
    const landblock = await (await openHalls()).assets.library.landblock(LONG);
    const excerpt = new Excerpt();
    const { x, y } = inRoom(LONG, 100).origin;
    const first = excerpt.of(landblock, x, y, 30);
    expect(indicesOf(first)).toEqual(expect.arrayContaining([97, 100, 103]));
    expect(first.cells.length).toBeLessThan(15);
    expect(excerpt.of(landblock, x, y + 10, 30)).toBe(first);
    expect(indicesOf(excerpt.of(landblock, x, y + 50, 30))).toContain(108);
  });
});

describe("a bot", () => {
  async function walk(rig, to) {
    let outcome;
    walkTo(rig.game, placeOf(to)).then(
      () => (outcome = distanceBetween(rig.position, to) < 1 ? "arrived" : "elsewhere"),
      (error) => (outcome = error.message),
    );
    await rig.runUntil(() => {
      rig.controls = rig.game.autopilot?.sample() ?? NO_CONTROLS;
      return outcome;
    }, 120);
    return outcome;
  }

  test("plans beyond the rooms that are loaded, and beyond the stated count", async () => {
    const { rig } = await arrive(inRoom(LONG, 0));
    expect(await walk(rig, inRoom(LONG, 9))).toBe("arrived");
  });

  test("walks from outdoors into the dungeon behind a door, and out again", async () => {
    const { rig } = await arrive(BEFORE_TOWER);
    expect(await walk(rig, inRoom(TOWER, 12))).toBe("arrived");
    expect(await walk(rig, BEFORE_TOWER)).toBe("arrived");
  });

  test("reads no dungeon's rooms for a walk over the land above it", async () => {
    const above = (index) => {
      const { origin, orientation } = inRoom(CORNER, index);
      return position(outdoorCellAt(CORNER, origin.x, origin.y), origin, orientation);
    };
    const { rig, roomsRead } = await arrive(above(0));
    expect(await walk(rig, above(4))).toBe("arrived");
    expect([roomsRead(CORNER), roomsRead(BESIDE_CORNER)]).toEqual([[], []]);
  });

  test("is not stopped by a leftover room's walls, and cannot get into it", async () => {
    const { rig } = await arrive(inRoom(ONE_WAY, 0));
    expect(await walk(rig, inRoom(ONE_WAY, 6))).toBe("arrived");
    const leftover = { ...inRoom(ONE_WAY, 4), cell: roomOf(ONE_WAY, LEFTOVER) };
    expect(await walk(rig, leftover)).toMatch(/without a portal/);
  });

  test("takes a portal with no way back, and knows that it cannot return", async () => {
    const { rig } = await arrive(inRoom(ONE_WAY, 4));
    expect(await walk(rig, inRoom(ONE_WAY, DEAD_END))).toBe("arrived");
    expect(rig.position.cell).toBe(roomOf(ONE_WAY, DEAD_END));
    expect(await walk(rig, inRoom(ONE_WAY, 4))).toMatch(/without a portal/);
  });
});

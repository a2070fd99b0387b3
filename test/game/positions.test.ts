import { describe, expect, test, vi } from "vitest";
import { GameEffects } from "../../src/game/effects/game-effects.ts";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { copyPosition, distanceBetween, offsetBetween } from "../../src/geometry/position.ts";
import { facing, headingOf, headingTowards, turnBetween } from "../../src/geometry/quaternion.ts";
import { length, vec3 } from "../../src/geometry/vector.ts";
import { STATE } from "../../src/motion/commands.ts";
import { NO_CONTROLS } from "../../src/motion/pilot.ts";
import { ItemType, PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { FIELD, onField } from "./level-field.ts";
import { FRAME, useRigs } from "./rig.ts";
import {
  about,
  chasing,
  create,
  doing,
  flung,
  moved,
  PLAYER_ID,
  STANDING,
  sticking,
} from "./server-words.ts";

const newRig = useRigs();
const NEARBY = onField(0, 5);
const ALOFT = onField(0, 5, 30);
const HIDDEN = STANDING | PhysicsState.hidden;

async function enterField() {
  return newRig().enter(FIELD);
}

describe.each([
  ["a creature", 0x80000001],
  ["another player", 0x50000002],
])("%s", (_, id) => {
  async function meet(position = NEARBY, physics = {}, entering = enterField()) {
    const rig = await entering;
    // A killer, so that it blocks the player whichever it is.
    const weenie = id >>> 24 === 0x50 ? { flags: 0x200008 } : {};
    rig.hear(create(id, position, { weenie, ...physics }));
    await rig.run(0.3);
    const object = rig.game.objects.get(id);
    const { mover, tracker } = object.motion;
    const leash = vi.spyOn(tracker.leash, "set");
    return {
      rig,
      object,
      mover,
      tracker,
      gapTo: (spot) => distanceBetween(object.position, spot),
      leashings: () => leash.mock.calls.length,
      /** The commands whose clips are playing or queued. */
      playing: () => [...new Set(mover.animator.playlist.entries.map(({ purpose }) => purpose))],
    };
  }

  describe("a position", () => {
    test("with an older sequence, teleport or instance is ignored, and sets no leash", async () => {
      const sequences = { position: 0xffff, teleport: 3, instance: 2 };
      const { rig, object, gapTo, leashings } = await meet(NEARBY, { sequences });
      const stale = onField(-3, 5);
      rig.hear(
        moved(id, stale, { ...sequences }),
        moved(id, stale, { ...sequences, position: 0xfffe }),
        moved(id, stale, { ...sequences, position: 1, teleport: 2 }),
        moved(id, stale, { ...sequences, position: 1, instance: 1 }),
      );
      await rig.run(3);
      expect([gapTo(NEARBY) < 0.02, leashings()]).toEqual([true, 0]);
      expect(distanceBetween(object.serverPosition, NEARBY)).toBeLessThan(0.001);

      rig.hear(moved(id, stale, { ...sequences, position: 0 }));
      await rig.run(1);
      expect([gapTo(stale) < 0.02, leashings()]).toEqual([true, 1]);
    });

    test.each([true, false])(
      "with a newer teleport places at once (contact: %s)",
      async (contact) => {
        const { rig, gapTo, leashings } = await meet(NEARBY, { sequences: { teleport: 0xffff } });
        const target = onField(2, 5);
        rig.hear(moved(id, target, { position: 1, teleport: 0 }, contact));
        await rig.step();
        expect([gapTo(target) < 0.02, leashings()]).toEqual([true, 1]);
      },
    );

    test.each([true, false])("teleports one that had no cell (contact: %s)", async (contact) => {
      const { rig, mover, gapTo, leashings, playing } = await meet(spots.dungeon);
      rig.hear(doing(id, STATE.run, { movement: 1 }), moved(id, NEARBY, { position: 1 }, contact));
      expect(mover.body.cell).toBeUndefined();
      await rig.step();
      expect([gapTo(NEARBY) < 0.02, leashings(), playing()]).toEqual([true, 1, [STATE.ready]]);
    });

    test("without contact is only noted", async () => {
      const { rig, object, gapTo, leashings } = await meet();
      const noted = onField(3, 5, 1);
      rig.hear(moved(id, noted, { position: 1 }, false));
      await rig.run(3);
      expect([gapTo(NEARBY) < 0.02, leashings()]).toEqual([true, 0]);
      expect(distanceBetween(object.serverPosition, noted)).toBeLessThan(0.001);
    });

    test("under 96 m from the player is glided to, heading and all", async () => {
      const { rig, object, gapTo, leashings } = await meet(onField(0, 95));
      const target = { ...onField(2, 95), orientation: facing(200) };
      rig.hear(moved(id, target, { position: 1 }));
      await rig.run(0.15);
      expect(gapTo(target)).toBeGreaterThan(0.5);
      expect(gapTo(target)).toBeLessThan(1.8);
      await rig.run(0.4);
      expect([gapTo(target) < 0.02, leashings()]).toEqual([true, 1]);
      expect(headingOf(object.position.orientation)).toBeCloseTo(200, 0);
    });

    test("with contact snaps a body that is airborne, and sets the leash once", async () => {
      const { rig, mover, gapTo, leashings, playing } = await meet();
      rig.hear(flung(id, vec3(0, 0, 8), { vector: 1 }));
      await rig.run(0.2);
      expect([mover.body.footing, playing().at(-1)]).toEqual(["airborne", STATE.falling]);
      const target = onField(1, 5);
      rig.hear(moved(id, target, { position: 1 }));
      await rig.step();
      expect([gapTo(target) < 0.02, leashings()]).toEqual([true, 1]);
      await rig.run(1);
      expect([gapTo(target) < 0.02, playing()]).toEqual([true, [STATE.ready]]);
    });

    test("that is hopelessly far is snapped to, and the run goes on", async () => {
      const { rig, gapTo, leashings, playing } = await meet();
      const target = onField(30, 5);
      rig.hear(doing(id, STATE.run, { movement: 1 }), moved(id, target, { position: 1 }));
      await rig.step();
      expect([gapTo(target) < 0.02, leashings(), playing().at(-1)]).toEqual([true, 1, STATE.run]);
    });

    test("at 96 m or more ends a glide, and places", async () => {
      const { rig, tracker, gapTo, leashings } = await meet(onField(0, 95.5));
      rig.hear(moved(id, onField(0, 100), { position: 1 }));
      await rig.run(0.15);
      expect(tracker.glide.isUnderWay).toBe(true);
      const target = onField(1, 97);
      rig.hear(moved(id, target, { position: 2 }));
      await rig.step();
      expect([gapTo(target) < 0.02, leashings()]).toEqual([true, 2]);
      await rig.run(1);
      expect(gapTo(target)).toBeLessThan(0.02);
    });

    test("in a cell that is not loaded is kept, and takes effect when the cell loads", async () => {
      const { rig, object, mover, gapTo } = await meet();
      rig.hear(moved(id, spots.guardRoom, { position: 1 }));
      await rig.run(1);
      expect([mover.body.cell, object.isShown]).toEqual([undefined, false]);
      rig.teleport(spots.dungeon);
      await rig.run(1.5);
      expect([mover.body.cell.id, object.isShown]).toEqual([spots.guardRoom.cell, true]);
      expect(gapTo(spots.guardRoom)).toBeLessThan(0.05);
    });
  });

  test("is braked by its leash when positions stop coming, and freed by the next", async () => {
    const { rig, object, gapTo } = await meet();
    const strideIn = async (seconds) => {
      const before = copyPosition(object.position);
      await rig.run(seconds);
      return gapTo(before) / seconds;
    };
    rig.hear(moved(id, NEARBY, { position: 1 }), doing(id, STATE.run, { movement: 1 }));
    await rig.run(0.5);
    expect(await strideIn(0.5)).toBeCloseTo(4, 1);
    await rig.run(40);
    expect(gapTo(NEARBY)).toBeLessThan(50);
    expect(await strideIn(1)).toBeLessThan(0.5);
    rig.hear(moved(id, copyPosition(object.position), { position: 2 }));
    await rig.step();
    expect(await strideIn(0.5)).toBeCloseTo(4, 1);
  });

  describe("teleported 200 m", () => {
    const FAR = onField(200, 5);
    const drift = (count) => moved(id, onField(0, 5 + count), { position: count });

    test.each([
      ["running", () => [doing(id, STATE.run, { movement: 1 })]],
      ["chasing", () => [chasing(id, PLAYER_ID, FIELD, { movement: 1 })]],
      ["sticking", () => [sticking(id, PLAYER_ID, { movement: 1 })]],
      ["jumping", () => [flung(id, vec3(0, 4, 6), { vector: 1 })]],
      ["gliding", () => [drift(1), drift(2)]],
    ])("while %s, stands still there and is seen to", async (_, messages) => {
      const { rig, mover, tracker, gapTo, leashings, playing } = await meet();
      for (const message of messages()) {
        rig.hear(message);
        await rig.run(0.2);
      }
      expect(mover.isUnderWay || tracker.glide.isUnderWay).toBe(true);
      const before = leashings();
      rig.hear(moved(id, FAR, { position: 9, teleport: 1 }));
      await rig.step();
      expect([mover.moveTo, mover.stuckTo, leashings() - before]).toEqual([
        undefined,
        undefined,
        1,
      ]);
      expect(distanceBetween(tracker.leash.anchor, FAR)).toBeLessThan(0.001);
      expect(mover.body.touched.count).toBe(0);
      for (let frame = 0; frame < 90; frame++) {
        expect([playing(), length(tracker.velocity.value)]).toEqual([[STATE.ready], 0]);
        expect(gapTo(FAR)).toBeLessThan(0.02);
        await rig.step();
      }
    });

    test("infers no velocity from the positions on either side", async () => {
      const { rig, tracker, playing } = await meet(onField(-100, 5));
      rig.hear(moved(id, onField(-90, 5), { position: 1, teleport: 1 }));
      rig.hear(moved(id, onField(-90, 5), { position: 2, teleport: 1 }));
      await rig.run(0.2);
      rig.hear(moved(id, onField(90, 5), { position: 3, teleport: 2 }));
      await rig.run(0.2);
      rig.hear(moved(id, onField(90, 5), { position: 4, teleport: 2 }));
      await rig.run(0.1);
      expect([playing(), length(tracker.velocity.value)]).toEqual([[STATE.ready], 0]);
    });

    test("is chased no further, as it is after a teleport on the spot", async () => {
      const { rig } = await meet(onField(0, 30));
      const hunter = 0x80000077;
      rig.hear(create(hunter, onField(5, 0)), chasing(hunter, id, onField(0, 30), { movement: 1 }));
      await rig.run(1);
      const { mover } = rig.game.objects.get(hunter).motion;
      rig.hear(moved(id, onField(0, 30), { position: 1, teleport: 1 }));
      await rig.run(0.2);
      expect(mover.moveTo).toBeDefined();
      rig.hear(moved(id, FAR, { position: 2, teleport: 2 }));
      await rig.step();
      expect([mover.moveTo, mover.isUnderWay]).toEqual([undefined, false]);
    });
  });

  test("moved by positions alone takes a gait, which goes stale after 0.6 s", async () => {
    const { rig, tracker, gapTo, playing } = await meet();
    for (let count = 0; count < 10; count++) {
      rig.hear(moved(id, onField(0, 5 + count * 0.8), { position: count + 1 }));
      await rig.run(0.2);
    }
    const last = onField(0, 5 + 9 * 0.8);
    expect([tracker.velocity.value.y, playing().at(-1)]).toEqual([expect.closeTo(4, 1), STATE.run]);
    await rig.run(0.35);
    expect(tracker.velocity.value.y).toBeCloseTo(4, 1);
    await rig.run(0.15);
    expect([length(tracker.velocity.value), playing().at(-1)]).toEqual([0, STATE.ready]);
    await rig.run(1);
    expect(gapTo(last)).toBeLessThan(0.02);
  });

  test("runs on from its motion, and rests where the last position says", async () => {
    const { rig, gapTo } = await meet();
    rig.hear(doing(id, STATE.run, { movement: 1 }));
    await rig.run(1);
    expect(gapTo(NEARBY)).toBeGreaterThan(3);
    const end = onField(0.5, 9);
    rig.hear(moved(id, end, { position: 1 }));
    await rig.run(0.2);
    rig.hear(doing(id, STATE.ready, { movement: 2 }));
    await rig.run(1);
    expect(gapTo(end)).toBeGreaterThan(0.3);
    await rig.run(2);
    expect(gapTo(end)).toBeLessThan(0.02);
  });

  test("is not drawn back to a position that an order has led it from", async () => {
    const { rig, gapTo } = await meet(onField(0, 8));
    rig.hear(
      moved(id, onField(0, 8), { position: 1 }),
      chasing(id, PLAYER_ID, FIELD, { movement: 1 }),
    );
    await rig.run(10);
    expect(gapTo(FIELD)).toBeLessThan(2);
  });

  test("sticks for a second to where the player last said that it was, facing that", async () => {
    const { rig, object, mover, gapTo } = await meet(onField(2, 0));
    rig.controls = { ...NO_CONTROLS, forward: 1 };
    await rig.run(0.7);
    rig.hear(sticking(id, PLAYER_ID, { movement: 1 }));
    await rig.run(0.9);
    const reported = rig.take().findLast(({ position }) => position).position;
    const { x, y } = offsetBetween(object.position, reported);
    expect(distanceBetween(reported, FIELD)).toBeGreaterThan(2.5);
    expect(distanceBetween(reported, rig.position)).toBeGreaterThan(1);
    expect(gapTo(reported)).toBeCloseTo(2 * mover.body.model.radius + 0.3, 1);
    expect(turnBetween(headingOf(object.position.orientation), headingTowards(x, y))).toBeCloseTo(
      0,
      0,
    );
    await rig.run(1.2);
    expect([mover.stuckTo, gapTo(rig.position) > 4]).toEqual([undefined, true]);
  });

  test("comes unstuck when the server has it elsewhere", async () => {
    const { rig, gapTo } = await meet(onField(2, 0));
    rig.hear(sticking(id, PLAYER_ID, { movement: 1 }));
    await rig.run(0.2);
    rig.hear(moved(id, onField(7, 0), { position: 1 }));
    await rig.run(0.3);
    expect(gapTo(onField(7, 0))).toBeLessThan(0.1);
  });

  test("jumps in an arc and lands, and falls if it is put in the air", async () => {
    const { rig, object, gapTo, playing } = await meet();
    rig.hear(flung(id, vec3(0, 3, 4.9), { vector: 1 }));
    await rig.run(0.5);
    expect(offsetBetween(NEARBY, object.position).z).toBeCloseTo(1.22, 1);
    await rig.run(3);
    expect(offsetBetween(NEARBY, object.position)).toMatchObject({ z: expect.closeTo(0, 1) });
    expect(gapTo(NEARBY)).toBeGreaterThan(3);

    rig.hear(moved(id, ALOFT, { position: 1, teleport: 1 }, false));
    await rig.run(1);
    expect(playing().at(-1)).toBe(STATE.falling);
    await rig.run(4);
    expect([gapTo(NEARBY) < 0.05, playing()]).toEqual([true, [STATE.ready]]);
  });

  describe("behind a wall from where the server has it", () => {
    const { outsideShop, shopkeeper } = spots;

    test("is put there once a glide has failed", async () => {
      const { rig, gapTo } = await meet(spots.insideShop, {}, newRig().enter(outsideShop));
      rig.hear(moved(id, shopkeeper, { position: 1 }));
      await rig.run(0.2);
      expect(gapTo(shopkeeper)).toBeGreaterThan(0.5);
      await rig.run(0.4);
      expect(gapTo(shopkeeper)).toBeLessThan(0.05);
    });

    test("is put there even while it keeps running", async () => {
      const { rig, gapTo } = await meet(spots.insideShop, {}, newRig().enter(outsideShop));
      rig.hear(doing(id, STATE.run, { movement: 1 }));
      const gaps = [];
      for (let position = 1; position < 10; position++) {
        rig.hear(
          moved(id, { ...shopkeeper, orientation: spots.insideShop.orientation }, { position }),
        );
        await rig.step();
        gaps.push(gapTo(shopkeeper));
        await rig.run(0.17);
      }
      expect([gaps[0] > 1, Math.min(...gaps) < 0.05]).toEqual([true, true]);
    });
  });

  describe("blocks the player where it is drawn", () => {
    const state = (bits, count) =>
      about("SetState", id, { state: bits, sequences: { state: count } });
    const teleport = (to) => moved(id, to, { position: 1, teleport: 1 });
    const AHEAD = onField(0, 3);

    async function runsInto(rig, object) {
      const actors = new GameEffects(rig.game);
      actors.refresh();
      const { position, opacity } = actors.of(object);
      expect(distanceBetween(position, object.position)).toBeLessThan(0.001);
      rig.controls = { ...NO_CONTROLS, forward: 1 };
      let wasBlocked = false;
      for (let frame = 0; frame < 1.2 / FRAME; frame++) {
        await rig.step();
        wasBlocked ||= rig.game.player.pilot.mover.body.touched.has(object.motion.mover.body);
      }
      return { isSeen: opacity > 0, wasBlocked };
    }

    test.each([
      ["a teleport", onField(9, 9), () => [teleport(AHEAD)]],
      ["a teleport of no distance", AHEAD, () => [teleport(AHEAD)]],
      [
        "a hidden teleport",
        onField(9, 9),
        () => [state(HIDDEN, 1), teleport(AHEAD), state(STANDING, 2)],
      ],
      [
        "a hidden teleport of no distance",
        AHEAD,
        () => [state(HIDDEN, 1), teleport(AHEAD), state(STANDING, 2)],
      ],
    ])("after %s", async (_, start, messages) => {
      const { rig, object, gapTo } = await meet(start);
      for (const message of messages()) {
        rig.hear(message);
        await rig.step();
      }
      expect(gapTo(AHEAD)).toBeLessThan(0.02);
      expect(await runsInto(rig, object)).toEqual({ isSeen: true, wasBlocked: true });
    });

    test("and not while it is hidden", async () => {
      const { rig, object } = await meet(AHEAD, { state: HIDDEN });
      expect(await runsInto(rig, object)).toEqual({ isSeen: false, wasBlocked: false });
    });
  });
});

test.each([
  ["place", onField(0, 5, 0), { x: 3e38 }, 1],
  ["scale", onField(0, 5, 0), {}, 1e30],
])("an absurd %s does not stop the game", async (_, spot, origin, scale) => {
  const rig = await enterField();
  Object.assign(spot.origin, origin);
  rig.hear(create(0x80000001, spot, { scale }), doing(0x80000001, STATE.run, { movement: 1 }));
  await rig.run(0.5);
  expect(rig.game.objects.get(0x80000001).motion.mover.age).toBeGreaterThan(0);
});

describe("a missile", () => {
  const MISSILE = 0x80000055;
  const { missile, alignPath, pathClipped, inelastic, gravity } = PhysicsState;
  const BOLT = missile | alignPath | pathClipped | inelastic;

  async function shoot(state, velocity, others = []) {
    const rig = await enterField();
    const struck = [];
    rig.game.objects.watch({ struck: ({ id }) => struck.push(id) });
    rig.hear(...others);
    await rig.run(0.3);
    const physics = {
      state,
      velocity,
      scale: 0.2,
      motionTable: 0,
      weenie: { itemType: ItemType.missileWeapon },
    };
    rig.hear(create(MISSILE, onField(0, 1, 1), physics));
    await rig.runUntil(() => rig.game.objects.get(MISSILE)?.motion);
    const object = rig.game.objects.get(MISSILE);
    return { rig, object, struck, flown: () => offsetBetween(onField(0, 1, 1), object.position) };
  }

  test("flies straight as a bolt, across a border, until the server stops it", async () => {
    const { rig, object, struck, flown } = await shoot(BOLT, vec3(40, 0, 0));
    await rig.run(3);
    expect(flown()).toMatchObject({
      x: expect.closeTo(121.3, 0),
      y: expect.closeTo(0),
      z: expect.closeTo(0),
    });
    expect(landblockOf(object.cell)).not.toBe(landblockOf(FIELD.cell));
    expect(headingOf(object.position.orientation)).toBeCloseTo(90);
    rig.hear(flung(MISSILE, vec3(), { vector: 1 }));
    await rig.step();
    const { x } = flown();
    await rig.run(1);
    expect([flown().x, struck]).toEqual([x, []]);
  });

  test("falls as an arrow, and strikes the ground once", async () => {
    const { rig, struck, flown } = await shoot(BOLT | gravity, vec3(0, 20, 4.9));
    await rig.run(0.47);
    expect([flown().z, struck]).toEqual([expect.closeTo(1.22, 1), []]);
    await rig.run(3);
    expect([flown().y, struck]).toEqual([expect.closeTo(23.3, -0.3), [MISSILE]]);
  });

  test("stops at a creature in its way", async () => {
    const { rig, struck, flown } = await shoot(BOLT, vec3(0, 30, 0), [
      create(0x80000001, onField(0, 15)),
    ]);
    await rig.run(2);
    expect([flown().y, struck]).toEqual([expect.closeTo(13.4, 0), [MISSILE]]);
  });
});

test("the player sticks to its target when the server says, until a key is pressed", async () => {
  const rig = await enterField();
  rig.hear(create(0x80000001, onField(3, 0)));
  await rig.run(0.3);
  rig.hear(sticking(PLAYER_ID, 0x80000001, { movement: 1, serverControl: 1 }));
  await rig.run(0.4);
  expect(distanceBetween(rig.position, FIELD)).toBeGreaterThan(1);
  expect(headingOf(rig.position.orientation)).toBeCloseTo(90, 0);
  rig.controls = { ...NO_CONTROLS, forward: -1 };
  await rig.step();
  expect(rig.game.player.pilot.mover.stuckTo).toBeUndefined();
});

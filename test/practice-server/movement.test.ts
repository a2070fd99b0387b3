import { describe, expect, test } from "vitest";
import { positionAt } from "../../src/geometry/position.ts";
import { facing } from "../../src/geometry/quaternion.ts";
import { commandIndex, STANCE, STATE } from "../../src/motion/commands.ts";
import { HoldKey } from "../../src/protocol/messages/constants/movement.ts";
import { places } from "../../src/sandbox/content/places.ts";
import { eastOf, NOWHERE, Practice, typesOf } from "./practice.ts";

/** ACE's, for a Run skill of 115. */
const RUN_RATE = 2.004;

function pair(position = NOWHERE) {
  const practice = new Practice();
  return { practice, ada: practice.player("Ada", position), bea: practice.player("Bea", position) };
}

describe("held controls", () => {
  const running = { holdKey: HoldKey.run, stance: STANCE.peace };
  const near = (value) => expect.closeTo(value, 3);

  test.each([
    [{ forward: STATE.walk }, { forward: commandIndex(STATE.walk) }],
    [
      { ...running, forward: STATE.walk },
      { forward: commandIndex(STATE.run), forwardSpeed: near(RUN_RATE) },
    ],
    [
      { ...running, forward: STATE.walkBack },
      { forward: commandIndex(STATE.walk), forwardSpeed: near(-0.65 * RUN_RATE) },
    ],
    [
      { sidestep: STATE.sidestepLeft },
      { sidestep: commandIndex(STATE.sidestepRight), sidestepSpeed: near(-1.248) },
    ],
    [
      { ...running, turn: STATE.turnLeft },
      { turn: commandIndex(STATE.turnRight), turnSpeed: -1.5 },
    ],
    [{ ...running, turn: STATE.turnRight, turnSpeed: 0.25 }, { turnSpeed: 0.25 }],
    [{ forward: STATE.sit }, { forward: commandIndex(STATE.sit) }],
  ])("%o reach the player and others as %o", (controls, state) => {
    const { practice, ada, bea } = pair();
    ada.hold(controls, NOWHERE);
    practice.run();
    for (const client of [ada, bea]) {
      expect(client.take("UpdateMotion")).toMatchObject([
        {
          objectId: ada.id,
          autonomous: true,
          sequences: { serverControl: 0 },
          movement: { state },
        },
      ]);
    }
  });

  test("only turn a player who is coiled to jump", () => {
    const { practice, ada, bea } = pair();
    ada.hold({ forward: STATE.walk, turn: STATE.turnRight }, NOWHERE, true);
    practice.run();
    const [{ movement }] = bea.take("UpdateMotion");
    expect(movement.state).toEqual({ turn: commandIndex(STATE.turnRight), actions: [] });
  });

  test("show a newcomer that the player is running", () => {
    const practice = new Practice();
    const [ada, bea] = [practice.player("Ada"), practice.player("Bea", eastOf(NOWHERE, 2000))];
    ada.hold({ ...running, forward: STATE.walk }, NOWHERE);
    practice.teleport(bea, NOWHERE);
    const [{ physics }] = bea.take("CreateObject");
    expect(physics.motion.movement.state.forward).toBe(commandIndex(STATE.run));
  });

  test("bring others a position once a second, while a plain report always does", () => {
    const { practice, ada, bea } = pair();
    for (const metres of [1, 2, 3]) ada.hold({}, eastOf(NOWHERE, metres));
    ada.standAt(eastOf(NOWHERE, 4));
    practice.run();
    const strides = (client) =>
      client
        .take("UpdatePosition")
        .map(({ report }) => report.position.origin.x - NOWHERE.origin.x);
    expect([strides(ada), strides(bea)]).toEqual([
      [1, 2, 3, 4],
      [1, 4],
    ]);
  });
});

test("a jump costs stamina, which returns, and others get its velocity in the world's axes", () => {
  const facingEast = { ...NOWHERE, orientation: facing(90) };
  const { practice, ada, bea } = pair(facingEast);
  ada.act("Jump", { power: 1, velocity: { x: 0, y: 3, z: 5 }, position: facingEast });
  practice.run(11);
  const heard = bea.take();
  expect(typesOf(heard)).toEqual(["UpdateMotion", "UpdateVector"]);
  expect(heard[1].velocity).toEqual({ x: expect.closeTo(3), y: expect.closeTo(0), z: 5 });
  expect(ada.take("SetOwnVitalLevel").map(({ value }) => value)).toEqual([43, 48, 50]);
});

describe("a position", () => {
  test.each([
    ["two landblocks away", NOWHERE, eastOf(NOWHERE, 400)],
    ["that is not a number", NOWHERE, { ...NOWHERE, origin: { x: Number.NaN, y: 0, z: 0 } }],
    [
      "in the next landblock's dungeon",
      positionAt(places.dungeon),
      positionAt({ ...places.dungeon, cell: places.dungeon.cell + 0x10000 }),
    ],
  ])("%s is ignored", (_, from, to) => {
    const { practice, ada, bea } = pair(from);
    ada.standAt(to);
    practice.run();
    expect([ada.take(), bea.take()]).toEqual([[], []]);
  });

  test("high in the air is forced back to the ground, unless a jump explains it", () => {
    const { practice, ada } = pair();
    ada.standAt(NOWHERE);
    ada.act("Jump", { power: 1, velocity: { x: 0, y: 0, z: 20 }, position: NOWHERE });
    ada.standAt(eastOf(NOWHERE, 0, 11), false);
    practice.run(1.5);
    ada.standAt(eastOf(NOWHERE, 0, 11), false);
    practice.run();
    expect(ada.take("UpdatePosition").slice(1)).toMatchObject([
      { report: { onGround: false }, sequences: { forcePosition: 0 } },
      { report: { position: NOWHERE }, sequences: { forcePosition: 1 } },
    ]);
  });
});

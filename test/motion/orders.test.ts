import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { distanceBetween } from "../../src/geometry/position.ts";
import { facing, headingTowards, turnBetween } from "../../src/geometry/quaternion.ts";
import { commandAt, STANCE, STATE } from "../../src/motion/commands.ts";
import { MOTIONLESS } from "../../src/motion/motion-library.ts";
import { USUAL_TERMS } from "../../src/motion/move-to.ts";
import { launchBody } from "../../src/physics/body.ts";
import { placeOnFloor } from "../../src/physics/placement.ts";
import { decodeServerMessage, readCapture } from "../../src/protocol/index.ts";
import { MoveToFlag } from "../../src/protocol/messages/constants/movement.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { conformancePath, describeConformance } from "../support/conformance.ts";
import { Field, playing, STEP, spot, whereIs } from "./field.ts";

const WAVE = 0x13000087;
const RECALL = 0x10000153;
/** Between the centres of two figures whose cylinders touch. */
const TOUCHING = 2 * 0.679;

const state = (fields) => ({ type: "State", state: { actions: [], ...fields } });
const wave = (sequence) => ({ command: 0x87, sequence, autonomous: false, speed: 1 });

function orderTo(east, north, { targetId, flags = 0, ...terms } = {}) {
  const { cell, origin } = spot(east, north);
  return {
    type: targetId ? "MoveToObject" : "MoveToPosition",
    ...(targetId && { targetId }),
    destination: { cell, ...origin },
    parameters: { ...USUAL_TERMS, ...terms, flags: USUAL_TERMS.flags ^ flags },
    runRate: 2,
  };
}

/** A figure in the middle of a field, with its order, and perhaps another as object 2. */
function ordered(order, other) {
  const field = new Field();
  const mover = field.add();
  const target = other && field.add(other);
  field.order(mover, order);
  return { field, mover, target, moveTo: mover.moveTo };
}

const apart = (a, b) => distanceBetween(a.body.position, b.body.position);

describe("a motion state", () => {
  it("moves an object at the speeds given, and its own scale", () => {
    const field = new Field();
    const giant = field.add(spot(0, 0), { scale: 1.5 });
    field.order(giant, state({ forward: 7, forwardSpeed: 2, sidestep: 0xf, sidestepSpeed: -1 }));
    giant.settle();
    field.play(1);
    expect(whereIs(giant)).toMatchObject({ x: expect.closeTo(-1.875), y: expect.closeTo(12) });
  });

  it("does not turn by a speed that has no command, as retail's servers send", () => {
    expect(ordered(state({ turnSpeed: 1.5 })).mover.activity.turn).toBe(0);
  });

  it("plays each action once, across the wrap of its sequence", () => {
    const { field, mover } = ordered(state({ actions: [wave(0x7ffe)] }));
    field.order(mover, state({ actions: [wave(0x7ffe), wave(0x7fff), wave(0)] }));
    field.order(mover, state({ actions: [wave(0x7fff), wave(0)] }));
    expect(playing(mover)).toEqual([WAVE, WAVE, WAVE, STATE.ready]);
  });

  it("takes an action or a stance where the state belongs, as ACE sends them", () => {
    expect(playing(ordered(state({ forward: 0x153 })).mover)).toEqual([RECALL, STATE.ready]);
    expect(ordered(state({ forward: 0x3c })).mover.activity.stance).toBe(STANCE.unarmed);
  });

  it("shows a corpse lying down from the first", () => {
    const { mover } = ordered(state({ forward: 0x11 }));
    mover.settle();
    expect(playing(mover)).toEqual([STATE.dead]);
  });

  it("does not fall ever further behind a flood of actions", () => {
    const { field, mover } = ordered(state({}));
    for (let count = 1; count < 500; count++) field.order(mover, state({ actions: [wave(count)] }));
    expect(playing(mover).length).toBeLessThan(40);
  });

  it("is reached at once by an object whose landblock is not loaded", () => {
    const { field, mover } = ordered(state({}));
    field.space.removeLandblock(0x8080);
    field.order(mover, state({ forward: 0x13 }));
    field.play(STEP);
    expect(playing(mover)).toEqual([STATE.sit]);
  });

  it("survives nonsense", () => {
    const wild = { stance: 7, forward: 7, forwardSpeed: Number.NaN, turn: 13, turnSpeed: 1e38 };
    const { field, mover } = ordered(state({ ...wild, actions: [{ ...wave(1), command: 9999 }] }));
    field.play(1);
    expect(Object.values(whereIs(mover)).every(Number.isFinite)).toBe(true);
  });

  it("leaves another player's jump the velocity that the server gave it", () => {
    const { field, mover } = ordered(state({ forward: 7 }));
    launchBody(mover.body, { x: 2, y: 0, z: 5 });
    field.play(0.5);
    expect(whereIs(mover)).toMatchObject({ x: expect.closeTo(1), y: expect.closeTo(0) });
    field.play(1.5);
    expect(playing(mover)).toEqual([STATE.run]);
  });
});

describe("moving to", () => {
  it("an object turns first, walks up to it and stops in reach", () => {
    const { field, mover, target, moveTo } = ordered(orderTo(9, -4, { targetId: 2 }), spot(9, -4));
    field.play(1);
    expect(whereIs(mover)).toMatchObject({ x: 0, y: 0 });
    field.play(1);
    expect(mover.activity.state).toBe(STATE.walk);
    field.play(5);
    expect([moveTo.outcome, ...playing(mover)]).toEqual(["done", STATE.ready]);
    expect(apart(mover, target) - TOUCHING).toBeLessThan(0.6);
  });

  it.each([
    ["from afar", 30, 0, STATE.run],
    ["when charging", 5, MoveToFlag.canCharge, STATE.run],
    ["if it cannot walk", 5, MoveToFlag.canWalk, STATE.run],
    ["unless it cannot", 30, MoveToFlag.canRun, STATE.walk],
  ])("a place runs %s", (_, north, flags, expected) => {
    const { field, mover } = ordered(orderTo(0, north, { flags }));
    field.play(0.2);
    expect(mover.activity).toMatchObject({
      state: expected,
      speed: expected === STATE.run ? 2 : 1,
    });
  });

  it("what is already in reach takes no step", () => {
    const { mover } = ordered(orderTo(1.5, 0, { targetId: 2 }), spot(1.5, 0));
    expect([mover.moveTo, ...playing(mover)]).toEqual([undefined, STATE.ready]);
  });

  it("a bare point across a landblock's border ends there, facing as told", () => {
    const flags = MoveToFlag.useSpheres | MoveToFlag.useFinalHeading;
    const { field, mover, moveTo } = ordered(
      orderTo(110, 3, { flags, distanceToObject: 0, heading: 200 }),
    );
    field.play(20);
    expect(moveTo.outcome).toBe("done");
    expect(distanceBetween(mover.body.position, spot(110, 3))).toBeLessThan(1);
    expect(whereIs(mover).heading).toBeCloseTo(200, 3);
  });

  it.each([STEP, 0.2])("a runner with steps of %d s never circles a point", (step) => {
    for (let north = 6; north < 12; north += 0.25) {
      const order = orderTo(0, north, { flags: MoveToFlag.canCharge, distanceToObject: 0.1 });
      const { field, mover, moveTo } = ordered(order);
      field.play(0.3);
      // As a correction from the server would.
      mover.body.position.origin.x += 1;
      for (let time = 0; time < 2.5; time += step) mover.advance(step);
      expect([north, moveTo.outcome]).toEqual([north, "done"]);
    }
  });

  it("a runner catches it, faces it and is stuck to it", () => {
    const flags = MoveToFlag.canCharge | MoveToFlag.sticky | MoveToFlag.useFinalHeading;
    const { field, mover, target } = ordered(
      orderTo(0, 20, { targetId: 2, flags }),
      spot(0, 20, 90),
    );
    field.order(target, state({ forward: 5 }));
    field.play(3);
    field.order(target, state({}));
    for (let steps = 0; steps < 150 && !mover.stuckTo; steps++) field.play(STEP);
    const [chaser, quarry] = [mover, target].map(whereIs);
    const bearing = headingTowards(quarry.x - chaser.x, quarry.y - chaser.y);
    expect(quarry.x).toBeGreaterThan(8);
    expect(Math.abs(turnBetween(chaser.heading, bearing))).toBeLessThan(2);
    expect(mover.stuckTo === target.body).toBe(true);
  });

  it.each([
    ["backs off", MoveToFlag.moveAway, 0],
    ["turns tail", MoveToFlag.moveAway | MoveToFlag.moveTowards, 180],
  ])("a distance from what is too near %s", (_, flags, heading) => {
    const terms = { targetId: 2, flags, minimumDistance: 5, distanceToObject: 8 };
    const { field, mover, target } = ordered(orderTo(0, 2, terms), spot(0, 2));
    field.play(8);
    expect(apart(mover, target) - TOUCHING).toBeCloseTo(5.4, 0);
    expect(turnBetween(whereIs(mover).heading, heading)).toBeCloseTo(0);
  });

  it("gives up past its fail distance, or when its target goes", () => {
    const far = ordered(orderTo(0, 50, { failDistance: 10 }));
    far.field.play(5);
    expect([far.moveTo.outcome, Math.round(whereIs(far.mover).y / 5)]).toEqual(["tooFar", 2]);

    const { field, target, moveTo } = ordered(orderTo(0, 50, { targetId: 2 }), spot(0, 50));
    field.space.removeBody(target.body);
    field.play(STEP);
    expect(moveTo.outcome).toBe("targetGone");
  });

  it("an unknown object goes to where the order says that it is", () => {
    const { field, mover } = ordered(orderTo(-6, 0, { targetId: 77 }));
    field.play(5);
    expect(whereIs(mover).x).toBeCloseTo(-5, 0);
  });
});

describe("turning", () => {
  const parameters = { flags: USUAL_TERMS.flags, speed: 1, heading: 300 };

  it.each([
    ["a heading", { type: "TurnToHeading" }, 300],
    ["an object", { type: "TurnToObject", targetId: 2, heading: 10 }, 135],
    [
      "an unknown object, by the heading sent",
      { type: "TurnToObject", targetId: 9, heading: 10 },
      10,
    ],
  ])("to %s goes the short way and never past it", (_, order, heading) => {
    const { field, mover, moveTo } = ordered({ ...order, parameters }, spot(5, -5));
    const left = [];
    field.play(
      2,
      {},
      { each: () => left.push(Math.abs(turnBetween(whereIs(mover).heading, heading))) },
    );
    expect(left).toEqual(left.toSorted((a, b) => b - a));
    expect([moveTo.outcome, left.at(-1)]).toEqual(["done", expect.closeTo(0, 3)]);
  });

  it("ends even for an object that has no way to turn", () => {
    const field = new Field();
    const post = field.add(spot(0, 0), { motions: MOTIONLESS, role: "object" });
    field.order(post, { type: "TurnToHeading", parameters });
    field.play(0.2);
    expect([post.moveTo, whereIs(post).heading]).toEqual([undefined, expect.closeTo(300)]);
  });
});

describe("a teleport", () => {
  it.each([
    ["a run", state({ forward: 7, turn: 13 })],
    ["a move-to", orderTo(0, 50)],
  ])("ends %s", (_, order) => {
    const { field, mover } = ordered(order);
    field.play(1);
    placeOnFloor(field.space, mover.body, spot(200, 0));
    mover.halt();
    expect(mover.previous).toEqual(mover.body.position);
    field.play(1);
    expect(whereIs(mover)).toMatchObject({ x: 200, y: 0, heading: 0 });
    expect(playing(mover)).toEqual([STATE.ready]);
  });

  it("leaves an action playing, since ACE teleports a creature as it swings", () => {
    const { mover } = ordered(state({ actions: [wave(1)] }));
    mover.halt();
    expect(playing(mover)).toEqual([WAVE, STATE.ready]);
  });
});

describe("a step", () => {
  it("hands over footsteps after the body has moved, even to one who then stops it", () => {
    const { field, mover } = ordered(state({ forward: 5 }));
    const heard = [];
    mover.onHook = ({ type }) => {
      heard.push([type, distanceBetween(mover.previous, mover.body.position) > 0]);
      if (heard.length === 3) field.order(mover, state({}));
    };
    field.play(5);
    expect(heard).toEqual(Array(4).fill(["SoundTable", true]));
  });

  it("lets the game change its offset", () => {
    const { field, mover } = ordered(state({ forward: 7 }));
    mover.adjustOffset = (offset, dt) => {
      offset.origin.y = dt;
      facing(0, offset.orientation);
    };
    field.play(2);
    expect(whereIs(mover).y).toBeCloseTo(2);
  });

  it.each(["hidden", "frozen"])("does not move what is %s", (flag) => {
    const { field, mover } = ordered(state({ forward: 7 }));
    mover.body.state |= PhysicsState[flag];
    field.play(1);
    expect(whereIs(mover)).toMatchObject({ x: 0, y: 0 });
  });
});

describeConformance("the academy capture's orders", () => {
  it("name only commands that we know, and can each be followed", () => {
    const file = readFileSync(conformancePath("captures", "retail-academy.pcap"));
    const orders = readCapture(file)
      .messages.filter(({ direction }) => direction === "s2c")
      .map(({ bytes }) => decodeServerMessage(bytes))
      .filter(({ type }) => type === "UpdateMotion");
    const indices = orders.flatMap(({ movement: { stance, state } }) => [
      stance,
      state?.forward,
      ...(state?.actions.map(({ command }) => command) ?? []),
    ]);
    expect(orders.length).toBeGreaterThan(1000);
    expect(indices.filter((index) => index && !commandAt(index))).toEqual([]);

    const { field, mover } = ordered(state({}));
    for (const { movement } of orders) {
      placeOnFloor(field.space, mover.body, spot(0, 0));
      field.order(mover, movement);
      field.play(0.4, {}, { step: 0.2 });
      expect(Object.values(whereIs(mover)).every(Number.isFinite)).toBe(true);
    }
  });
});

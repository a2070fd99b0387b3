import { describe, expect, it } from "vitest";
import { toParent } from "../../src/geometry/frame.ts";
import { offsetBetween } from "../../src/geometry/position.ts";
import { rotate } from "../../src/geometry/quaternion.ts";
import { add, distance, vec3 } from "../../src/geometry/vector.ts";
import { unpackFrame } from "../../src/motion/animation/packed-frames.ts";
import { MOTIONLESS, MotionLibrary } from "../../src/motion/motion-library.ts";
import { Pose } from "../../src/motion/pose.ts";
import {
  ANKLE_HEIGHT,
  BALL,
  HEEL,
  PARTS,
} from "../../src/sandbox/content/figure/human/skeleton.ts";
import { figureModel, figureRecords } from "../support/figure.ts";
import { Field, STEP, spot } from "./field.ts";

/** Draws a player `rate` times a second, stepping as a game would. Gives what `see` makes of each. */
function film(script, see, { rate = 144, runSkill = 0, start = spot(0, 0) } = {}) {
  const field = new Field();
  const { mover } = field.addPlayer({ runSkill }, start);
  const pose = new Pose(mover, figureModel.restingFrames);
  let unstepped = 0;
  return script.map(([seconds, controls]) =>
    Array.from({ length: seconds * rate }, () => {
      unstepped += 1 / rate;
      if (unstepped >= STEP) {
        field.play(unstepped, controls, { step: unstepped });
        unstepped = 0;
      }
      pose.place({ sinceStep: unstepped });
      pose.arrange({ sinceStep: unstepped });
      return see(pose);
    }),
  );
}

function onField({ position, parts }, part, point = vec3()) {
  const onBody = rotate(
    position.orientation,
    toParent(unpackFrame(parts, PARTS.indexOf(part)), point),
  );
  return add(offsetBetween(spot(0, 0), position), onBody);
}

const moves = (points) => points.slice(1).map((point, at) => distance(point, points[at]));

describe("between steps", () => {
  it.each([60, 75, 144])("a runner moves evenly at %d Hz, across a landblock's border", (rate) => {
    const [, shots] = film(
      [1, 3].map((seconds) => [seconds, { forward: 1 }]),
      ({ position }) => offsetBetween(spot(0, 0), position),
      { rate, start: spot(0, 88) },
    );
    expect(shots.at(-1).y).toBeGreaterThan(96);
    for (const move of moves(shots)) expect(move).toBeCloseTo(4 / rate, 5);
  });

  it("a hand never jumps, even where one animation cuts to another", () => {
    const script = [{}, { forward: 1 }, {}, { strafe: 1 }, { jump: true }, {}, { forward: -1 }];
    const hand = ({ parts }) => unpackFrame(parts, PARTS.indexOf("rightHand")).origin;
    const shots = film(
      script.map((controls) => [1, controls]),
      hand,
    ).flat();
    expect(Math.max(...moves(shots))).toBeLessThan(0.06);
    expect(moves(shots.slice(200, 280)).every((move) => move > 0)).toBe(true);
  });
});

describe("the figure's planted foot stays put", () => {
  it.each([
    ["walking", { forward: 1, walk: true }],
    ["running", { forward: 1 }],
    ["backing", { forward: -1, walk: true }],
    ["sidestepping", { strafe: -1, walk: true }],
    ["turning", { turn: 1, walk: true }],
  ])("when %s", (_, controls) => {
    const sole = (pose) =>
      [HEEL, BALL].map((y) => onField(pose, "leftFoot", vec3(0, y, -ANKLE_HEIGHT)));
    const [, shots] = film(
      [1, 4].map((seconds) => [seconds, controls]),
      sole,
      { runSkill: 200 },
    );
    const floor = Math.min(...shots.flat().map(({ z }) => z));
    const speeds = [0, 1].flatMap((end) => {
      const points = shots.map((shot) => shot[end]);
      const down = (at) => Math.max(points[at].z, points[at + 1].z) < floor + 0.008;
      return moves(points).flatMap((move, at) => (down(at) ? [move * 144] : []));
    });
    expect(Math.abs(floor)).toBeLessThan(0.015);
    expect(speeds.length).toBeGreaterThan(shots.length / 8);
    expect(speeds.toSorted((a, b) => a - b)[speeds.length >> 1]).toBeLessThan(0.05);
  });
});

describe("an object with no motion table", () => {
  function shown(motions) {
    const field = new Field();
    const pose = new Pose(field.add(spot(0, 0), { motions }), figureModel.restingFrames);
    field.play(1.4);
    pose.arrange({ sinceStep: 0 });
    return figureModel.parts.map((_, part) => unpackFrame(pose.parts, part));
  }

  it("rests", () => {
    const errors = shown(MOTIONLESS).map(({ origin }, part) =>
      distance(origin, figureModel.restingFrames[part].origin),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-6);
  });

  it("loops its default animation", async () => {
    const motions = await new MotionLibrary(figureRecords).load({ defaultAnimation: 0x03004001 });
    expect(distance(shown(motions)[3].origin, figureModel.restingFrames[3].origin)).toBeGreaterThan(
      0.1,
    );
  });
});

it("loads a table once, and names one that is missing", async () => {
  const library = new MotionLibrary(figureRecords);
  const [first, second] = await Promise.all(
    [1, 2].map(() => library.load({ motionTable: 0x09000001 })),
  );
  expect(first).toBe(second);
  await expect(library.load({ motionTable: 0x09000bad })).rejects.toThrow(/0x09000BAD/);
});

/** The sandbox's obstacle course, each obstacle taken straight on from the spot that faces it. */
import { describe, expect, test } from "vitest";
import { isIndoors, landblockOf } from "../../src/geometry/cell-id.ts";
import { toLocal } from "../../src/geometry/frame.ts";
import { copyPosition, rebase } from "../../src/geometry/position.ts";
import { aboutAxis, compose, rotate } from "../../src/geometry/quaternion.ts";
import { add, UP, vec3 } from "../../src/geometry/vector.ts";
import { createBody, isOnGround, launchBody } from "../../src/physics/body.ts";
import { setEthereal } from "../../src/physics/ethereal.ts";
import { toMap } from "../../src/physics/map-coordinates.ts";
import { putBody } from "../../src/physics/placement.ts";
import { extentOf } from "../../src/physics/shapes/collider.ts";
import { SETUPS } from "../../src/sandbox/content/model-ids.ts";
import { doors, spots } from "../../src/sandbox/content/places.ts";
import { groundHeightAt } from "../../src/world/terrain.ts";
import { Judge } from "./support/judge.ts";
import { loadSandbox, spaceOf } from "./support/world.ts";
import { enter, run } from "./support/yard.ts";

const world = await loadSandbox();
const judge = new Judge(world.landblocks, world.figure);

/** A runner at 4 m/s, whose every step is judged. */
function runner(spot) {
  const space = spaceOf(world.landblocks);
  const body = enter(space, spot, { model: world.figure });
  const start = copyPosition(body.position);
  const previous = copyPosition(start);
  const self = {
    space,
    body,
    leftGround: false,
    /** To the right, ahead and up from its start. */
    get gone() {
      const { origin, cell } = body.position;
      return toLocal(start, rebase(origin, landblockOf(cell), landblockOf(start.cell)));
    },
    get underTerrain() {
      const { x, y, z } = body.position.origin;
      return groundHeightAt(body.cell.block.landblock.terrain, x, y) - z;
    },
    runs(seconds) {
      run(space, body, seconds, 4, () => {
        expect(judge.faultIn(previous, body.position)).toBeUndefined();
        copyPosition(body.position, previous);
        self.leftGround ||= !isOnGround(body);
      });
      return self;
    },
    turnsRight(degrees) {
      const { orientation } = body.position;
      compose(orientation, aboutAxis(UP, (-degrees * Math.PI) / 180), orientation);
      return self;
    },
    jumps(upward = 4) {
      launchBody(body, rotate(body.position.orientation, vec3(0, 4, upward)));
      return self;
    },
  };
  return self;
}

describe("what a runner gets up", () => {
  test.each([
    ["outdoorStairs", 2.5, 3],
    ["walkableRamp", 2.5, 3],
    ["lowStep", 0.8, 0.5],
    ["highStep", 0.8, 0.7],
    ["slopingPassage", 3.3, 2],
    ["innStairsUp", 2.5, 3.3],
  ])("%s", (name, seconds, height) => {
    const { gone, leftGround } = runner(spots[name]).runs(seconds);
    expect(gone.z).toBeCloseTo(height, 1);
    expect(leftGround).toBe(false);
  });

  test.each(["steepRamp", "tooHighStep", "steepHill"])("not %s", (name) => {
    const { gone } = runner(spots[name]).runs(3);
    expect(gone.y).toBeGreaterThan(1);
    expect(gone.y).toBeLessThan(3.2);
    expect(gone.z).toBeLessThan(0.3);
  });

  test("a step that is too high, with a jump", () => {
    const { gone, body } = runner(spots.tooHighStep).jumps(5).runs(0.9);
    expect(gone.z).toBeCloseTo(1, 1);
    expect(isOnGround(body)).toBe(true);
  });

  test("a floor that slopes two ways, without being turned aside by the ground", () => {
    const { gone, leftGround } = runner(spots.tiltedFloor).runs(2);
    expect(gone.z).toBeGreaterThan(1.4);
    expect(Math.abs(gone.x)).toBeLessThan(0.25);
    expect(leftGround).toBe(false);
  });
});

describe("what a runner gets through", () => {
  test.each(["narrowDoor", "lowCeiling", "rotatedRooms", "underBridge"])("%s", (name) => {
    expect(runner(spots[name]).runs(1.3).gone.y).toBeCloseTo(5.2, 1);
  });

  test.each(["tooNarrowDoor", "tooLowCeiling"])("not %s", (name) => {
    expect(runner(spots[name]).runs(2).gone.y).toBeLessThan(2);
  });

  test("an acute corner holds it, and lets it out again", () => {
    const cornered = runner(spots.acuteCorner).runs(5);
    const deepest = cornered.gone.y;
    // The figure is as wide as the corner 2.8 m short of its tip.
    expect(deepest).toBeCloseTo(11.2, 0);
    expect(cornered.turnsRight(180).runs(1).gone.y).toBeCloseTo(deepest - 4, 1);
  });
});

describe.each([
  ["outdoorLedge", -3],
  ["indoorLedge", -2],
])("%s", (name, drop) => {
  test("stops a runner at its brink", () => {
    const { gone, leftGround } = runner(spots[name]).runs(2);
    expect(gone.y).toBeLessThan(2.8);
    expect(leftGround).toBe(false);
  });

  test("lets one run along it at full speed", () => {
    const atBrink = runner(spots[name]).runs(2).turnsRight(20);
    const { x, z } = atBrink.runs(0.3).gone;
    expect(x).toBeCloseTo(1.2 * Math.sin((20 * Math.PI) / 180), 2);
    expect(z).toBeCloseTo(0, 2);
  });

  test("can be jumped from", () => {
    const { gone, body } = runner(spots[name]).runs(2).jumps(1).runs(1.2);
    expect(gone.z).toBeCloseTo(drop, 1);
    expect(isOnGround(body)).toBe(true);
  });
});

test("the bridge carries a runner over the river, dry", () => {
  const crossing = runner(spots.bridge).runs(7.5);
  expect(crossing.underTerrain).toBeLessThan(-2);
  expect(crossing.runs(7.5).gone.y).toBeGreaterThan(57);
  expect(crossing.leftGround).toBe(false);
});

test.each([
  ["shallowWater", 5, 0.45],
  ["deepWater", 2, 0.9],
])("a runner wades in %s", (name, seconds, depth) => {
  expect(runner(spots[name]).runs(seconds).underTerrain).toBeCloseTo(depth, 1);
});

test("a runner enters a building from the next landblock, and leaves it again", () => {
  const { cell } = spots.borderBuilding;
  const visitor = runner(spots.borderBuilding).runs(1.5);
  expect(isIndoors(visitor.body.position.cell)).toBe(true);
  expect(landblockOf(visitor.body.position.cell)).not.toBe(landblockOf(cell));
  expect(visitor.turnsRight(180).runs(1.5).body.position.cell).toBe(cell);
});

test("a runner goes down to the inn's cellar, under the terrain, and up again", () => {
  const visitor = runner(spots.innStairsDown).runs(2.5);
  expect(visitor.gone.z).toBeCloseTo(-3.3, 1);
  expect(visitor.underTerrain).toBeGreaterThan(3);
  expect(visitor.turnsRight(180).runs(3).gone.z).toBeCloseTo(0, 1);
  expect(visitor.leftGround).toBe(false);
});

test("a runner that is held square against the inn's door goes in at once when it opens", async () => {
  const model = await world.library.model(SETUPS.door);
  const visitor = runner(spots.outsideInn);
  const door = createBody({ model, position: doors[0], state: 0 });
  putBody(visitor.space, door, doors[0]);
  const held = visitor.runs(2).gone.y;
  expect(held).toBeLessThan(3);
  setEthereal(visitor.space, door, true);
  expect(visitor.runs(0.5).gone.y).toBeCloseTo(held + 2, 1);
  expect(isIndoors(visitor.body.position.cell)).toBe(true);
});

test("nothing solid that belongs outdoors stands in a room", () => {
  const indoors = world.landblocks.flatMap(({ id, statics, cells }) =>
    statics.filter(({ model, frame }) => {
      const knee = toMap(add(frame.origin, vec3(0, 0, 0.5)), id);
      return extentOf(model) > 0 && cells.some((cell) => world.space.cellAt(cell.id).holds(knee));
    }),
  );
  expect(indoors.map(({ frame }) => frame.origin)).toEqual([]);
});

import { expect, test } from "vitest";
import { frame } from "../../src/geometry/frame.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { Style } from "../../src/render/batching/instances.ts";
import { levelOf, lookOf } from "../../src/render/looks/look.ts";
import { Props } from "../../src/render/props.ts";
import { modelOfMesh } from "../../src/world/model.ts";

const PIECE = { kind: "opaque" };
/** Retail's tables have levels that end before the one above them, and are never drawn. */
const LEVELS = {
  fine: levelOf([PIECE], 60, 0),
  skipped: levelOf([PIECE], 0, 0),
  coarse: levelOf([PIECE], 100, 0),
  nothing: levelOf([], Infinity, 0),
};

/** One static at the origin. Gives what is drawn of it for an eye so far off. */
function standing({ scale = 1 } = {}) {
  const lease = { value: undefined, loaded: new Promise(() => {}) };
  const placement = { model: modelOfMesh({ id: 1 }), frame: frame(), scale };
  const props = Props.of({ acquire: () => lease }, [placement], "part");
  const style = new Style();
  const radii = [];
  style.frustum = { touches: ({ radius }) => radii.push(radius) > 0 };
  function drawnFrom(metres) {
    let drawn;
    const queue = (level) => {
      drawn = Object.keys(LEVELS).find((name) => LEVELS[name] === level);
    };
    props.gather({ eye: vec3(0, metres, 0), queue }, style);
    return drawn;
  }
  function load() {
    lease.value = lookOf(Object.values(LEVELS), 1.5, 0);
  }
  return { drawnFrom, load, radii };
}

test("a static is drawn as soon as its look has come", () => {
  const { drawnFrom, load } = standing();
  expect(drawnFrom(10)).toBeUndefined();
  load();
  expect(drawnFrom(10)).toBe("fine");
});

test("its level follows the eye out and back", () => {
  const { drawnFrom, load } = standing();
  load();
  const walk = [59, 61, 59, 99, 101, 500, 99, 0];
  expect(walk.map(drawnFrom)).toEqual([
    ...["fine", "coarse", "fine", "coarse"],
    ...[undefined, undefined, "coarse", "fine"],
  ]);
});

test("at twice the size it keeps its detail twice as far, and is culled by twice its reach", () => {
  const { drawnFrom, load, radii } = standing({ scale: 2 });
  load();
  expect([119, 121].map(drawnFrom)).toEqual(["fine", "coarse"]);
  expect(radii).toEqual([3, 3]);
});

import { describe, expect, test } from "vitest";
import { cellId, landblockOf } from "../../src/geometry/cell-id.ts";
import { copyPosition, position } from "../../src/geometry/position.ts";
import { distance, vec3 } from "../../src/geometry/vector.ts";
import { createBody, launchBody } from "../../src/physics/body.ts";
import { sweepCamera } from "../../src/physics/camera.ts";
import { placeBody, placeOnFloor, putBody } from "../../src/physics/placement.ts";
import { spaceOf } from "./support/world.ts";
import {
  box,
  EAST_OF_YARD,
  enter,
  GROUND,
  PERSON,
  post,
  run,
  spot,
  standing,
  YARD,
  yard,
} from "./support/yard.ts";

const nearBorder = () => spot(190, 50, { heading: 90 });

describe("landblocks", () => {
  test("a walker crosses into the next one", () => {
    const space = spaceOf([yard(), yard({ id: EAST_OF_YARD })]);
    const body = enter(space, nearBorder());
    run(space, body, 1);
    expect(body.position.cell).toBe(0xaab40003);
    expect(body.position.origin.x).toBeCloseTo(2, 6);
  });

  test("a static blocks where it overhangs the next one, even if its own loads later", () => {
    const space = spaceOf([yard()]);
    const body = enter(space, spot(180, 50, { heading: 90 }));
    run(space, body, 0.5);
    space.addLandblock(yard({ id: EAST_OF_YARD, statics: [standing(box(14, 4, 3), 1, 50)] }));
    run(space, body, 3);
    expect(body.position.origin.x).toBeCloseTo(185.5, 0);
  });

  test("a tree blocks in the next cell when only its scale takes it there", () => {
    const space = spaceOf([yard({ statics: [standing(post(1, 5), 50, 49.5, { scale: 3 })] })]);
    const body = enter(space, spot(50, 43));
    run(space, body, 2);
    expect(body.position.origin.y).toBeLessThan(46.1);
  });

  test("a jump at one that is not loaded comes down in the cell that it left", () => {
    const space = spaceOf([yard()]);
    const body = enter(space, nearBorder());
    const { cell } = body.position;
    launchBody(body, vec3(10, 0, 6));
    run(space, body, 4, 4, () => expect(body.position.cell).toBe(cell));
    expect(body.position.origin.z).toBeCloseTo(GROUND, 3);
    expect(body.footing).toBe("standing");
  });

  test("a body waits in mid-air while its own is away", () => {
    const space = spaceOf([yard()]);
    const body = enter(space, spot(50, 50, { z: GROUND + 5 }));
    space.removeLandblock(YARD);
    run(space, body, 5);
    expect(body.position).toEqual(spot(50, 50, { z: GROUND + 5 }));
    space.addLandblock(yard());
    run(space, body, 2, 0);
    expect(body.position.origin.z).toBeCloseTo(GROUND, 3);
  });

  test("an object blocks once its landblock arrives, and again after it has left and returned", () => {
    const space = spaceOf([]);
    putBody(space, createBody({ model: post(1, 2), position: spot(50, 53) }), spot(50, 53));
    for (let visit = 0; visit < 2; visit++) {
      space.addLandblock(yard());
      const body = enter(space);
      run(space, body, 2);
      expect(body.position.origin.y).toBeLessThan(51.6);
      space.removeBody(body);
      space.removeLandblock(YARD);
    }
  });

  test("two spaces share a landblock's cells, but not their bodies", () => {
    const shared = yard();
    const [one, other] = [spaceOf([shared]), spaceOf([shared])];
    const creature = enter(one, spot(50, 53), { role: "creature" });
    const body = enter(other);
    run(other, body, 2);
    expect(body.cell).toBe(creature.cell);
    expect(body.position.origin.y).toBeCloseTo(58, 6);
  });
});

describe("placement", () => {
  test("finds the nearest free spot beside a creature", () => {
    const space = spaceOf([yard()]);
    enter(space, spot(50, 50), { role: "creature" });
    const { position: placed, footing } = enter(space);
    expect(distance(placed.origin, vec3(50, 50, GROUND))).toBeGreaterThan(0.95);
    expect(distance(placed.origin, vec3(50, 50, GROUND))).toBeLessThan(1.4);
    expect(footing).toBe("standing");
  });

  test("lifts a body out of the terrain", () => {
    const body = enter(spaceOf([yard()]), spot(50, 50, { z: -30 }));
    expect(body.position.origin.z).toBeCloseTo(GROUND, 6);
  });

  test("takes coordinates past the landblock's edge to the next one", () => {
    const body = enter(spaceOf([yard(), yard({ id: EAST_OF_YARD })]), spot(200, 50));
    expect(landblockOf(body.position.cell)).toBe(EAST_OF_YARD);
    expect(body.position.origin.x).toBe(8);
  });

  test("drops an arrival onto the first thing below it", () => {
    const space = spaceOf([yard({ statics: [standing(box(5, 5, 3), 50, 50)] })]);
    const body = createBody({ model: PERSON, position: spot(0, 0) });
    expect(placeOnFloor(space, body, spot(50, 50, { z: 400 }))).toBe("placed");
    expect(body.position.origin.z).toBeCloseTo(GROUND + 3, 3);
    expect(body.footing).toBe("standing");
  });

  test.each([
    ["no room", spot(100, 100)],
    ["not loaded", position(cellId(0x12340001), vec3(5, 5, 5))],
    ["no such cell", position(cellId(0xa9b40100), vec3(5, 5, 5))],
    ["outside its cell", spot(50, 50, { z: NaN })],
  ])("says '%s', and leaves the body where it was", (reason, at) => {
    const space = spaceOf([yard({ statics: [standing(box(20, 20, 5), 100, 100)] })]);
    const body = enter(space);
    const before = copyPosition(body.position);
    expect(placeOnFloor(space, body, at)).toBe(reason);
    expect(placeBody(space, body, at)).toBe(reason);
    expect(body.position).toEqual(before);
    expect(body.footing).toBe("standing");
  });
});

describe("the camera", () => {
  const pivot = spot(50, 50, { z: GROUND + 1.5 });

  function drawBack(space, offset) {
    const camera = position();
    return { share: sweepCamera(space, pivot, offset, camera), ...camera };
  }

  test("goes the whole way through creatures, into the cell that is there", () => {
    const space = spaceOf([yard()]);
    enter(space, spot(50, 48), { role: "creature" });
    expect(drawBack(space, vec3(0, -4, 0))).toMatchObject({
      share: 1,
      cell: 0xa9b40012,
      origin: vec3(50, 46, GROUND + 1.5),
    });
  });

  test("stops its radius short of a wall, a shut door and the ground", () => {
    const space = spaceOf([yard({ statics: [standing(box(4, 2, 5), 50, 46)] })]);
    enter(space, spot(53, 50), { model: box(0.2, 2, 3), state: 0 });
    expect(drawBack(space, vec3(0, -8, 0)).origin.y).toBeCloseTo(47.3, 2);
    expect(drawBack(space, vec3(8, 0, 0)).origin.x).toBeCloseTo(52.6, 2);
    expect(drawBack(space, vec3(-4, 0, -4)).origin.z).toBeCloseTo(GROUND + 0.3, 2);
  });

  test("stays at its pivot where nothing is loaded", () => {
    expect(drawBack(spaceOf([]), vec3(0, -4, 0))).toMatchObject({
      share: 0,
      cell: pivot.cell,
      origin: pivot.origin,
    });
  });
});

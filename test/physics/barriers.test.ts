import { expect, test } from "vitest";
import { outdoorCellAt } from "../../src/geometry/cell-id.ts";
import { vec3 } from "../../src/geometry/vector.ts";
import { isOnGround, launchBody } from "../../src/physics/body.ts";
import { ESTATE, ESTATE_PLOTS } from "../../src/sandbox/content/land/estate.ts";
import { spotOnPlot } from "../../src/sandbox/content/site.ts";
import { sandboxAssets } from "../support/sandbox-assets.ts";
import { spaceOf } from "./support/world.ts";
import { enter, RADIUS, run, spot, YARD, yard } from "./support/yard.ts";

const HOUSE = 0x7a9b4001;

/** The house has the cell from 48 to 72 m each way. */
function strangerAt(at) {
  const houseIds = new Map([[outdoorCellAt(YARD, 60, 60), HOUSE]]);
  const space = spaceOf([{ ...yard(), houseIds }]);
  const body = enter(space, at);
  body.isKeptOutOf = (id) => id === HOUSE;
  const isInside = () =>
    [body.position.origin.x, body.position.origin.y].every((v) => v > 48 && v < 72);
  return { space, body, isInside };
}

test("a barrier stops a stranger from every side and corner, running or jumping", () => {
  for (let heading = 0; heading < 360; heading += 22.5) {
    const [east, north] = [Math.sin, Math.cos].map((along) => along((heading * Math.PI) / 180));
    const out = 14 / Math.max(Math.abs(east), Math.abs(north));
    for (const jumps of [false, true]) {
      const { space, body, isInside } = strangerAt(
        spot(60 - out * east, 60 - out * north, { heading }),
      );
      if (jumps) launchBody(body, vec3(12 * east, 12 * north, 6));
      let hasEntered = false;
      run(space, body, 2, 12, () => (hasEntered ||= isInside()));
      expect([hasEntered, body.barredBy, isOnGround(body)]).toEqual([false, HOUSE, true]);
    }
  }
});

test("a body slides along it as along a wall, and passes once it is let in", () => {
  const { space, body, isInside } = strangerAt(spot(52, 47.4, { heading: 45 }));
  run(space, body, 2);
  expect(body.position.origin.x).toBeCloseTo(52 + 8 * Math.SQRT1_2, 1);
  expect(body.position.origin.y).toBeLessThanOrEqual(48 - RADIUS + 0.01);
  body.isKeptOutOf = () => false;
  run(space, body, 1);
  expect(isInside()).toBe(true);
});

test.each([
  ["inside", 52],
  ["astride it", 47.9],
])("one who is %s walks out", (_, y) => {
  const { space, body } = strangerAt(spot(60, y, { heading: 180 }));
  run(space, body, 2);
  expect(body.position.origin.y).toBeCloseTo(y - 8, 1);
  expect(body.barredBy).toBe(0);
});

test("a room's barrier stands in its doorway, as an apartment's does", async () => {
  const estate = await sandboxAssets.library.landblock(ESTATE.landblock, "whole");
  const [plot] = ESTATE_PLOTS;
  const outside = spotOnPlot(ESTATE, plot, [0, -6, 0]);
  expect(estate.houseIds.get(outside.cell)).toBe(plot.houseId);

  const space = spaceOf([{ ...estate, houseIds: undefined }]);
  const cellReachedBy = (isKeptOutOf) => {
    const body = Object.assign(enter(space, outside), { isKeptOutOf });
    run(space, body, 1.5);
    space.removeBody(body);
    return body.position.cell;
  };
  expect(cellReachedBy((id) => id === plot.houseId)).toBe(outside.cell);
  expect(cellReachedBy(() => false)).toBe(spotOnPlot(ESTATE, plot, [0, 0, 0]).cell);
});

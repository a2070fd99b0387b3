import { describe, expect, test } from "vitest";
import { markerFor } from "../../src/browser/marker.ts";
import { command } from "../../src/game/slash/command.ts";
import { landblockOf } from "../../src/geometry/cell-id.ts";
import { positionAt } from "../../src/geometry/position.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { History, suggestionsFor } from "../../src/ui/features/chat/typing.ts";
import { isLevelWith, roomsOf } from "../../src/ui/features/map/floor-plan.ts";
import { dateOf } from "../../src/world/calendar.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";

describe("the chat box", () => {
  test("steps through what was sent, and back to what was being typed", () => {
    const history = new History();
    for (const line of ["one", "two", "two"]) history.add(line);
    const seen = ["dra"];
    for (const step of [-1, -1, -1, 1, 1, 1]) seen.push(history.step(step, seen.at(-1)));
    expect(seen).toEqual(["dra", "two", "one", "one", "two", "dra", "dra"]);
  });

  test("suggests the command that an abbreviation names before those that begin with it", () => {
    const commands = ["trade", "tell|t <name>", "say"].map((form) => command(form, "", () => {}));
    const names = (typed) => suggestionsFor(typed, commands).map((each) => each.names[0]);
    expect(["/T", "/tr", "/", "t"].map(names)).toEqual([["tell", "trade"], ["trade"], [], []]);
  });
});

describe("the selection's marker", () => {
  const screen = { width: 1600, height: 1000 };
  const at = (x, y, z) => positionAt({ cell: 0x01010001, x, y, z });
  const camera = { position: at(50, 50, 1), fieldOfView: 90 };
  const mark = (x, y, last) =>
    markerFor(
      { position: at(x, y, 0), model: { height: 2, radius: 0.5 }, scale: 1 },
      camera,
      screen,
      last,
    );

  test("frames what is in view, and is not made anew while nothing moves", () => {
    const box = mark(52, 60);
    expect(box).toEqual({ left: 875, top: 450, width: 50, height: 100, bearing: undefined });
    expect(mark(52, 60, box)).toBe(box);
  });

  test("points to what is not", () => {
    expect([mark(70, 51), mark(30, 51), mark(50, 40)].map((box) => box.bearing)).toEqual([
      90, 270, 180,
    ]);
  });
});

test("a floor plan has a floor under a spot, and no wall across the way through its doors", async () => {
  const { cell, origin } = spots.dungeon;
  const rooms = roomsOf(await assets.library.landblock(landblockOf(cell)));
  const level = rooms.filter((room) => isLevelWith(room, origin.z));
  const spans = (polygon, axis, from, to = from) =>
    polygon.some((point) => point[axis] <= to) && polygon.some((point) => point[axis] >= from);
  const northward = (polygons, from, to) =>
    polygons.filter(
      (each) => spans(each, "x", origin.x) && spans(each, "y", origin.y + from, origin.y + to),
    );
  const walls = level.flatMap((room) => room.walls);

  expect(
    northward(
      level.flatMap((room) => room.floors),
      0,
      0,
    ),
  ).not.toEqual([]);
  // Three rooms lie in a row, and end in a wall 45 m on.
  expect(northward(walls, 0, 44)).toEqual([]);
  expect(northward(walls, 44, 46)).not.toEqual([]);
  expect(rooms.filter((room) => isLevelWith(room, origin.z + 50))).toEqual([]);
});

test("the date is in the region's own words", () => {
  const calendar = {
    startTime: 100,
    firstYear: 10,
    daySeconds: 100,
    daysPerYear: 60,
    yearSuffix: "P.Y.",
    timesOfDay: [
      { start: 0, name: "Night" },
      { start: 0.5, name: "Noon" },
    ],
    seasons: [
      { firstDay: 0, name: "Thaw" },
      { firstDay: 30, name: "Harvest" },
    ],
  };
  expect(dateOf(calendar, 0)).toBe("Night, Thaw 2, 10 P.Y.");
  expect(dateOf(calendar, 8960)).toBe("Noon, Harvest 1, 11 P.Y.");
});

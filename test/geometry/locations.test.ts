import { expect, test } from "vitest";
import {
  formatLocation,
  formatMapCoordinates,
  parseLocation,
} from "../../src/geometry/locations.ts";
import { placeOf, positionAt } from "../../src/geometry/position.ts";
import { headingOf } from "../../src/geometry/quaternion.ts";

test.each([
  "0x01250126 [30.500000 -60.000000 6.000000] 1.000000 0.000000 0.000000 0.000000",
  "Your location is: 0x01250126 [30.5 -60 6] 1 0 0 0\r\n",
  "@teleloc 0X01250126 30.5 -60 6",
  "  01250126\t30.5,-60,6 ",
  "0x1250126 [30,5 -60,0 6,0]",
  "0x01250126\u00a0[30.5, \u221260, 6]",
])("%j is a spot in a dungeon", (text) => {
  expect(placeOf(parseLocation(text).position)).toEqual({
    cell: 0x01250126,
    x: 30.5,
    y: -60,
    z: 6,
  });
});

test("a printed location reads back, with its heading", () => {
  const printed = formatLocation(positionAt({ cell: 0xa9b40019, x: 84, y: 7.1, z: 94 }, 90));
  expect(printed).toMatch(/^0xA9B40019 \[84.000000 7.100000 94.000000\] 0.707107 /);
  expect(headingOf(parseLocation(printed).position.orientation)).toBeCloseTo(90);
});

test.each(["0xA9B40019", "a9b40019", " 0xa9b40019 "])("%j is a cell", (text) => {
  expect(parseLocation(text)).toEqual({ kind: "cell", cell: 0xa9b40019 });
});

test.each(["42.1N, 33.6E", "42.1n 33.6e", "42.1 N,33.6 E", "33.6E 42.1N", "42,1N33,6E"])(
  "%j is in landblock 0xA9B4",
  (text) => {
    const { kind, position } = parseLocation(text);
    expect([kind, position.cell]).toEqual(["ground", 0xa9b40019]);
    expect(formatMapCoordinates(position)).toBe("42.1N, 33.6E");
  },
);

test.each(["42.1N, 33.6000000E", "42,1N 33,6000000e", "42.10000000 N 33.6 E"])(
  "the many decimals of %j are not taken for a cell id",
  (text) => expect(parseLocation(text)).toEqual(parseLocation("42.1N, 33.6E")),
);

test("south and west are the negative directions", () => {
  const { position } = parseLocation("1S 2W");
  expect(position.cell >>> 16).toBe(0x7c7e);
  expect(formatMapCoordinates(position)).toBe("1.0S, 2.0W");
});

test.each([
  ["the tavern", "Give a /loc line"],
  ["42.1N 3S", "Give a /loc line"],
  ["110N 3E", "off the map"],
  ["0x01250126 30 -60", "There are 2 numbers"],
  ["1".repeat(501), "too long"],
])("%#: a bad location says why", (text, cause) => {
  expect(() => parseLocation(text)).toThrow(cause);
});

import { expect, test } from "vitest";
import { growthSince } from "../../bench/soak/census.ts";
import {
  FEWEST_LAPS,
  KILOBYTE,
  LAPS_PER_CONNECTION,
  slopesOf,
  WARM_UP,
} from "../../bench/soak/verdict.ts";

/** The slopes, where `kilobytesAt` gives each lap's live data by class. Laps count from 0. */
function judge(kilobytesAt, laps = FEWEST_LAPS) {
  const weighed = Array.from({ length: laps }, (_, lap) => kilobytesAt(lap)).slice(WARM_UP);
  const inBytes = ([kind, kilobytes]) => [kind, kilobytes * KILOBYTE];
  return slopesOf(
    weighed.map((weights) => Object.fromEntries(Object.entries(weights).map(inBytes))),
  );
}

const verdicts = (...soak) =>
  judge(...soak).map(({ bytesPerLap, isLeak }) => [bytesPerLap / KILOBYTE, isLeak]);

test("a steady leak is found both ways, and named", () => {
  const slopes = judge((lap) => ({ Object: 9000, Emitter: 15 * lap, Map: 5 * lap, Set: 99 - lap }));
  expect(slopes).toHaveLength(2);
  for (const slope of slopes) {
    const suspects = ["Emitter 15.0 KB a lap", "Map 5.0 KB a lap"];
    expect(slope).toMatchObject({ bytesPerLap: 19 * KILOBYTE, isLeak: true, suspects });
  }
});

test("a leak that each reconnection frees is found within the connections", () => {
  expect(verdicts((lap) => ({ Object: 20 * (lap % LAPS_PER_CONNECTION) }))).toEqual([
    [20, true],
    [0, false],
  ]);
});

test("a leak at each reconnection is found across them", () => {
  expect(verdicts((lap) => ({ Object: 100 * Math.floor(lap / LAPS_PER_CONNECTION) }))).toEqual([
    [0, false],
    [20, true],
  ]);
});

test("what each new game fills in its first lap is no leak", () => {
  expect(verdicts((lap) => ({ Object: lap % LAPS_PER_CONNECTION > 0 ? 500 : 0 }), 30)).toEqual([
    [0, false],
    [0, false],
  ]);
});

test.each([2, 5, 7, 9])("an odd lap %i neither makes a leak nor hides one", (odd) => {
  for (const jump of [-900, 900]) {
    const leaksAt = (slope) =>
      judge((lap) => ({ Object: 9000 + slope * lap + (lap === odd ? jump : 0) })).map(
        ({ isLeak }) => isLeak,
      );
    expect([leaksAt(0), leaksAt(20)]).toEqual([
      [false, false],
      [true, true],
    ]);
  }
});

test("the limit is 8 KB a lap", () => {
  expect(verdicts((lap) => ({ Object: 8 * lap }))[0]).toEqual([8, false]);
  expect(verdicts((lap) => ({ Object: 8.25 * lap }))[0]).toEqual([8.25, true]);
});

test("too few laps give no slope", () => {
  expect(judge((lap) => ({ Object: 1000 * lap }), FEWEST_LAPS - 1)).toEqual([]);
});

test("a count may fall, but not rise", () => {
  expect(growthSince({ looks: 5, timers: 3, cells: 9 }, { looks: 5, timers: 4, cells: 2 })).toEqual(
    ["timers rose from 3 to 4"],
  );
});

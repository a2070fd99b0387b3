import { expect, test } from "vitest";
import { cellIn, landblockAt, landblocksApart } from "../../src/geometry/cell-id.ts";
import { SharedCache } from "../../src/world/shared-cache.ts";
import { Budget } from "../../src/world/streaming/budget.ts";
import { PLAYER_VIEW, Streamer } from "../../src/world/streaming/streamer.ts";

const DUNGEON = landblockAt(1, 37);
const outdoorsAt = (x, y = 100) => cellIn(landblockAt(x, y), 1);
const IN_DUNGEON = cellIn(DUNGEON, 0x100);

/** Each landblock that joins the world takes `cost` of a budget of 1. */
function streaming({ range = PLAYER_VIEW, cost = 0, gate = async () => {} } = {}) {
  const log = { asked: [], added: [], removed: [], failed: [] };
  let now = 0;
  const terrain = async (landblock) => ({ landblock });
  async function landblock(id) {
    log.asked.push(id);
    await gate(id);
    return { id, terrain: { landblock: id }, cells: [{ seenOutside: id !== DUNGEON }] };
  }
  const budget = new Budget(() => now, 1);
  const world = new Streamer({ landblock, terrain }, range, {
    added({ id }) {
      log.added.push(id);
      now += cost;
    },
    removed: ({ id }) => log.removed.push(id),
    failed: (id) => log.failed.push(id),
  });
  async function run(observer, frames, afterEach = () => {}, arrival = undefined) {
    for (let frame = 0; frame < frames; frame++) {
      now += 0.1;
      budget.renew();
      world.load(observer, now, budget, arrival);
      world.evict(budget);
      afterEach();
      await new Promise(setImmediate);
    }
  }
  return { world, log, run, budget };
}

test("near landblocks load whole and far ones as terrain, nearest first", async () => {
  const { world, log, run } = streaming();
  await run(outdoorsAt(100), 60);
  expect([world.landblocks.size, world.terrain.size, world.backlog]).toEqual([81, 625, 0]);
  const distances = log.asked.map((id) => landblocksApart(id, landblockAt(100, 100)));
  expect(distances).toEqual(distances.toSorted());
});

test("the ranges are settings", async () => {
  const { world, run } = streaming();
  await run(outdoorsAt(100), 60);
  world.range = { near: 1, far: 2 };
  await run(outdoorsAt(100), 5);
  expect([world.landblocks.size, world.terrain.size]).toEqual([25, 49]);
});

test("promotion and demotion leave no gap in the ground", async () => {
  const { world, run } = streaming();
  const watched = landblockAt(106, 100);
  await run(outdoorsAt(100), 60);
  const states = [];
  for (let x = 100; x <= 114; x++) {
    await run(outdoorsAt(x), 12, () => {
      const state = `${world.terrain.has(watched)} ${world.landblocks.has(watched)}`;
      if (states.at(-1) !== state) states.push(state);
    });
  }
  expect(states).toEqual(["true false", "true true", "true false"]);
});

test("walking along a border loads and unloads nothing", async () => {
  const { log, run } = streaming();
  await run(outdoorsAt(100), 60);
  await run(outdoorsAt(101), 20);
  const asked = log.asked.length;
  for (let crossing = 0; crossing < 10; crossing++) await run(outdoorsAt(100 + (crossing % 2)), 5);
  expect([log.asked.length, log.removed]).toEqual([asked, []]);
});

test("loads over the budget wait, and none is lost", async () => {
  const { world, log, run } = streaming({ cost: 2 });
  let before = 0;
  await run(outdoorsAt(100), 200, () => {
    expect(log.added.length - before).toBeLessThanOrEqual(1);
    before = log.added.length;
  });
  expect(world.landblocks.size).toBe(81);
});

test("a slow machine's frames are given more time, up to a limit", () => {
  const millisecondsAfter = (dt) => {
    let now = 0;
    const budget = new Budget(() => now / 1000, 0.00095);
    budget.renew(dt);
    while (budget.allowsMore()) now++;
    return now;
  };
  expect([1 / 60, 0.1, 0.3, 60].map(millisecondsAfter)).toEqual([1, 1, 21, 31]);
});

test("a destination goes ahead of a full queue, and past a spent budget", async () => {
  const never = new Promise(() => {});
  const destination = outdoorsAt(200);
  const gate = (id) =>
    [landblockAt(100, 100), landblockAt(200, 100)].includes(id) ? undefined : never;
  const { world, run, budget } = streaming({ gate });
  await run(outdoorsAt(100), 5);
  budget.allowsMore = () => false;
  await run(destination, 2);
  expect(world.statusOf(destination)).toBe("loaded");
});

test("an arrival waits for the land that adjoins it, and holds back the rest", async () => {
  const { world, log, run } = streaming();
  const arrival = { cell: outdoorsAt(100), origin: { x: 10, y: 96 } };
  await run(arrival.cell, 2, undefined, arrival);
  expect(world.isLoadedRound(arrival)).toBe(false);
  await run(arrival.cell, 20, undefined, arrival);
  expect([world.isLoadedRound(arrival), world.terrain.size]).toEqual([true, 81]);
  expect(log.asked).toEqual([landblockAt(100, 100), landblockAt(99, 100)]);
  await run(arrival.cell, 60);
  expect([world.landblocks.size, world.terrain.size]).toEqual([81, 625]);
});

test("a failed load is reported once, and tried again ever less often", async () => {
  let failures = 3;
  const gate = async () => {
    if (failures-- > 0) throw new Error("crashed");
  };
  const { world, log, run } = streaming({ range: { near: 0, far: 0 }, gate });
  await run(outdoorsAt(100), 15);
  expect([world.statusOf(outdoorsAt(100)), log.asked.length]).toEqual(["loading", 3]);
  await run(outdoorsAt(100), 15);
  expect([world.statusOf(outdoorsAt(100)), log.failed.length]).toEqual(["loaded", 1]);
});

test("a sealed dungeon is loaded alone, and its rule ends when the observer leaves", async () => {
  const { world, log, run } = streaming();
  await run(outdoorsAt(100), 60);
  log.asked.length = 0;
  await run(IN_DUNGEON, 20);
  expect([[...world.landblocks.keys()], log.asked]).toEqual([[DUNGEON], [DUNGEON]]);
  expect(world.statusOf(cellIn(DUNGEON, 0x101))).toBe("impossible");
  await run(outdoorsAt(100), 60);
  expect([world.landblocks.size, world.landblocks.has(DUNGEON)]).toEqual([81, false]);
});

test("a load that finishes after its landblock is out of range is dropped", async () => {
  const finishers = [];
  const gate = (id) =>
    id === DUNGEON ? new Promise((resolve) => finishers.push(resolve)) : undefined;
  const { log, run } = streaming({ gate });
  await run(IN_DUNGEON, 2);
  await run(outdoorsAt(100), 2);
  finishers[0]();
  await run(outdoorsAt(100), 60);
  expect(log.added).not.toContain(DUNGEON);
});

test("a cache shares what is held, pins no more than its capacity, and forgets failures", async () => {
  let loads = 0;
  const cache = new SharedCache(3, async (key) => {
    if (++loads === 1) throw new Error("once");
    return { key };
  });
  await expect(cache.get("held")).rejects.toThrow("once");
  const [held, again] = await Promise.all([cache.get("held"), cache.get("held")]);
  for (let key = 0; key < 20; key++) await cache.get(key);
  expect([again === held, (await cache.get("held")) === held, cache.size]).toEqual([true, true, 3]);
  expect(loads).toBe(22);
});

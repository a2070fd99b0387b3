import { expect } from "vitest";
import { placeOf } from "../../src/geometry/position.ts";
import { BEASTS } from "../../src/sandbox/content/objects/creatures.ts";
import { places, portals, spots } from "../../src/sandbox/content/places.ts";
import { ahead, distance, scenario } from "../scenarios/rig/scenario.ts";

const failureOf = (walk) =>
  walk.then(
    () => undefined,
    (error) => error,
  );

async function walks(player, spot) {
  await player.walkTo(placeOf(spot));
  expect(distance(player, spot)).toBeLessThan(0.8);
  expect(player.onGround).toBe(true);
}

scenario(
  "it opens the inn's door, goes upstairs, and then down to the cellar",
  async ({ join }) => {
    const player = await join({ at: spots.town });
    await walks(player, spots.innUpstairs);
    expect(player.sent("Use")).toHaveLength(1);
    await walks(player, spots.innCellar);
    expect(distance(await player.serverPosition(), spots.innCellar)).toBeLessThan(1);
  },
);

scenario("it crosses landblocks to the wilderness", async ({ join }) => {
  await walks(await join({ at: spots.town }), spots.wilderness);
});

scenario("it finds the stairs onto a platform, and the way round a pit", async ({ join }) => {
  const player = await join({ at: spots.steepRamp });
  await walks(player, spots.outdoorLedge);
  await player.goTo(spots.dungeon);
  await walks(player, spots.beforeTombDoor);
});

scenario("it goes round a portal that is on its way", async ({ join }) => {
  const player = await join({ at: spots.town });
  await walks(player, ahead(spots.town, 16));
});

scenario(
  "walking to a portal stops short of it, and walking into one rejects",
  async ({ join }) => {
    const player = await join({ at: spots.town });
    await player.walkTo(await player.waitForObject({ name: portals[0].name }));
    await player.wait(1);
    expect(distance(player, portals[0].position)).toBeLessThan(3);
    const walk = player.walkTo(placeOf(portals[0].position), { within: 0 });
    const outcome = await failureOf(walk.then(() => player.walkTo(places.town)));
    expect(outcome).toMatchObject({ reason: "teleported" });
  },
);

scenario("what cannot be reached is refused before a step is taken", async ({ join }) => {
  const player = await join({ at: spots.town });
  const refusals = [
    [places.dungeon, /without a portal/],
    [{ ...places.town, cell: 0x01010001 }, /no such place|km away/],
    [{ ...places.town, x: 1e6 }, /off the map/],
    [
      { ...placeOf(spots.innUpstairs), cell: places.town.cell, z: places.town.z + 40 },
      /no way|no room/,
    ],
  ];
  for (const [place, message] of refusals) {
    const error = await failureOf(player.walkTo(place));
    expect(error).toMatchObject({ reason: "unreachable", message: expect.stringMatching(message) });
  }
  expect(distance(player, spots.town)).toBeLessThan(0.1);
  await expect(player.walkTo({ x: 1, y: 2 })).rejects.toThrow(/cell, x, y and z/);
  await expect(player.walkTo(places.town, { within: -1 })).rejects.toThrow(/metres/);
});

scenario("a locked door with no way round it is named", async ({ join }) => {
  const player = await join({ at: spots.beforeTombDoor });
  await player.sees("Tomb Door");
  const error = await failureOf(player.walkTo(placeOf(spots.tomb)));
  expect(error).toMatchObject({ reason: "unreachable", message: expect.stringMatching(/locked/) });
});

scenario("a creature that fills the only doorway is named", async ({ join }) => {
  const doorway = ahead(spots.outsideCottage, 3);
  const player = await join({ at: ahead(doorway, -5) });
  player.say(`@create ${BEASTS.spider.classId}`);
  const spider = await player.sees("Crypt Spider");
  expect(distance(spider, doorway)).toBeLessThan(0.5);
  const error = await failureOf(player.walkTo(placeOf(spots.insideCottage)));
  expect(error).toMatchObject({
    reason: "stuck",
    message: expect.stringMatching(/^Crypt Spider is in the way/),
  });
});

scenario("a signal stops the walk, and so does a later walk", async ({ join }) => {
  const player = await join({ at: spots.town });
  const stop = new AbortController();
  const first = failureOf(player.walkTo(places.wilderness, { signal: stop.signal }));
  await player.until(() => distance(player, spots.town) > 5);
  stop.abort();
  expect(await first).toMatchObject({ name: "AbortError" });
  await player.wait(1);
  const stoppedAt = player.position;
  await player.wait(1);
  expect(player.position).toEqual(stoppedAt);

  const second = failureOf(player.walkTo(places.wilderness));
  await player.until(() => distance(player, stoppedAt) > 2);
  await walks(player, spots.town);
  expect((await second).message).toMatch(/Another walk/);
});

scenario("it catches up with one who moves, and fails when they vanish", async ({ join }) => {
  const quarry = await join({ at: ahead(spots.wilderness, 8) });
  const player = await join({ at: spots.wilderness });
  await player.sees(quarry);
  await Promise.all([player.walkTo(quarry), quarry.hold({ forward: 1, turn: 0.3 }, 3)]);
  await player.wait(1);
  await player.walkTo(quarry);
  expect(distance(player, quarry)).toBeLessThan(2);

  await quarry.goTo(ahead(spots.wilderness, -90));
  await player.until(() => player.objects({ id: quarry.id })[0]?.distance > 80);
  const walk = failureOf(player.walkTo({ id: quarry.id }));
  await quarry.close();
  expect(await walk).toMatchObject({ reason: "gone" });
});

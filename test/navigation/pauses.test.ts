import { expect, test } from "vitest";
import { portals, spots } from "../../src/sandbox/content/places.ts";
import { Player } from "../scenarios/rig/player.ts";
import { Venue } from "../scenarios/rig/practice-venue.ts";
import { ahead, distance } from "../scenarios/rig/whereabouts.ts";

const [portal] = portals;

test.for([9, 5, 3.5, 2.5, 2])("a pause %f m from a portal carries no walker in", async (metres) => {
  const faults = [];
  const venue = new Venue((fault) => faults.push(fault));
  const player = new Player(venue, { account: "slow", password: "secret", character: "Slow" });
  await player.reconnect();
  await player.goTo(ahead(spots.town, 4));
  const walking = player.walkTo(await player.sees(portal.name), { within: 0 });
  await player.until(() => distance(player, portal.position) < metres);
  venue.stepsPerTick = 45;
  await player.wait(0.01);
  venue.stepsPerTick = 1;
  await walking;
  await player.wait(2);
  expect(distance(player, portal.position)).toBeLessThan(2);
  await player.close();
  await venue.close();
  expect(faults).toEqual([]);
});

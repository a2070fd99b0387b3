import { describe, expect } from "vitest";
import { placeOf } from "../../src/geometry/position.ts";
import { portals } from "../../src/sandbox/content/places.ts";
import { distance, isLive, scenario } from "./rig/scenario.ts";

const [portal] = portals;
const middle = placeOf(portal.position);
const STARTS = isLive ? 8 : 24;

const around = (angle, metres) => ({
  ...middle,
  x: middle.x + metres * Math.sin(angle),
  y: middle.y + metres * Math.cos(angle),
});

/** Walks from all sides and distances, since where the last stride ends is a matter of chance. */
async function fromAllSides(player, walk) {
  for (let start = 0; start < STARTS; start++) {
    // Each round of eight is turned a little from the last.
    const angle = (Math.PI / 4) * (start + Math.floor(start / 8) / 3);
    await player.goTo(around(angle, 3 + start * 0.07));
    await player.sees(portal.name);
    // A portal takes nobody for some seconds after a teleport.
    await player.wait(4);
    const teleports = player.received("PlayerTeleport").length;
    await walk(angle);
    await player.wait(1.5);
    expect(player.received("PlayerTeleport"), `start ${start}`).toHaveLength(teleports);
  }
}

describe.concurrent("a walk takes no portal", { timeout: 240_000 }, () => {
  scenario.for([
    ["to it", (seen) => [seen]],
    ["as near to it as can be", (seen) => [seen, { within: 0 }]],
    ["to where it stands", (seen) => [seen.position]],
  ])("%s", async ([, walkFor], { join }) => {
    const player = await join();
    await fromAllSides(player, async () => {
      await player.walkTo(...walkFor(player.objects({ name: portal.name })[0]));
      expect(distance(player, portal.position)).toBeLessThan(2);
    });
    await player.use(player.objects({ name: portal.name })[0]);
    expect(distance(player, portal.destination)).toBeLessThan(1);
  });

  scenario("from a standstill that is less than a step away", async ({ join }) => {
    const player = await join();
    for (const metres of [1.8, 2.1]) {
      await player.goTo(around(Math.PI, metres));
      await player.wait(4);
      await player.walkTo(await player.sees(portal.name), { within: 0 });
      await player.wait(1.5);
      expect(distance(player, portal.position)).toBeLessThan(1.7);
    }
  });

  scenario("to its far side", async ({ join }) => {
    const player = await join();
    await fromAllSides(player, async (angle) => {
      const beyond = around(angle + Math.PI + 0.3 * Math.sin(7 * angle), 3);
      await player.walkTo(beyond);
      expect(distance(player, beyond)).toBeLessThan(1.5);
    });
  });
});

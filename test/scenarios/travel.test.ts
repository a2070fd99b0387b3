import { describe, expect } from "vitest";
import { isIndoors, landblockOf } from "../../src/geometry/cell-id.ts";
import { headingOf, turnBetween } from "../../src/geometry/quaternion.ts";
import { MARKETPLACE } from "../../src/sandbox/content/objects/instances.ts";
import { portals, spots } from "../../src/sandbox/content/places.ts";
import { ahead, distance, scenario, teleloc } from "./rig/scenario.ts";

/** ACE ignores a portal for 3.5 s after the last. */
const COOLING_OFF = 4;

const portalTo = (destination) => portals.find((portal) => portal.destination === destination);

/** Others may be standing on the spot, and then the server picks one beside it. */
async function expectStandingAt(player, spot) {
  expect(player.phase).toBe("world");
  expect(landblockOf(player.position.cell)).toBe(landblockOf(spot.cell));
  expect(distance(player, spot)).toBeLessThan(1.5);
  await player.until(() => player.onGround);
  expect(distance(await player.serverPosition(), player)).toBeLessThan(0.5);
}

async function usePortal(player, { name, destination }) {
  const portal = await player.sees(name);
  await player.travel(() => player.use(portal));
  await expectStandingAt(player, destination);
}

/** Until then, ACE lets a new character recall nowhere. */
async function takeFirstSteps(player) {
  await player.hold({ forward: -1, walk: true }, 0.3);
  await player.wait(3);
}

async function bindBesideInn(player) {
  await player.goTo(spots.besideLifestone);
  const lifestone = await player.sees("Lifestone");
  await Promise.all([player.use(lifestone), player.hears("The stone hums")]);
  return player.position;
}

describe.concurrent("travel", { timeout: 120_000 }, () => {
  scenario("running into the town's portal leads to the dungeon, and back", async ({ join }) => {
    const ann = await join();
    await ann.travel(() => ann.move({ forward: 1 }));
    await expectStandingAt(ann, spots.dungeon);
    await ann.wait(COOLING_OFF);
    await usePortal(ann, portalTo(spots.town));
    await ann.sees("Lifestone");
    expect(ann.sent("LoginComplete")).toHaveLength(3);
  });

  scenario("a portal leads from one dungeon to another", async ({ join }) => {
    const portal = portalTo(spots.undercroft);
    const [ann, bob] = await Promise.all([
      join({ at: ahead(portal.position, 3) }),
      join({ at: spots.narrowDoor }),
    ]);
    await usePortal(ann, portal);
    await Promise.all([ann.sees(bob), bob.sees(ann)]);
  });

  scenario("a character that left in a dungeon logs in there", async ({ join }) => {
    const ann = await join({ at: spots.pillaredHall });
    await ann.logOut();
    await ann.reconnect();
    await expectStandingAt(ann, spots.pillaredHall);
    await ann.hold({ forward: -1 }, () => ann.position.cell !== spots.pillaredHall.cell);
    expect(isIndoors(ann.position.cell) && ann.onGround).toBe(true);
  });

  scenario("a second teleport that overtakes the first decides the end", async ({ join }) => {
    const ann = await join();
    ann.say(teleloc(spots.guardRoom));
    ann.say(teleloc(spots.millHill));
    await ann.until(() => ann.phase === "world" && distance(ann, spots.millHill) < 2);
    await ann.wait(3);
    await ann.hold({ forward: -1 }, 1);
    await ann.wait(1.5);
    expect(distance(ann, spots.millHill)).toBeGreaterThan(1);
    expect(distance(await ann.serverPosition(), ann)).toBeLessThan(0.05);
  });

  scenario("a lifestone recall leads from a dungeon to where it was bound", async ({ join }) => {
    const ann = await join();
    await takeFirstSteps(ann);
    const bound = await bindBesideInn(ann);
    await ann.goTo(spots.guardRoom);
    await ann.travel(() => ann.say("/lifestone"));
    await expectStandingAt(ann, bound);
  });

  scenario("the marketplace recall works, and those not earned say why", async ({ join }) => {
    const ann = await join();
    await takeFirstSteps(ann);
    await ann.goTo(spots.beach);
    for (const [command, excuse] of [
      ["/house recall", /house/i],
      ["/house mansion_recall", /allegiance/i],
      ["/allegiance hometown", /allegiance/i],
      ["/pkarena", /player.killer/i],
      ["/pklarena", /lite/i],
    ]) {
      ann.say(command);
      await ann.hears(excuse);
    }
    await ann.travel(() => ann.say("/marketplace"));
    await expectStandingAt(ann, MARKETPLACE);
  });

  scenario("death leads to the lifestone, where the inn's wall still blocks", async ({ join }) => {
    const ann = await join();
    const bound = await bindBesideInn(ann);
    await ann.goTo(spots.undercroft);
    await ann.travel(() => ann.say("/die"));
    await expectStandingAt(ann, bound);
    expect(ann.received("CreateObject").map(({ weenie }) => weenie.name)).toContain(
      `Corpse of ${ann.name}`,
    );

    // Binding turned the character towards the stone.
    const facing = headingOf(spots.besideLifestone.orientation);
    await ann.wait(4);
    await ann.hold({ turn: 0.3 }, () => Math.abs(turnBetween(ann.heading, facing)) < 8);
    await ann.hold({ forward: 1 }, 1.5);
    const atWall = ann.position;
    await ann.hold({ forward: 1 }, 0.5);
    expect(atWall.y - bound.y).toBeGreaterThan(0.3);
    expect(distance(atWall, bound)).toBeLessThan(5);
    expect(ann.position.y).toBeCloseTo(atWall.y, 1);
    expect(isIndoors(ann.position.cell)).toBe(false);
  });
});

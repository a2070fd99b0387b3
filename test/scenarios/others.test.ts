import { describe, expect } from "vitest";
import { GameEffects } from "../../src/game/effects/game-effects.ts";
import { parseLocation } from "../../src/geometry/locations.ts";
import { copyPosition, placeOf, settleOutdoors } from "../../src/geometry/position.ts";
import { facing } from "../../src/geometry/quaternion.ts";
import { seededRandom } from "../../src/geometry/random.ts";
import { STATE } from "../../src/motion/commands.ts";
import { portals, spots } from "../../src/sandbox/content/places.ts";
import { summon } from "./rig/props.ts";
import { ahead, distance, isLive, scenario } from "./rig/scenario.ts";
import { watchZigzag } from "./zigzag.ts";

/** From the doorstep of a cottage that stands alone, just west of a landblock's border. */
function byCottage(east, north, heading = 0) {
  const spot = { ...copyPosition(spots.borderBuilding), orientation: facing(heading) };
  spot.origin.x += east;
  spot.origin.y += north;
  settleOutdoors(spot);
  return spot;
}

/** Gives a player's game what a page's has, and a way to ask how an object would be drawn. */
function eyesOf(player) {
  const effects = new GameEffects(player.game);
  return ({ id }) => {
    const performer = effects.of(player.game.objects.get(id));
    return performer?.opacity > 0 ? performer : undefined;
  };
}

const positionsOf = ({ id }, player) =>
  player.received("UpdatePosition").filter(({ objectId }) => objectId === id);

/** Only ACE can be asked. Otherwise this is the server's last word. */
async function serverPositionOf(creature, player) {
  if (!isLive) return positionsOf(creature, player).at(-1).report.position;
  player.say(`@targetloc ${creature.id.toString(16)}`);
  return parseLocation((await player.hears(/^Location: /)).text).position;
}

/** A real server keeps what a run has made, even a run that failed. */
async function clearAway(player, name) {
  if (!isLive) return;
  for (const { id } of player.objects((each) => each.name === name && each.distance < 80)) {
    player.game.selection.select(id);
    await player.appraise({ id });
    player.say("@delete");
    await player.until(() => !player.game.objects.get(id));
  }
}

async function callUp(player, name, className) {
  if (isLive) await player.wait(2);
  await clearAway(player, name);
  return player.sees(await summon(player, className));
}

describe.concurrent("others", { timeout: 180_000 }, () => {
  // The practice server has no command that moves a creature.
  if (isLive) {
    scenario("a spider that is knocked up or teleported is drawn where it is", async ({ join }) => {
      const ann = await join({ at: byCottage(30, 60) });
      const drawn = eyesOf(ann);
      const spider = await callUp(ann, "Crypt Spider", "sandbox-crypt-spider");
      const gapNow = async () => distance(drawn(spider), await serverPositionOf(spider, ann));
      await ann.appraise(spider);
      ann.say("@bumpvelocity");
      await ann.until(() => spider.motion.mover.airborne);
      await ann.wait(2);
      const gaps = [await gapNow()];

      for (const spot of [byCottage(30, 52), byCottage(20, 5), byCottage(-7, 0)]) {
        await ann.goTo(spot);
        await ann.hold({ forward: -1 }, 0.3);
        await ann.wait(1.5);
        const { teleport } = spider.sequences;
        ann.say("@movetome");
        await ann.until(() => spider.sequences.teleport !== teleport);
        expect(distance(drawn(spider), spider.serverPosition)).toBeLessThan(0.05);
        await ann.wait(1);
        expect(spider.motion.mover.activity.state).toBe(STATE.ready);
        gaps.push(await gapNow());
      }
      await clearAway(ann, "Crypt Spider");
      expect(Math.max(...gaps)).toBeLessThan(0.05);
    });
  }

  // ACE forgets after 25 to 30 s, and describes again only what it has forgotten.
  scenario.for([20, 27, 40])("friends meet again after %i s apart", async (apart, { join }) => {
    const [ann, bob] = await Promise.all([join({ at: spots.sign }), join()]);
    const [annSees, bobSees] = [eyesOf(ann), eyesOf(bob)];
    const lists = (player, { id }) => player.objects({ id }).length === 1;
    async function expectEachToSeeTheOther() {
      await ann.until(() => annSees(bob) && distance(annSees(bob), bob) < 0.1, 10);
      await bob.until(() => bobSees(ann) && distance(bobSees(ann), ann) < 0.1, 10);
      expect([lists(ann, bob), lists(bob, ann)]).toEqual([true, true]);
    }
    await expectEachToSeeTheOther();

    let partedAt;
    bob.game.events.on("portalSound", () => {
      partedAt ??= bob.game.now;
    });
    await bob.travel(async () => bob.use(await bob.sees(portals[0].name)));
    expect(bob.objects(({ distance }) => distance > 200)).toEqual([]);
    await ann.until(() => !annSees(bob), 5);
    expect([annSees(bob), bobSees(ann)]).toEqual([undefined, undefined]);
    expect([lists(ann, bob), lists(bob, ann)]).toEqual([false, false]);
    await ann.hold({ forward: -1 }, 0.5);

    await bob.wait(partedAt + apart - bob.game.now);
    await bob.goTo(portals[1].destination);
    await expectEachToSeeTheOther();
    // ACE may yet forget one who came back after 25 s. It follows him again once she changes cell.
    await ann.wait(5);
    await ann.goTo(spots.insideShop);
    await ann.goTo(spots.sign);
    await Promise.all([ann, bob].map((player) => player.hold({ strafe: 1 }, 0.7)));
    await expectEachToSeeTheOther();
  });

  scenario("a runner is seen near its path over a lossy link", async ({ join, annotate }) => {
    const network = { latency: 0.05, loss: 0.05 };
    const centre = spots.wilderness;
    const runner = await join({ at: ahead(centre, -25), network });
    const watcher = await join({ at: centre, network });
    const errors = await watchZigzag({
      runner,
      watcher,
      centre,
      legs: isLive ? 4 : 2,
      random: seededRandom(1),
    });
    await annotate(JSON.stringify(errors));
    expect(errors.median).toBeLessThan(0.25);
    expect(errors.resting).toBeLessThan(0.05);
  });
});

// By itself, since the others' logins and teleports would hold up its ticks.
describe("a chase", { timeout: 180_000 }, () => {
  scenario("a wolf that chases round a corner is drawn where it is", async ({ join, annotate }) => {
    // ACE links a landblock to a neighbour that loaded later only once a player has entered it.
    // Were the chase her first time over the border, the wolf would lose sight of her there.
    const ann = await join({ at: byCottage(-9, 5.5) });
    await ann.goTo(byCottage(-1, -4, 180));
    const drawn = eyesOf(ann);
    const wolf = await callUp(ann, "Grey Wolf", "sandbox-grey-wolf");
    if (isLive) ann.say("@attackable on");
    await ann.until(() => wolf.motion.mover.moveTo?.target || wolf.motion.mover.stuckTo);
    const gaps = [];
    let heard = positionsOf(wolf, ann).length;
    let [tickedAt, longestTick] = [ann.game.now, 0];
    const stopWatching = ann.game.events.on("tick", () => {
      const { length } = positionsOf(wolf, ann);
      if (length > heard) gaps.push(distance(drawn(wolf), wolf.serverPosition));
      heard = length;
      [tickedAt, longestTick] = [ann.game.now, Math.max(longestTick, ann.game.now - tickedAt)];
    });
    await ann.walkTo(placeOf(byCottage(-1, 7.5)));
    // ACE's creatures run straight at their prey, and one left far behind ends against the wall.
    // It sends no position while it is stuck to her, so she has to ask where it is.
    while (distance(await serverPositionOf(wolf, ann), ann) > (isLive ? 2.5 : 4))
      await ann.wait(0.25);
    await ann.walkTo(placeOf(byCottage(-9, 5.5)));
    await ann.until(() => wolf.motion.mover.stuckTo);
    stopWatching();
    await ann.wait(3);
    const gap = distance(drawn(wolf), await serverPositionOf(wolf, ann));
    const reach = distance(wolf, ann);
    await clearAway(ann, "Grey Wolf");

    gaps.sort((a, b) => a - b);
    await annotate(`Metres from each position: ${gaps.map((each) => each.toFixed(2))}`);
    await annotate(`Longest tick: ${longestTick.toFixed(2)} s`);
    expect(gaps.length).toBeGreaterThan(8);
    expect(gaps[gaps.length >> 1]).toBeLessThan(0.6);
    // A report that reaches ACE just as a swing ends may draw only one of the two wolves after it.
    expect(gaps.filter((each) => each > 1.5).length).toBeLessThan(gaps.length / 5);
    expect(reach).toBeLessThan(2.5);
    // The practice server's last word came before the wolf closed in, since none is sent while stuck.
    expect(gap).toBeLessThan(isLive ? 0.3 : 1);
  });
});

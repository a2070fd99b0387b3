import { expect } from "vitest";
import { ESTATE } from "../../src/sandbox/content/land/estate.ts";
import { HEIGHTS } from "../../src/sandbox/content/land/vale.ts";
import { spot } from "../../src/sandbox/content/site.ts";
import { castSurely, mageAt, outcomeOf } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";
import { allowRecalls } from "./estate.ts";
import { recording } from "./recording.ts";

const TIMEOUT = 180_000;

/** On the estate's level ground, clear of its houses. */
const field = (north, heading) => spot(ESTATE, [160, 52 + north, HEIGHTS.estate], heading);

async function become(bot, word, status) {
  bot.say(`@pk ${word}`);
  await bot.until(() => bot.playerKilling.status === status);
}

scenario("two player killers fight to the death", { timeout: TIMEOUT }, async ({ join }) => {
  const [ann, bob] = await Promise.all([
    join({ at: field(0, 0) }),
    join({ at: field(3, 180), ...recording("ace-player-killer") }),
  ]);
  await Promise.all([ann.sees(bob), bob.sees(ann)]);
  const { error } = await outcomeOf(ann.attack(bob));
  expect(error).toMatchObject({
    reason: "refused",
    message: expect.stringContaining("not a player killer"),
  });

  await allowRecalls(ann);
  await become(ann, "pk", "killer");
  expect(ann.playerKilling.hostiles()).toEqual([]);
  await become(bob, "pk", "killer");
  await ann.until(() => ann.playerKilling.hostiles()[0]?.id === bob.id);

  const landed = (bot, direction) =>
    bot.waitForEvent("blow", { where: (blow) => blow.landed && blow.direction === direction });
  const stopper = new AbortController();
  const retaliation = outcomeOf(bob.attack(ann, { signal: stopper.signal }));
  await Promise.all([landed(bob, "dealt"), landed(ann, "taken")]);
  stopper.abort();
  await retaliation;
  for (const each of [ann, bob]) expect(each.playerKilling.timers.fight).toBeGreaterThan(15);
  expect((await outcomeOf(ann.recall("marketplace"))).error).toMatchObject({ code: 0x04cc });

  bob.say("@harmself");
  const death = ann.waitForEvent("playerDied", { timeout: 120 });
  await bob.travel(() => ann.attack(bob, { power: 1 }), 120);
  expect(await death).toMatchObject({ victimId: bob.id, killerId: ann.id });
  await bob.until(() => bob.playerKilling.status === "peaceful");
  expect(bob.playerKilling.timers.respite).toBeGreaterThan(280);

  // Our clock and ACE's agree on when the fight is over.
  await ann.until(() => ann.playerKilling.timers.fight < 1.5);
  expect((await outcomeOf(ann.recall("arena"))).error).toMatchObject({ code: 0x04cc });
  await ann.until(() => ann.playerKilling.timers.fight === 0);
  await ann.recall("arena");

  const { game } = ann;
  const began = game.now;
  const leaving = ann.logOut();
  await ann.wait(10);
  expect(ann.phase).toBe("world");
  expect(game.playerKilling.secondsUntilLogout).toBeCloseTo(10, -0.5);
  await leaving;
  expect(game.now - began).toBeGreaterThan(20);
});

scenario(
  "lite killers fight with spells, which start the timers too",
  { timeout: TIMEOUT },
  async ({ join }) => {
    const [ann, bob] = await Promise.all([
      mageAt(join, field(40, 0)),
      join({ at: field(46, 180) }),
    ]);
    const change = bob.waitForEvent("killerStatus");
    await Promise.all([ann.playerKilling.becomeLite(), bob.playerKilling.becomeLite()]);
    expect(await change).toBe("lite");
    await ann.until(() => ann.playerKilling.statusOf(bob) === "lite");

    const bolt = ann.spells({ school: "war" })[0];
    const health = bob.health.current;
    for (let casts = 0; bob.health.current >= health && casts < 8; casts++) {
      await castSurely(ann, bolt.name, { on: bob });
      await ann.wait(1);
    }
    for (const each of [ann, bob]) expect(each.playerKilling.timers.fight).toBeGreaterThan(15);
    expect((await outcomeOf(bob.recall("liteArena"))).error).toMatchObject({ code: 0x04cc });
  },
);

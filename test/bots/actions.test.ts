// What every action promises, whichever verb it is.
import { describe, expect } from "vitest";
import { delayBefore } from "../../src/bot/state.ts";
import { GameError } from "../../src/game/waiting.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { itemNamed, summon } from "../scenarios/rig/props.ts";
import { ahead, distance, scenario } from "../scenarios/rig/scenario.ts";

/** Each needs the server's answer. */
const actionsOf = (bot, other) => ({
  use: (options) => bot.use(itemNamed(bot, "Bread Roll"), options),
  drop: (options) => bot.drop(itemNamed(bot, "Dagger"), options),
  give: (options) => bot.give(itemNamed(bot, "Dagger"), other, options),
  equip: (options) => bot.equip(itemNamed(bot, "Dagger"), options),
  appraise: (options) => bot.appraise(other, options),
  buy: (options) => bot.buy("Mana Potion", bot.objects({ name: "Shopkeeper" })[0], options),
  sell: (options) =>
    bot.sell(itemNamed(bot, "Dagger"), bot.objects({ name: "Shopkeeper" })[0], options),
  attack: (options) => bot.attack(other, options),
  recall: (options) => bot.recall("lifestone", options),
  tell: (options) => bot.tell(other.name, "hello", options),
  trade: (options) => bot.trade.open(other, options),
  fellowship: (options) => bot.fellowship.create("Band", options),
  swear: (options) => bot.allegiance.swear(other, options),
  befriend: (options) => bot.friends.add(other.name, options),
});

/** The link stays up, but no action reaches the server. */
async function unheard(join) {
  const [ann, bob] = await Promise.all(
    [1, 2].map(() => join({ at: spots.insideShop, isLazy: true })),
  );
  await Promise.all([ann.sees(bob), ann.sees("Shopkeeper")]);
  // Until the position of its arrival has been reported.
  await ann.wait(0.2);
  const lost = [];
  ann.game.link.send = (message) => lost.push(message);
  return { ann, lost, actions: Object.entries(actionsOf(ann, bob)) };
}

describe.concurrent("an action", { timeout: 180_000 }, () => {
  scenario("ends at a deadline if the server never answers", async ({ join }) => {
    const { ann, actions } = await unheard(join);
    for (const [name, act] of actions) {
      const start = ann.game.now;
      await expect(act(), name).rejects.toMatchObject({ name: "GameError", reason: "timeout" });
      expect(ann.game.now - start, name).toBeLessThan(60);
    }
  });

  scenario(
    "rejects with its signal's reason, and asks nothing if that came first",
    async ({ join }) => {
      const { ann, lost, actions } = await unheard(join);
      const reason = new Error("Called off.");
      for (const [name, act] of actions) {
        await expect(act({ signal: AbortSignal.abort(reason) }), name).rejects.toBe(reason);
      }
      await ann.wait(0.1);
      expect(lost).toEqual([]);

      for (const [name, act] of actions) {
        const stopper = new AbortController();
        const outcome = act({ signal: stopper.signal }).catch((error) => error);
        await ann.wait(0.2);
        stopper.abort(reason);
        const start = ann.game.now;
        expect(await outcome, name).toBe(reason);
        expect(ann.game.now - start, name).toBeLessThan(0.1);
      }
    },
  );

  scenario("rejects when the connection ends, and so do those behind it", async ({ join }) => {
    const { ann, actions } = await unheard(join);
    const outcomes = Promise.all(actions.map(([, act]) => act().catch((error) => error.reason)));
    await ann.wait(0.2);
    await ann.close();
    expect(await outcomes).toEqual(actions.map(() => "disconnected"));
    await expect(ann.recall()).rejects.toBeInstanceOf(GameError);
  });

  scenario(
    "fails in the tick in which its target vanishes, and stops walking",
    async ({ join }) => {
      const [ann, bob] = await Promise.all([
        join({ at: spots.dungeon }),
        join({ at: ahead(spots.dungeon, 14) }),
      ]);
      const dagger = itemNamed(bob, "Dagger");
      await bob.drop(dagger);
      const failure = ann
        .take(await ann.waitForObject({ id: dagger.id }))
        .catch((error) => ({ error, at: ann.game.now }));
      const vanishing = ann
        .waitForEvent("vanished", { where: ({ id }) => id === dagger.id })
        .then(() => ann.game.now);
      await bob.take(dagger);
      expect(await failure).toMatchObject({ error: { reason: "gone" }, at: await vanishing });
      await ann.wait(1);
      expect(distance(ann, bob)).toBeGreaterThan(2);
      await expect(ann.take(dagger)).rejects.toMatchObject({ reason: "gone" });
      await Promise.all([
        bob.drop(dagger),
        ann.waitForEvent("appeared", { where: ({ id }) => id === dagger.id }),
      ]);
    },
  );

  scenario("on a player who logs out fails at once", async ({ join }) => {
    const [ann, bob] = await Promise.all([
      join({ at: spots.dungeon }),
      join({ at: spots.dungeon }),
    ]);
    await ann.sees(bob);
    const oath = expect(ann.allegiance.swear(bob)).rejects.toMatchObject({ reason: "gone" });
    await bob.waitForEvent("question");
    await bob.logOut();
    await oath;
  });

  scenario("can break off a fight", async ({ join }) => {
    const ann = await join({ at: spots.wilderness });
    const rat = await summon(ann, "sandbox-barrow-rat-tame");
    const stopper = new AbortController();
    const fight = expect(ann.attack(rat, { power: 0, signal: stopper.signal })).rejects.toThrow(
      "aborted",
    );
    await ann.until(() => ann.sent("MeleeAttack")[0]);
    stopper.abort();
    await fight;
    await ann.wait(20);
    expect(ann.objects({ id: rat.id, dead: false })).toHaveLength(1);
  });
});

describe.concurrent("reconnection", { timeout: 180_000 }, () => {
  const cut = (bot) => bot.game.finish({ cause: "timed out", message: "The line went dead." });

  scenario("waits longer each time, up to a limit, and never all at once", () => {
    const delays = (chance) => [0, 1, 2, 6, 60].map((attempt) => delayBefore(attempt, {}, chance));
    expect(delays(0)).toEqual([5, 10, 20, 300, 300]);
    expect(delays(1)).toEqual([2.5, 5, 10, 150, 150]);
    expect(delayBefore(3, { attempts: 3 }, 0)).toBeUndefined();
  });

  scenario("outlasts an outage, with its listeners", async ({ join }) => {
    const network = { loss: 0 };
    const attempts = [];
    const backOff = async (attempt) => {
      if (attempts.push(attempt) === 3) network.loss = 0;
    };
    const ann = await join({ network, backOff });
    const { id } = ann;
    const events = [];
    for (const name of ["disconnected", "reconnected"]) ann.on(name, () => events.push(name));
    network.loss = 1;
    await expect(ann.wait(600)).rejects.toMatchObject({ reason: "disconnected" });
    await ann.ready();
    expect([attempts, events, ann.id]).toEqual([[0, 1, 2], ["disconnected", "reconnected"], id]);
    ann.say("Back again.");
    await ann.hears("Back again.");
  });

  scenario("is not tried after a close, or when someone else has the account", async ({ join }) => {
    const attempts = [];
    const backOff = async (attempt) => attempts.push(attempt);
    const [ann, bob] = await Promise.all([join({ backOff }), join({ backOff })]);
    await ann.close();
    await join(bob.login);
    await expect(bob.ready()).rejects.toThrow("somewhere else");
    await expect(ann.ready()).rejects.toThrow("closed");
    expect(attempts).toEqual([]);
  });

  scenario("is given up when an attempt meets an obstacle", async ({ join }) => {
    const attempts = [];
    const assets = {};
    const ann = await join({ assets, backOff: async (attempt) => attempts.push(attempt) });
    assets.versions = ann.game.assets.versions.map(({ archive }) => ({
      archive,
      iterations: [{ first: 1, count: 1 }],
    }));
    cut(ann);
    const error = await new Promise((resolve) => ann.on("error", resolve));
    expect([attempts, error.message]).toEqual([[0], expect.stringMatching(/data files/)]);
  });

  scenario("ends with a close during the wait", async ({ join }) => {
    const backOff = (_, signal) =>
      new Promise((_, reject) => signal.addEventListener("abort", reject));
    const ann = await join({ backOff });
    cut(ann);
    await new Promise((resolve) => ann.on("disconnected", resolve));
    await ann.close();
    expect(ann.phase).toBe("closed");
  });
});

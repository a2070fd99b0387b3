import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { amountOf, castSurely, conjure, itemNamed, mageAt, outcomeOf } from "./rig/props.ts";
import { ahead, scenario } from "./rig/scenario.ts";

async function atShop(join) {
  const ann = await join({ at: spots.insideShop });
  return [ann, await ann.waitForObject({ name: "Shopkeeper" })];
}

async function traders(join) {
  const [ann, bob] = await Promise.all(
    [0, 1].map((metres) => join({ at: ahead(spots.dungeon, metres) })),
  );
  await ann.sees(bob);
  await ann.trade.open(bob);
  await bob.until(() => bob.trade.current);
  return [ann, bob];
}

describe.concurrent("amounts", { timeout: 120_000 }, () => {
  scenario("part of a stack is sold, and the rest is kept", async ({ join }) => {
    const [ann, vendor] = await atShop(join);
    const paid = await ann.sell(itemNamed(ann, "Arrow"), vendor, { amount: 10 });
    expect([paid, ann.coins, amountOf(ann, "Arrow")]).toEqual([7, 107, 90]);
    await expect(ann.sell(itemNamed(ann, "Arrow"), vendor, { amount: 91 })).rejects.toThrow(
      "from 1 to 90",
    );
  });

  scenario("part of a stack is traded, and the rest is kept", async ({ join }) => {
    const [ann, bob] = await traders(join);
    await ann.trade.offer(itemNamed(ann, "Coin"), { amount: 10 });
    await bob.until(() => bob.trade.current.partnerOffered[0]?.amount === 10);
    await Promise.all([ann.trade.accept(), bob.trade.accept()]);
    expect([ann.coins, bob.coins]).toEqual([90, 110]);
  });

  scenario("a part whose sale is refused goes back on its stack", async ({ join }) => {
    const [ann, vendor] = await atShop(join);
    const { shopping } = ann.game;
    await ann.wares(vendor);
    const selling = ann.sell(itemNamed(ann, "Arrow"), vendor, { amount: 10 });
    shopping.close();
    await expect(selling).rejects.toThrow("You are not at a vendor.");
    expect(ann.items({ name: "Arrow" })).toMatchObject([{ amount: 100 }]);
  });

  scenario("a nearly full stack takes what it says that it took", async ({ join }) => {
    const ann = await join();
    const arrows = itemNamed(ann, "Arrow");
    const stack = await conjure(ann, "sandbox-arrow", 247);
    await expect(ann.put(arrows, stack, { amount: 10 })).rejects.toThrow("only 3 Arrows more");
    expect(await ann.put(arrows, stack)).toBe(3);
    expect(ann.items({ name: "Arrow" }).map(({ amount }) => amount)).toEqual([250, 97]);
  });

  scenario("deals asked at once go in order, and each gives its own result", async ({ join }) => {
    const [ann, vendor] = await atShop(join);
    const [bow, dagger, bread] = ["Shortbow", "Dagger", "Bread Roll"].map((name) =>
      itemNamed(ann, name),
    );
    const [forBow, [potion], forDagger, dropping] = await Promise.all([
      ann.sell(bow, vendor),
      ann.buy("Mana Potion", vendor),
      ann.sell(dagger, vendor),
      outcomeOf(ann.drop(dagger)),
      ann.put(bread, itemNamed(ann, "Pack")),
    ]);
    expect([forBow, forDagger]).toEqual([bow, dagger].map(({ value }) => Math.floor(value * 0.75)));
    expect(potion.name).toBe("Mana Potion");
    expect(dropping.error.reason).toBe("gone");
  });

  scenario("salvage settles with its bags", async ({ join }) => {
    const ann = await join();
    const bags = await ann.salvage([await conjure(ann, "sandbox-ring")]);
    expect(bags).toMatchObject([{ type: "tinkeringMaterial" }]);
    expect(ann.items({ type: "tinkeringMaterial" })).toEqual(bags);
  });
});

describe.concurrent("outcomes", { timeout: 240_000 }, () => {
  scenario("a refusal goes to the request that earned it", async ({ join }) => {
    const ann = await join({ at: spots.besideLifestone });
    const binding = ann.use(await ann.waitForObject({ kind: "lifestone" }));
    await ann.wait(0.1);
    ann.say("/tell Nobody, hello");
    const [lost, found] = await Promise.all(
      ["Nobody", ann.login.character].map((name) => outcomeOf(ann.tell(name, "hello"))),
    );
    expect([lost.error?.reason, found.error]).toEqual(["refused", undefined]);
    await binding;
  });

  scenario("the spell after an aborted one is really cast", async ({ join }) => {
    const ann = await mageAt(join, spots.beach);
    await ann.setCombatMode("magic");
    await ann.wait(1);
    const stop = new AbortController();
    const aborted = outcomeOf(ann.cast("Vigour", { signal: stop.signal }));
    await ann.wait(0.3);
    stop.abort();
    await castSurely(ann, "Oxheart");
    expect(ann.enchantments({ name: "Oxheart" })).toHaveLength(1);
    expect((await aborted).error.name).toBe("AbortError");
  });

  scenario("the spell after one whose target left is really cast", async ({ join }) => {
    const ann = await mageAt(join, spots.beach);
    const bob = await join({ at: ahead(spots.beach, 2) });
    await ann.sees(bob);
    const leaving = bob.logOut();
    let outcome;
    do {
      ann.say("@heal");
      outcome = await outcomeOf(ann.cast("Vigour Other", { on: bob }));
    } while (outcome.error?.reason !== "gone");
    await leaving;
    await castSurely(ann, "Oxheart");
    expect(ann.enchantments({ name: "Oxheart" })).toHaveLength(1);
  });

  scenario("the dead do nothing, and are ready only with their health back", async ({ join }) => {
    const ann = await mageAt(join, spots.stairFoot);
    const died = ann.waitForEvent("died");
    ann.say(`@smite ${ann.login.character}`);
    await died;
    await ann.waitForEvent("arrived");
    await expect(ann.use(itemNamed(ann, "Health Potion"))).rejects.toThrow("You are dead.");
    await ann.ready();
    expect(ann.health.current).toBeGreaterThan(0);
    await castSurely(ann, "Vigour");
    expect(ann.enchantments({ name: "Vigour" })).toHaveLength(1);
  });

  scenario("a recall that is typed eight times is made once", async ({ join }) => {
    const ann = await join();
    // Until her first steps in town, ACE lets her recall nowhere.
    await ann.hold({ forward: -1, walk: true }, 0.3);
    await ann.wait(3);
    await ann.travel(() => {
      for (let times = 0; times < 8; times++) ann.say("/ls");
    }, 45);
    await ann.wait(2);
    expect(ann.sent("RecallToLifestone")).toHaveLength(1);
  });

  scenario("the player's new act replaces a walk, and a script's waits", async ({ join }) => {
    const ann = await join({ at: spots.insideCottage });
    const { game } = ann;
    const walk = outcomeOf(ann.use(await ann.waitForObject({ kind: "lifestone" })));
    const eating = ann.use(itemNamed(ann, "Bread Roll"));
    await ann.wait(2);
    expect(amountOf(ann, "Bread Roll")).toBe(2);
    const began = game.now;
    await game.requests.turns.asPlayer(() => game.usage.use(itemNamed(ann, "Health Potion").id));
    await eating;
    expect(game.now - began).toBeLessThan(9);
    expect([amountOf(ann, "Health Potion"), (await walk).error.reason]).toEqual([2, "interrupted"]);
  });

  for (const [why, upset, reason] of [
    ["the partner declines", (bob) => bob.game.trading.decline(), "refused"],
    ["two minutes pass", () => {}, "timeout"],
  ]) {
    scenario(`an acceptance that fails when ${why} is no longer in force`, async ({ join }) => {
      const [ann, bob] = await traders(join);
      const dagger = itemNamed(ann, "Dagger");
      await ann.trade.offer(dagger);
      const accepting = outcomeOf(ann.trade.accept());
      await bob.until(() => bob.trade.current.partnerAccepted);
      upset(bob);
      expect((await accepting).error.reason).toBe(reason);
      await bob.until(() => !bob.trade.current.partnerAccepted);
      void outcomeOf(bob.trade.accept());
      await ann.until(() => ann.trade.current.partnerAccepted);
      await ann.wait(2);
      expect(ann.items({ id: dagger.id })).toHaveLength(1);
    });
  }
});

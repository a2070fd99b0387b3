import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { amountOf, conjure, itemNamed } from "./rig/props.ts";
import { ahead, isLive, scenario } from "./rig/scenario.ts";

/** Each item with its place, in order. A server gives a pack's weight and worth only at login. */
const layoutOf = (player) => {
  const [worn, carried] = [true, false].map((equipped) => player.items({ equipped }));
  const settled = carried.map((item) => (item.type === "container" ? item.id : item));
  return { worn: worn.sort((a, b) => a.id - b.id), carried: settled, burden: player.burden };
};

describe.concurrent("items", { timeout: 120_000 }, () => {
  scenario(
    "what is moved, split, stacked and worn is found so at the next login",
    async ({ join }) => {
      const ann = await join();
      const [pack, potions, bread] = ["Pack", "Health Potion", "Bread Roll"].map((name) =>
        itemNamed(ann, name),
      );
      await ann.put(bread, pack);
      await ann.put(potions, pack, { amount: 2 });
      const [split] = ann.items({ name: "Health Potion", containerId: pack.id });
      await ann.put(split, potions, { amount: 1 });
      await ann.equip(itemNamed(ann, "Dagger"));
      await ann.equip(itemNamed(ann, "Shortbow"));
      await ann.equip(itemNamed(ann, "Arrow"), { amount: 30 });

      expect(ann.items({ name: "Health Potion" })).toMatchObject([
        { amount: 2, containerId: ann.id },
        { amount: 1, containerId: pack.id },
      ]);
      expect(ann.items({ name: /Dagger|Shortbow|Arrow/ })).toMatchObject([
        { name: "Shortbow", equipped: true },
        { name: "Arrow", equipped: true, amount: 30 },
        { name: "Dagger", equipped: false },
        { name: "Arrow", equipped: false, amount: 70 },
      ]);
      const before = layoutOf(ann);
      await ann.logOut();
      await ann.reconnect();
      expect(layoutOf(ann)).toEqual(before);
    },
  );

  scenario("one drops, another takes and gives back, and a refusal says why", async ({ join }) => {
    const [ann, bob] = await Promise.all([
      join({ at: spots.pillaredHall }),
      join({ at: ahead(spots.pillaredHall, -1) }),
    ]);
    const [dagger, burden] = [itemNamed(ann, "Dagger"), ann.burden.carried];
    await ann.drop(dagger);
    expect(ann.burden.carried).toBe(burden - dagger.burden);
    await bob.take(await bob.waitForObject({ id: dagger.id }));
    await ann.until(() => ann.objects({ id: dagger.id }).length === 0);
    await bob.give(dagger, ann);
    await ann.until(() => ann.items({ id: dagger.id })[0]);
    expect(bob.items({ id: dagger.id })).toEqual([]);

    const crown = await conjure(ann, "sandbox-crown");
    await expect(ann.drop(crown)).rejects.toMatchObject({ reason: "refused", message: /attuned/ });
    bob.setOption("acceptGifts", false);
    await bob.wait(1);
    await expect(ann.give(dagger, bob)).rejects.toThrow(`${bob.name} is refusing gifts`);
    expect([crown, dagger].flatMap(({ id }) => ann.items({ id }))).toHaveLength(2);
  });

  scenario("a vendor charges and pays what the client worked out", async ({ join }) => {
    const ann = await join({ at: spots.insideShop });
    const vendor = await ann.waitForObject({ name: "Shopkeeper" });
    const wares = await ann.wares(vendor);
    const { price } = wares.find(({ name }) => name === "Mana Potion");
    const threeCost = ann.game.shopping.costOf([
      { id: wares.find(({ name }) => name === "Mana Potion").id, amount: 3 },
    ]);
    const carried = amountOf(ann, "Mana Potion");
    expect(await ann.buy("mana potion", vendor)).toMatchObject([{ amount: 1 }]);
    expect(ann.coins).toBe(100 - price);
    await ann.buy("Mana Potion", vendor, { amount: 3 });
    expect(ann.coins).toBe(100 - price - threeCost);
    expect(amountOf(ann, "Mana Potion")).toBe(carried + 4);
    await expect(ann.buy("Broadsword", vendor)).rejects.toThrow(/costs \d+ pyreals, and you have/);

    const bow = itemNamed(ann, "Shortbow");
    expect(await ann.sell(bow, vendor)).toBe(Math.floor(bow.value * 0.75));
    expect(ann.items({ id: bow.id })).toEqual([]);
    expect(ann.coins).toBe(ann.game.character.integer("coins"));
    const report = await ann.appraise(wares.find(({ name }) => name === "Broadsword"));
    expect(report.facts).toContainEqual({
      label: "Damage",
      value: expect.stringMatching(/\d to \d+ slashing/),
    });

    const { shopping } = ann.game;
    const selling = shopping.sell([{ id: itemNamed(ann, "Mana Potion").id }]);
    shopping.close();
    await selling;
    expect(shopping.vendor, "a shop that is closed during a deal").toBeUndefined();
  });

  scenario(
    "a book is read and written in, food is eaten, and gear is salvaged",
    async ({ join }) => {
      const ann = await join();
      expect(await ann.read(itemNamed(ann, "A Traveller's Guide"))).toMatchObject(
        [/^Getting/, /^Staying/, /^Growing/, /^Magic/].map((pattern) =>
          expect.stringMatching(pattern),
        ),
      );
      const notebook = await conjure(ann, "sandbox-notebook");
      await ann.read(notebook);
      await ann.game.reading.addPage();
      await ann.game.reading.write(0, "Café on the square");
      expect(await ann.read(notebook)).toEqual(["Café on the square"]);

      await ann.use(itemNamed(ann, "Bread Roll"));
      expect(amountOf(ann, "Bread Roll")).toBe(1);
      const ring = await conjure(ann, "sandbox-ring");
      await Promise.all([ann.salvage([ring]), ann.hears(/^You salvage \d+ Silver/)]);
      await ann.until(() => ann.items({ type: "tinkeringMaterial" })[0]);
      expect(ann.items({ id: ring.id })).toEqual([]);
    },
  );

  scenario("experience and credits buy what the sheet says that they will", async ({ join }) => {
    const ann = await join();
    await expect(ann.raise("strength")).rejects.toThrow(/takes \d+ experience, and you have 0/);
    ann.say("@grantxp 20000");
    await ann.until(() => ann.standing.unspentExperience === 20_000 && ann.standing.level > 1);
    const [quickness, run] = [ann.attribute("quickness"), ann.skill("Run")];
    await ann.raise("quickness");
    expect(ann.standing.unspentExperience).toBe(20_000 - quickness.nextCost);
    await ann.raise("Run", { ranks: 3 });
    await ann.raise("health");
    expect(ann.skill("Run").base).toBe(run.base + 4);
    // ACE gives its own figures in words.
    if (isLive) {
      const told = ann.lines.map(({ text }) => text).join("\n");
      expect(told).toMatch(new RegExp(`Run.* is now ${run.base + 4}\\b`));
      expect(told).toMatch(new RegExp(`Health is now ${ann.health.maximum}\\b`));
    }

    const { skillCredits } = ann.standing;
    const [cheap] = ann.skills(
      (each) => each.training === "untrained" && each.trainingCost <= skillCredits,
    );
    await ann.train(cheap.name);
    expect(ann.skill(cheap.id).training).toBe("trained");
    expect(ann.standing.skillCredits).toBe(skillCredits - cheap.trainingCost);
  });
});

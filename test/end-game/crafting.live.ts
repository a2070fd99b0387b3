import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { beside } from "../game/rig.ts";
import { conjure } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";

const BENCH = beside(spots.wilderness, -62, 30);
/** Classes of ACE's world. The bags of iron and of black garnet come full. */
const [IRON, BLACK_GARNET, GRANITE, LEATHER] = [36_572, 29_572, 20_985, 30_093];
const [MANA_STONE, GREEN_DYE] = [2435, 8043];

async function made(player, className, properties = {}) {
  const item = await conjure(player, className);
  // ACE sets properties on what was last examined.
  await player.appraise(item);
  for (const [name, value] of Object.entries(properties))
    player.say(`@setproperty Property${name} ${value}`);
  await player.appraise(item);
  return item;
}

const sword = (player, workmanship, more) =>
  made(player, "sandbox-sword", { "Int.ItemWorkmanship": workmanship, ...more });

async function crafter(join, skill, ranks) {
  const player = await join({ at: BENCH });
  player.say("@grantxp 10000000000");
  await player.until(() => player.standing.skillCredits >= 10);
  await player.train(skill);
  await player.raise(skill, { ranks });
  return player;
}

const has = (player, { id }) => player.items({ id }).length > 0;
const optionAtServer = async (player) => {
  await player.reconnect();
  return player.option("confirmCrafts");
};

describe.concurrent("crafting", { timeout: 180_000 }, () => {
  scenario("a weapon is tinkered, at the chance that was estimated", async ({ join }) => {
    const ann = await crafter(join, "Weapon Tinkering", 208);
    const { crafting } = ann;
    const blade = await sword(ann, 1);
    const before = await ann.appraise(blade);
    const [bag, garnet] = [await conjure(ann, IRON), await conjure(ann, BLACK_GARNET)];
    expect((await ann.appraise(bag)).facts).toContainEqual({
      label: "Workmanship",
      value: "10",
      note: "from 10 items",
    });

    // Whoever says yes to everything must not be asked.
    ann.on("question", (question) => ann.answer(question, true));
    const outcome = await crafting.apply(bag, blade);
    expect(outcome).toMatchObject({ result: "succeeded", chance: 1, targetGone: false });
    const { weapon, properties } = await ann.appraise(blade);
    expect([weapon.damage, properties.timesTinkered]).toEqual([before.weapon.damage + 1, 1]);

    const second = await conjure(ann, IRON);
    for (const [tool, target] of [
      [garnet, blade],
      [garnet, await sword(ann, 4)],
      [second, await sword(ann, 7)],
      [second, await sword(ann, 4, { "Int.NumTimesTinkered": 3 })],
    ]) {
      const { chance } = await crafting.estimate(tool, target);
      expect(await crafting.apply(tool, target)).toMatchObject({
        result: "declined",
        chance: Math.round(chance * 100) / 100,
      });
      expect([has(ann, tool), has(ann, target)]).toEqual([true, true]);
    }
    expect(await optionAtServer(ann)).toBe(false);
  });

  scenario("a tinker is refused, cancelled, declined, and at last fails", async ({ join }) => {
    const ann = await crafter(join, "Weapon Tinkering", 1);
    const { crafting } = ann.game;
    const blade = await sword(ann, 10, { "Int.NumTimesTinkered": 9 });
    const bag = await conjure(ann, IRON);
    await expect(ann.crafting.apply(await conjure(ann, GRANITE), blade)).rejects.toThrow(
      "not complete",
    );
    await expect(ann.crafting.apply(bag, await conjure(ann, "sandbox-bow"))).rejects.toThrow(
      "cannot be used on",
    );

    const impatience = new AbortController();
    const cancelled = ann.crafting.apply(bag, blade, { leastChance: 0, signal: impatience.signal });
    await ann.wait(0.1);
    impatience.abort();
    await expect(cancelled).rejects.toThrow("aborted");

    // As the page does it, with the option off.
    await crafting.propose(bag.id, blade.id);
    expect(crafting.offer.question.chance).toBe(0);
    crafting.decline();
    await crafting.propose(bag.id, blade.id);
    await ann.setCombatMode("melee");
    await expect(crafting.accept(crafting.offer)).rejects.toThrow("Leave combat mode");
    await ann.setCombatMode("peace");
    await crafting.propose(bag.id, blade.id);
    await ann.until(() => !crafting.offer, 40);
    expect([has(ann, bag), has(ann, blade)]).toEqual([true, true]);

    await crafting.propose(bag.id, blade.id);
    expect(await crafting.accept(crafting.offer)).toMatchObject({
      result: "failed",
      targetGone: true,
    });
    expect([has(ann, bag), has(ann, blade)]).toEqual([false, false]);
    expect(await optionAtServer(ann)).toBe(false);
  });

  scenario("bags are combined, and lose only what was allowed", async ({ join }) => {
    const ann = await join({ at: BENCH });
    const bag = (units, workmanship) =>
      made(ann, GRANITE, {
        "Int.Structure": units,
        "Int.ItemWorkmanship": workmanship,
        "Int.NumItemsInMaterial": 1,
      });
    const [first, second, third] = [await bag(30, 6), await bag(45, 9), await bag(40, 3)];
    await ann.reconnect();
    const [both] = await ann.combine([first, second]);
    expect(both).toMatchObject({
      fullName: "Granite Salvage (75)",
      usesLeft: 75,
      workmanship: 7.5,
    });
    await expect(ann.combine([both, third])).rejects.toThrow("would lose 15");
    expect(await ann.combine([third, both], { mostLost: 15 })).toMatchObject([{ usesLeft: 100 }]);
  });

  scenario("a mana stone drains one item and recharges others", async ({ join }) => {
    const ann = await join({ at: BENCH });
    const { crafting } = ann;
    const ring = (mana) =>
      made(ann, "sandbox-ring", { "Int.ItemCurMana": mana, "Int.ItemMaxMana": 2000 });
    const stone = await made(ann, MANA_STONE, {
      "Float.ManaStoneDestroyChance": 0,
      "Float.ItemEfficiency": 0.5,
    });
    const [full, fuller, low] = [await ring(1000), await ring(2000), await ring(100)];
    await expect(crafting.recharge(stone, low)).rejects.toThrow("is empty");
    expect(await crafting.drain(stone, full)).toBe(500);
    await expect(crafting.drain(stone, fuller)).rejects.toThrow("holds mana already");
    // The second finds the stone empty, and must not feed the ring to it.
    const twice = await Promise.allSettled([
      crafting.recharge(stone, low),
      crafting.recharge(stone, low),
    ]);
    expect(twice.map(({ value, reason }) => value ?? reason.message)).toEqual([
      500,
      "Mana Stone is empty.",
    ]);
    expect(await crafting.manaLeftIn(low)).toBeCloseTo(0.3);
    await ann.equip(low);
    expect(await crafting.drain(stone, fuller)).toBe(1000);
    expect(await crafting.recharge(stone, ann)).toBe(1000);
    expect([full, fuller, low].map((item) => has(ann, item))).toEqual([false, false, true]);
  });

  scenario("armour is dyed and retained, and a book is written in", async ({ join }) => {
    const ann = await join({ at: BENCH });
    const jerkin = await made(ann, "sandbox-jerkin", { "Bool.Dyable": true });
    const dye = await conjure(ann, GREEN_DYE);
    await expect(ann.crafting.apply(dye, jerkin)).rejects.toMatchObject({ reason: "refused" });
    ann.say("@god");
    await ann.wait(1);
    const { weenie } = ann.game.objects.get(jerkin.id);
    const outcome = await ann.crafting.apply(dye, jerkin);
    expect(outcome).toMatchObject({ result: "done", chance: 1, said: ["You apply the dye."] });
    expect(has(ann, dye)).toBe(false);
    await ann.until(() => ann.game.objects.get(jerkin.id).weenie !== weenie);

    expect(await ann.crafting.apply(await conjure(ann, LEATHER), jerkin)).toMatchObject({
      chance: undefined,
    });
    expect((await ann.appraise(jerkin)).properties.retained).toBe(true);

    const book = await conjure(ann, "sandbox-notebook");
    const [first] = await Promise.all([ann.addPage(book, "Iron"), ann.addPage(book, "Oak")]);
    await ann.writePage(book, first + 1, "Steel");
    await ann.deletePage(book, first);
    expect((await ann.read(book)).slice(first)).toEqual(["Steel"]);
    await ann.inscribe(jerkin, "Dyed");
  });
});

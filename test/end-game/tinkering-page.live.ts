// @module-tag external
import { expect, onTestFinished, test } from "vitest";
import { BARROW, LEVELS } from "../../src/sandbox/content/dungeons/barrow.ts";
import { spot } from "../../src/sandbox/content/site.ts";
import { Venue } from "../journey/venue.ts";
import { teleloc } from "../scenarios/rig/whereabouts.ts";

/** A quiet room, which is quick to draw. */
const BENCH = spot(BARROW, [43, -47, LEVELS.upper]);

async function equip(bot) {
  async function make(line, ...properties) {
    const before = new Set(bot.items().map(({ id }) => id));
    bot.say(line);
    const item = await bot.waitFor(() => bot.items(({ id }) => !before.has(id))[0]);
    await bot.appraise(item);
    for (const property of properties) bot.say(`@setproperty Property${property}`);
    return item;
  }
  bot.say(teleloc(BENCH));
  await bot.waitForEvent("arrived");
  bot.say("@grantxp 10000000000");
  await bot.waitFor(() => bot.standing.skillCredits >= 10);
  await bot.train("Weapon Tinkering");
  await bot.raise("Weapon Tinkering", { ranks: 208 });
  await bot.raise("strength", { ranks: 150 });
  await bot.equip(await make("@ci sandbox-breastplate"));
  bot.say("@castspell 1486");
  await bot.equip(await make("@ci sandbox-greaves"));
  await make("@ci 30376");
  await make(
    "@ci 72",
    "Int.WieldRequirements 7",
    "Int.WieldDifficulty 275",
    "Int.GearCrit 2",
    "Int.MaterialType 64",
    "Int.ValidLocations 26112",
    "Int.ClothingPriority 1792",
  );
  await make("@ci sandbox-mace", "Int.ItemWorkmanship 1");
  for (const bag of [36_572, 36_572, 29_572]) await make(`@ci ${bag}`);
  for (const units of [60, 55])
    await make(
      "@ci 20985",
      `Int.Structure ${units}`,
      "Int.ItemWorkmanship 7",
      "Int.NumItemsInMaterial 1",
    );
  await bot.wait(1);
}

test("loot is compared, tinkered and combined by keyboard", { timeout: 170_000 }, async () => {
  const venue = await Venue.open();
  onTestFinished(() => venue.close());
  const { bot } = await venue.standIn("Tess");
  await equip(bot);
  await bot.logOut();
  const hero = await venue.visit();
  await hero.click("Enter the world");
  await hero.reaches("world");
  onTestFinished(() => hero.screenshot("crafted"));
  await hero.press("KeyI");
  const card = hero.page.getByRole("tooltip", { name: "Comparison" });
  const focused = () => hero.page.evaluate(() => document.activeElement.textContent);
  async function tabTo(words) {
    for (let presses = 0; !(await focused()).startsWith(words); presses++) {
      expect(presses, words).toBeLessThan(30);
      await hero.press("Tab");
    }
  }
  /** As the arrow keys would come to it. */
  async function goTo(name) {
    await hero.item(name).focus();
    await hero.press("ArrowLeft", "ArrowRight");
  }

  await hero.item("Steel Platemail Hauberk").hover();
  await hero.sees("Iron Greaves", card);
  await hero.screenshot("comparison");
  await hero.mouse.move(640, 200);
  await card.waitFor({ state: "detached" });
  await goTo("Orb of the Ironsea");
  await hero.sees("Pierce Rending", card);
  await hero.press("KeyE");
  await hero.sees("Biting Strike", hero.window("Examine"));
  await hero.press("Tab");
  await hero.sees("Pierce Rending", card);
  await hero.screenshot("examine");
  await hero.press("Tab", "End");
  await expect
    .poll(() => hero.page.evaluate(() => document.activeElement.scrollTop))
    .toBeGreaterThan(0);
  await hero.press("Escape");

  await goTo("Iron Mace");
  await tabTo("Tinker…");
  await hero.press("Enter");
  await hero.sees("tinkered 0 of 10");
  await tabTo("Black Garnet Salvage");
  await hero.press("Enter");
  await hero.sees("33%", hero.window("Go ahead?"));
  await hero.screenshot("tinker");
  await hero.press("Escape");
  await hero.hears("You thought better of it.");
  await hero.window("Tinker").focus();
  await tabTo("Black Garnet Salvage");
  await hero.press("ArrowDown", "Enter");
  await hero.sees("100%", hero.window("Go ahead?"));
  await tabTo("Yes");
  await hero.press("Enter");
  await hero.sees("tinkered 1 of 10");
  await hero.click("Close", hero.window("Tinker"));

  await goTo("Salvager's Hammer");
  await hero.press("Enter");
  await hero.window("Salvage").waitFor();
  await hero.window("Salvage").getByRole("checkbox", { name: "Granite" }).first().press("Space");
  await tabTo("Add bags");
  await hero.press("Enter");
  await hero.sees("15 units would not fit");
  await hero.screenshot("combine");
  await tabTo("Combine");
  await hero.press("Enter");
  await tabTo("Cancel");
  await hero.press("Tab", "Enter");
  await hero.item("Granite Salvage (100)").waitFor();
  expect(hero.errors).toEqual([]);
});

import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { BLIPS } from "../journey/hero.ts";
import { Venue } from "../journey/venue.ts";
import { teleloc } from "../scenarios/rig/whereabouts.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { command, setProperties } from "./grooming.ts";

const ITEMS = { wand: 8747, essence: 48886, dagger: "sandbox-dagger" };

describeInBrowser("a veteran's windows, by keyboard", () => {
  let venue;
  let hero;
  const sheet = () => hero.window("Character");
  async function turnTo(name) {
    const chosen = sheet().getByRole("tab", { selected: true });
    await chosen.press("Home");
    while ((await chosen.textContent()) !== name) await hero.press("ArrowRight");
  }

  beforeAll(async () => {
    venue = await Venue.open();
    const { bot } = await venue.standIn("Maud");
    await setProperties(bot, bot, {
      "PropertyInt.AvailableSkillCredits": 8,
      "PropertyInt.Enlightenment": 2,
      "PropertyInt.LumAugDamageRating": 7,
      "PropertyInt.LumAugAllSkills": 10,
      "PropertyInt.AugmentationCriticalPower": 1,
      "PropertyInt64.MaximumLuminance": 1_500_000,
    });
    await bot.train("Summoning");
    const contracts = [1, 2, 304].map((id) => `@contract bestow ${id}`);
    await command(bot, bot, ...contracts, "@qst bestow KillTaskRynthidWisps0813");
    await command(bot, bot, "@grantluminance 412345", "@faction ew 3", "@modifyskill Summoning 99");
    for (const item of Object.values(ITEMS)) bot.say(`@ci ${item}`);
    bot.say(teleloc(spots.pitEdge));
    await bot.waitFor(() => bot.position.cell === spots.pitEdge.cell);
    await bot.ready();
    await bot.logOut();
    hero = await venue.visit();
    await hero.click("Enter the world");
    await hero.reaches("world");
  });
  afterEach(async ({ task }) => {
    if (task.result.state === "fail") await hero.screenshot(`failure ${task.name}`);
    expect(hero.errors).toEqual([]);
  });
  afterAll(() => venue?.close());

  test("the sheet has luminance, ratings, augmentations, information and contracts", async () => {
    await hero.press("F9");
    await hero.sees("412,345 of 1,500,000");
    await hero.sees(/Enlightenment \+2 · Aura of the World \+10/);
    await turnTo("Condition");
    await hero.sees("Damage7", sheet().getByRole("region", { name: "Ratings" }));
    await hero.screenshot("ratings");
    await turnTo("Augmentations");
    await hero.sees("7 / 10");
    await hero.press("Tab", "Tab", "Space");
    await hero.sees("Aura of Purity");
    await hero.screenshot("augmentations");
    await turnTo("Information");
    await hero.sees("Knight of the Eldrytch Web");
    await hero.screenshot("information");
    await turnTo("Contracts");
    await hero.sees("In progress, 1/3 Wisps");
    await hero.press("Tab", "ArrowDown", "ArrowUp", "Tab", "Space");
    await hero.button(/^Lights over the Marsh/).waitFor();
    await hero.screenshot("contracts");
    await hero.click("Close", sheet());
  });

  test("a barber waits while the window is closed, and gives the doll its figure back", async () => {
    await hero.press("KeyI");
    await hero.say("@barbershop");
    await hero.click("Close", hero.window("Barber"));
    await hero.say("/barber");
    const style = hero.window("Barber").getByLabel("Hair style", { exact: true });
    const before = await style.textContent();
    await hero.button("Next hair style").press("Enter");
    const chosen = await style.textContent();
    expect(chosen).not.toBe(before);
    await hero.page.waitForTimeout(2000);
    await hero.screenshot("barber");
    await hero.button("Take this look").press("Enter");
    await hero.window("Inventory").locator(".portrait canvas").waitFor();
    await hero.say("@barbershop");
    expect(await style.textContent()).toBe(chosen);
    await hero.click("Close", hero.window("Barber"));
  });

  test("keys wield a second blade, summon, cast a wand's spell and aim at oneself", async () => {
    await hero
      .item(/Dagger/)
      .first()
      .press("Enter");
    await hero.button(/^Weapon: .*Dagger/).waitFor();
    await hero.item(/Dagger/).click();
    await hero.screenshot("off hand");
    await hero.press("Control+Backquote");
    await hero.button(/^Off hand: .*Dagger/).waitFor();
    await hero.item(/Essence/).press("Enter");
    await hero.button(/'s Golem$/).waitFor();
    await hero
      .item(/Essence/)
      .locator(".cooldown")
      .waitFor();

    await hero.drag(hero.page.locator(".self .name"), hero.button("Shortcut 2: empty"));
    await hero.button(/^Shortcut 2: .*Maud/).waitFor();
    await hero.press("Control+Digit2");
    expect(await hero.selection()).toMatch("Maud");

    await hero.item(/^(?!Hazel).*Wand/).press("Enter");
    await hero.button(/^Weapon: .*Wand/).waitFor();
    await hero.say("@create sandbox-barrow-rat-tame");
    await hero.select("Barrow Rat", BLIPS);
    await hero.press("Control+End");
    await hero.sees("Casting Flame Bolt II…");
    await hero.button("Cast Flame Bolt II from the wand").waitFor();
    await hero.screenshot("wand");
  });
});

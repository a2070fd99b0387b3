// @module-tag external
import { afterAll, beforeAll, expect, test } from "vitest";
import { places, spots } from "../../src/sandbox/content/places.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { BLIPS, MONSTERS, THINGS } from "./hero.ts";
import { Venue } from "./venue.ts";
import { follow, tryToReach } from "./walking.ts";

/** Milliseconds. On a real server, the last adventurer's victims take a minute to come back. */
const RESPAWN = 120_000;

const DOOR_SWING = 1200;

const at = ({ origin }, within) => [origin.x, origin.y, within];

async function create(hero, name) {
  const { page } = hero;
  await hero.click("Create a character");
  await page.getByRole("radio", { name: "Female" }).click();
  await hero.click("Next");
  await hero.click("Next hair style");
  await page.getByRole("group", { name: "Hair colour" }).getByRole("radio").nth(2).click();
  await hero.screenshot("creation");
  await hero.tab("Profession");
  await page.getByRole("radio", { name: "Shield-Bearer" }).click();
  await hero.type("Endurance points", "50");
  await hero.type("Coordination points", "60");
  await hero.sees("40 of 330 left");
  await hero.type("Quickness points", "100");
  await hero.sees("0 of 330 left");
  await hero.tab("Name");
  await hero.type("Name", "R2-D2");
  await hero.press("Enter");
  await hero.sees("A name is made of letters");
  await hero.type("Name", name);
  await hero.press("Enter");
  await hero.reaches("world");
}

/** ACE silently gives up on a walk of over 15 s, so on a very slow machine it takes another press. */
async function use(hero, name, keys, outcome) {
  await hero.select(name, keys);
  for (let presses = 1; ; presses++) {
    await hero.press("KeyR");
    try {
      return await outcome?.waitFor({ state: "attached", timeout: 20_000 });
    } catch (error) {
      if (presses === 3) throw error;
    }
  }
}

/** Doors shut by themselves after a while, and using an open one shuts it. */
async function pass(hero, door, beyond) {
  for (let tries = 0; !(await tryToReach(hero, beyond)) && tries < 4; tries++) {
    if (await tryToReach(hero, beyond)) return;
    await use(hero, door, THINGS);
    await hero.page.waitForTimeout(DOOR_SWING);
  }
}

async function arm(hero) {
  await hero.press("KeyI");
  await hero.item("Iron Broadsword").dblclick();
  await hero.button("Weapon: Iron Broadsword").waitFor();
  await hero.drag(hero.item("Oak Round Shield"), hero.button("Off hand: empty"));
  await hero.button("Off hand: Oak Round Shield").waitFor();
  await hero.drag(hero.item("3 Health Potions"), hero.button("Shortcut 1: empty"));
  await hero.screenshot("inventory");
  await hero.press("KeyI");
}

async function shop(hero) {
  await follow(hero, [88, 97.5, 2], [97, 96, 2], at(spots.outsideShop, 0.7));
  await use(hero, "Door", THINGS);
  await pass(hero, "Door", [103, 88.2]);
  await use(hero, "Shopkeeper", BLIPS, hero.window("Shopkeeper"));
  await hero.page.getByRole("option", { name: "Health Potion" }).click();
  await hero.screenshot("vendor");
  await hero.click("Buy for 19");
  await hero.sees("81 pyreals", hero.window("Shopkeeper"));
  await hero.press("Escape");
  await hero.window("Shopkeeper").waitFor({ state: "detached" });
  await follow(hero, [103, 88.2, 0.8]);
  await pass(hero, "Door", at(spots.outsideShop));
}

async function enter(hero, portal, { cell }) {
  await use(hero, portal, BLIPS);
  await hero.arrives(cell);
}

async function slay(hero, name) {
  await hero.select(name, MONSTERS, RESPAWN);
  await hero.press("KeyR");
  await hero.page.getByRole("meter", { name: "Target's health" }).waitFor();
  await hero.screenshot("fight");
  await expect.poll(() => hero.selection(), { timeout: RESPAWN }).not.toBe(name);
  await hero.press("Backquote");
  const corpse = `Corpse of ${name}`;
  await use(hero, corpse, THINGS, hero.window(corpse));
  await hero.screenshot("loot");
  await hero.click("Take all");
  await hero.window(corpse).waitFor({ state: "detached" });
}

async function unlockTheTomb(hero) {
  await follow(hero, [65, -9.5, 2]);
  await use(hero, "Tomb Door", THINGS, hero.line(/locked/));
  await hero.press("KeyI");
  await hero.item("Tomb Key").dblclick();
  await hero.screenshot("aiming");
  await hero.click("Tomb Door");
  await hero.hears(/unlocked/);
  await hero.press("KeyI");
  await use(hero, "Tomb Door", THINGS);
  await pass(hero, "Tomb Door", at(spots.tomb, 1.8));
}

/** The greeter is on the radar a few frames before it is drawn, and a crown dropped then is refused. */
async function giveTheCrown(hero) {
  const thanks = hero.line("We can all sleep again");
  const refusals = hero.page.getByRole("log").getByText("attuned to you");
  for (let tries = 0; tries < 4 && (await thanks.count()) === 0; tries++) {
    if (tries > 0) await hero.page.waitForTimeout(1000);
    await hero.drag(hero.item("Barrow Crown"), hero.page.locator(".marker"));
    await thanks.or(refusals.nth(tries)).first().waitFor({ state: "attached" });
  }
}

async function claimTheReward(hero) {
  await hero.select("Town Greeter", BLIPS);
  await hero.press("KeyI");
  await giveTheCrown(hero);
  await hero.hears("We can all sleep again");
  await hero.item("Iron Emberbrand").dblclick();
  await hero.button("Weapon: Iron Emberbrand").waitFor();
  await hero.sees(`${81 + 25 + 120 + 500} pyreals`);

  await hero.press("F8");
  await hero.tab("Titles");
  await hero.page.getByRole("option", { name: "Barrow-Breaker" }).click();
  await hero.page.getByRole("heading", { name: "Barrow-Breaker" }).waitFor();
  await hero.tab("Attributes");
  await hero.page.getByRole("option", { name: "Coordination 60" }).click();
  await hero.click(/^Raise by 1 /);
  await hero.page.getByRole("option", { name: "Coordination 61" }).waitFor();
  await hero.screenshot("reward");
}

/** All that the two open windows and the shortcuts say, less what time or a click changes. */
async function belongings(hero) {
  const labels = (locator) => locator.evaluateAll((all) => all.map((each) => each.ariaLabel));
  const sheet = await hero.window("Character").innerText();
  return {
    slots: await labels(hero.window("Inventory").getByRole("toolbar").getByRole("button")),
    shortcuts: await labels(
      hero.page.getByRole("toolbar", { name: "Shortcuts" }).getByRole("button"),
    ),
    sheet: sheet.slice(0, sheet.indexOf("VITALS")),
  };
}

describeInBrowser("the adventure", () => {
  let venue;
  beforeAll(async () => {
    venue = await Venue.open({ locksPointer: true });
  });
  afterAll(() => venue?.close());

  test("is played by keys and mouse, and outlasts a restart", {
    timeout: 900_000,
  }, async (context) => {
    const name = `Zoë Fenn${venue.tag}`;
    let hero = await venue.visit();
    context.onTestFailed(async () => {
      await hero.screenshot("failure");
      console.error(await hero.state(), await hero.page.getByRole("log").allInnerTexts());
    });
    await create(hero, name);

    await use(hero, "Town Greeter", BLIPS, hero.line("Bring me the crown"));
    await arm(hero);
    await follow(hero, [78, 84, 2]);
    await use(hero, "Lifestone", BLIPS, hero.line("The stone hums"));
    await shop(hero);
    await follow(hero, [85.5, 82.5, 1.5]);
    await enter(hero, "Portal to the Barrow", places.dungeon);

    await follow(hero, [30, -25, 0.8], [18, -25, 2]);
    await slay(hero, "Skeleton Gaoler");
    await follow(hero, [21, -25], [56.5, -25, 1.5], [57.5, -17.5, 2], [65, -17]);
    await unlockTheTomb(hero);
    await slay(hero, "Barrow King");
    await follow(hero, [70.5, -1, 1.5], [71, 2], [82, 2, 2]);
    await enter(hero, "Portal to Town", places.town);
    await claimTheReward(hero);

    const left = await belongings(hero);
    const { position } = await hero.state();
    expect(left.slots).toEqual(
      expect.arrayContaining(["Silver Ring", "Tomb Key", "Weapon: Iron Emberbrand"]),
    );
    expect(left.slots).not.toContain("Barrow Crown");
    expect(left.shortcuts[0]).toMatch(/Health Potions/);
    expect(left.sheet).toMatch(/Zoë Fenn.*Barrow-Breaker/);
    await hero.click("Log out");
    await hero.page.getByRole("option", { name }).waitFor();
    expect(hero.errors).toEqual([]);

    await venue.restart();
    hero = await venue.visit();
    await hero.screenshot("characters");
    await hero.click("Enter the world");
    await hero.reaches("world");
    await hero.press("KeyI", "F8");
    await expect.poll(() => belongings(hero), { timeout: 20_000 }).toEqual(left);
    const found = (await hero.state()).position;
    expect(found.cell).toBe(position.cell);
    expect(Math.hypot(found.x - position.x, found.y - position.y)).toBeLessThan(1);
    expect(hero.errors).toEqual([]);
  });
});

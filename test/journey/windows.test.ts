// @module-tag external
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { BARROW, LEVELS } from "../../src/sandbox/content/dungeons/barrow.ts";
import { places, spots } from "../../src/sandbox/content/places.ts";
import { spot } from "../../src/sandbox/content/site.ts";
import { isLive } from "../scenarios/rig/mode.ts";
import { amountOf } from "../scenarios/rig/props.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { BLIPS, THINGS } from "./hero.ts";
import { Venue } from "./venue.ts";

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

const GROUND = { x: 500, y: 480 };
/** Beside the store room's chest, so that the hero does not hide it. */
const BY_CHEST = spot(BARROW, [41.2, -44, LEVELS.upper]);

describeInBrowser("the windows that the adventure does without", () => {
  let venue;
  let hero;
  let friend;
  let name;

  const named = (start) => hero.page.getByRole("option", { name: start });
  const focus = () => hero.page.evaluate(() => document.activeElement.ariaLabel);
  const close = (title) => hero.click("Close", hero.window(title));

  beforeAll(async () => {
    venue = await Venue.open();
    name = `Isolde${venue.tag}`;
    [hero, friend] = await Promise.all([venue.visit(), venue.bringBot("Corwin")]);
    await hero.click("Create a character");
    await hero.tab("Profession");
    await hero.page.getByRole("radio", { name: "Hedge Mage" }).click();
    await hero.tab("Name");
    await hero.type("Name", name);
    await hero.press("Enter");
    await hero.reaches("world");
    // The barrow's first hall is quick to draw, and has no passers-by.
    const { cell, x, y, z } = places.dungeon;
    friend.say(`@teleloc 0x${cell.toString(16)} ${x + 1} ${y + 1} ${z}`);
    await hero.say(`@teleloc 0x${cell.toString(16)} ${x} ${y} ${z}`);
    await hero.arrives(cell);
    await hero.press("KeyI");
  });
  afterEach(async ({ task }) => {
    if (task.result.state === "fail") await hero.screenshot(`failure ${task.name}`);
    expect(hero.errors).toEqual([]);
  });
  afterAll(() => venue?.close());

  test("keys alone move an item, wield one, and make a shortcut", async () => {
    await hero.item("2 Bread Rolls").focus();
    await hero.press("Space", "Escape");
    expect(await hero.page.getByText("Moving 2 Bread Rolls").count()).toBe(0);
    await hero.press("Space");
    await hero.sees("Moving 2 Bread Rolls");
    while (!(await focus()).startsWith("Main pack")) await hero.press("Shift+Tab");
    await hero.press("ArrowRight", "Space");
    await hero.button("Pack, 1 of 24 slots filled").waitFor();
    await hero.item("2 Bread Rolls").waitFor();
    await hero.press("ArrowLeft");

    await hero.item("Hazel Wand").focus();
    await hero.press("Digit4", "Enter");
    await hero.button("Weapon: Hazel Wand").waitFor();
    await hero.button("Shortcut 4: Hazel Wand").waitFor();
    expect(await hero.item(/./).and(hero.page.locator(":focus")).count()).toBe(1);
  });

  test("more tabs than fit keep to one row, and the pointer and the keys reach each", async () => {
    await hero.press("F8");
    const tabs = hero.window("Character").getByRole("tab");
    const rows = () => tabs.evaluateAll((all) => new Set(all.map((tab) => tab.offsetTop)).size);
    const isWhole = (tab) => {
      const [own, row] = [tab, tab.parentElement].map((each) => each.getBoundingClientRect());
      return own.left > row.left - 1 && own.right < row.right + 1;
    };
    await hero.button("All tabs", hero.window("Character")).waitFor();
    expect([await rows(), await tabs.last().evaluate(isWhole)]).toEqual([1, false]);
    await hero.screenshot("tabs");
    await hero.click("All tabs", hero.window("Character"));
    expect(await tabs.last().evaluate(isWhole)).toBe(true);
    await tabs.last().click();
    await hero.settle();
    expect([await rows(), await tabs.last().evaluate(isWhole)]).toEqual([1, true]);
    await tabs.last().press("Home");
    await hero.settle();
    expect(await tabs.first().evaluate(isWhole)).toBe(true);
    await close("Character");
  });

  test("keys alone write a journal page, which is there after another login", async () => {
    await hero.press("Alt+KeyJ");
    await hero.button("New page").press("Enter");
    await hero.page.locator('[aria-label="Title"]:focus').waitFor();
    await hero.keyboard.type("Stipend <b>");
    await hero.press("Tab", "Tab");
    await hero.keyboard.type("Ask for 雪.");
    await hero.press("Tab", "Tab", "Digit2", "Tab", "Tab", "Enter", "Tab", "Enter");
    await hero.sees("indoors");
    await hero.screenshot("journal page");
    await hero.click("Log out");
    await hero.click("Enter the world");
    await hero.reaches("world");
    await hero.button(/^Stipend <b> 1 h 59 min/).press("Enter");
    expect(await hero.page.getByLabel("Notes").inputValue()).toBe("Ask for 雪.");
    await close("Character");
  });

  test("a stack is split, merged, and partly dropped", async () => {
    await hero.item("100 Coins").click();
    await hero.type("Amount to move", "30");
    await hero.click("Split");
    await hero.drag(hero.item("30 Coins"), hero.item("70 Coins"));
    await hero.item("100 Coins").click();
    await hero.type("Amount to move", "5");
    await hero.drag(hero.item("100 Coins"), GROUND);
    await hero.sees("95 pyreals");
    await expect.poll(() => hero.page.getByLabel("Amount to move").inputValue()).toBe("95");
    await friend.take(
      await friend.waitForObject((seen) => seen.name === "Coin" && seen.distance < 5),
    );
    await friend.waitFor(() => friend.coins === 105);
  });

  test("a refused move says why, and leaves the item where it was", async () => {
    await hero.drag(hero.item("3 Health Potions"), hero.button("Head: empty"));
    await hero.hears("Health Potion cannot be worn or wielded.");
    expect(await hero.item("3 Health Potions").getAttribute("aria-busy")).toBe("false");
  });

  test("a notebook keeps what is written in it, as text, until it is torn out", async () => {
    const words = "<b>Café</b> at noon";
    await hero.say("@ci sandbox-notebook");
    await hero.item("Notebook").dblclick();
    await hero.click("New page");
    await hero.page.getByRole("textbox", { name: /^Page/ }).fill(words);
    await hero.screenshot("book");
    // The game has no such letter, so this cannot be saved.
    await hero.page.getByRole("textbox", { name: /^Page/ }).fill("雪");
    await close("Notebook");
    await hero.window("Notebook").waitFor({ state: "detached" });
    await hero.item("Notebook").dblclick();
    expect(await hero.page.getByRole("textbox", { name: /^Page/ }).inputValue()).toBe("雪");
    await hero.page.getByRole("textbox", { name: /^Page/ }).fill(words);
    await close("Notebook");
    await hero.window("Notebook").waitFor({ state: "detached" });
    await hero.item("Notebook").dblclick();
    expect(await hero.page.getByRole("textbox", { name: /^Page/ }).inputValue()).toBe(words);
    await hero.click("Tear out…");
    await hero.click("Tear out");
    await hero.sees("It has no pages.");
    await close("Notebook");
  });

  test("a ring is examined, inscribed and salvaged", async () => {
    await hero.say("@ci sandbox-ring");
    await hero.item("Silver Ring").hover();
    await hero.sees("Workmanship", hero.page.getByRole("tooltip", { name: "Comparison" }));
    await hero.item("Silver Ring").click({ button: "right" });
    await hero.sees("Workmanship", hero.window("Examine"));
    await hero.click("Write an inscription");
    await hero.keyboard.type("For Corwin");
    await hero.item("Notebook").click();
    await hero.sees("Notebook", hero.window("Examine"));
    await hero.item("Silver Ring").click();
    const box = hero.page.getByRole("textbox", { name: "Inscription" });
    expect(await box.inputValue()).toBe("For Corwin");
    await hero.screenshot("inscription");
    await hero.click("Inscribe");
    await hero.button("Change the inscription").waitFor();
    await hero.sees("For Corwin", hero.window("Examine"));
    await hero.item("Salvager's Hammer").dblclick();
    await hero.drag(hero.item("Silver Ring"), hero.window("Salvage"));
    await hero.screenshot("salvage");
    await hero.click("Salvage");
    await hero.hears(/salvage .*Silver/i);
    await hero.item("Silver Ring").waitFor({ state: "detached" });
    await close("Salvage");
    await close("Examine");
  });

  test("a trade changes hands when both accept", async () => {
    const potions = amountOf(friend, "Mana Potion");
    await friend.trade.open(await friend.waitForObject((seen) => seen.name.endsWith(name)));
    await friend.trade.offer(friend.items({ name: "Dagger" })[0]);
    await hero.drag(hero.item("2 Mana Potions"), hero.window("Trade with"));
    await hero.button("2 Mana Potions", hero.window("Trade with")).waitFor();
    await hero.button("Iron Dagger", hero.window("Trade with")).waitFor();
    await hero.item("95 Coins").click();
    await hero.type("Amount to move", "10");
    await hero.drag(hero.item("95 Coins"), hero.window("Trade with"));
    await hero.button("10 Coins", hero.window("Trade with")).waitFor();
    await hero.button("Accept").dblclick();
    await hero.sees("Accepted");
    await hero.screenshot("trade");
    await friend.trade.accept();
    await hero.item("Iron Dagger").waitFor();
    await friend.waitFor(() => amountOf(friend, "Mana Potion") === potions + 2);
    await hero.sees("85 pyreals");
    await close("Trade with");
    await close("Inventory");
  });

  test("a spell from the book shows on the sheet, and can be forgotten", async () => {
    await hero.press("F8", "F5");
    await hero.type("Find a spell", "vig");
    await hero.drag(named("Vigour Creature"), hero.page.getByRole("toolbar", { name: "Spells" }));
    await hero.button("Take off bar").waitFor();
    const buffed = named("Strength improved 40");
    // It may fizzle.
    await vi.waitFor(async () => {
      await hero.click("Cast");
      await buffed.waitFor({ timeout: 15_000 });
    }, 120_000);
    await hero.sees("Vigour +10");
    await hero.screenshot("spellbook");
    await hero.click("Forget…");
    await hero.click("Forget");
    await named("Vigour Creature").waitFor({ state: "detached" });
    await close("Spellbook");
    await close("Character");
  });

  test("another player becomes a fellow, a vassal and a friend, and is squelched", async () => {
    friend.setOption("ignoreFellowshipRequests", false);
    friend.setOption("acceptFellowships", true);
    await hero.press("F4");
    await hero.type("Name of a new fellowship", "Lanterns");
    await hero.press("Enter");
    await hero.click(`Recruit ${friend.name}`);
    await hero.button(`Dismiss ${friend.name}`).waitFor();
    await hero.screenshot("fellowship");
    await friend.waitFor(() => friend.fellowship.current?.name === "Lanterns");

    await hero.tab("Allegiance");
    const patron = await friend.waitForObject((seen) => seen.name.endsWith(name));
    await Promise.all([friend.allegiance.swear(patron), hero.click("Yes")]);
    await hero.sees(friend.name, hero.page.getByRole("list", { name: "Members" }));

    await hero.tab("Friends");
    await hero.type("A friend's name", friend.name);
    await hero.press("Enter");
    await hero.sees("online", hero.page.getByRole("list", { name: "Friends" }));
    await hero.tab("Squelch");
    await hero.type("A name to silence", friend.name);
    await hero.press("Enter");
    await hero.click(/^Hear .* again/);
    await hero.sees("You hear everyone.");
  });

  test("a fellow is dismissed, or given the lead, and an oath is broken", async () => {
    await hero.tab("Fellowship");
    await hero.click(`Dismiss ${friend.name}`);
    await friend.waitFor(() => !friend.fellowship.current);
    await hero.click(`Recruit ${friend.name}`);
    await hero.click(`Promote ${friend.name}`);
    await hero.button("Disband…").waitFor({ state: "detached" });
    await hero.click("Leave");
    await hero.sees("You are in no fellowship.");

    await hero.tab("Allegiance");
    await hero.click("Break…");
    await hero.click("Break");
    await hero.sees("You are sworn to nobody.");
    await close("Company");
  });

  test("a chest is tried with a key by a click in the world, and keeps what is put in it", async () => {
    const { cell, origin } = BY_CHEST;
    await hero.say(`@teleloc 0x${cell.toString(16)} ${origin.x} ${origin.y} ${origin.z}`);
    await hero.arrives(cell);
    await hero.press("KeyI");
    await hero.say("@ci sandbox-tomb-key");
    await hero.select("Store Chest", THINGS);
    const { x, y, width, height } = await hero.page.locator(".marker").boundingBox();
    const refusal = hero.line(isLive ? "That is the wrong key." : "That has no lock");
    // A click finds only what is drawn, and the chest can be selected a moment before it is.
    await vi.waitFor(async () => {
      await hero.item("Tomb Key").dblclick();
      await hero.mouse.click(x + width / 2, y + height / 2);
      await refusal.waitFor({ state: "attached", timeout: 10_000 });
    }, 60_000);

    await hero.select("Store Chest", THINGS);
    await hero.press("KeyR");
    const chest = hero.window("Store Chest");
    await hero.drag(hero.item("Tomb Key"), chest.getByRole("toolbar"));
    await hero.sees("It is not yours");
    await hero.screenshot("confirmation");
    await hero.press("Enter");
    await hero.button("Put it in").waitFor({ state: "detached" });
    await hero.drag(hero.item("Tomb Key"), chest.getByRole("toolbar"));
    await hero.click("Put it in");
    await hero.item("Tomb Key").waitFor({ state: "detached" });
    await hero.screenshot("chest");
    await hero.button("Tomb Key", chest).dblclick();
    await hero.item("Tomb Key").waitFor();
    await close("Store Chest");
  });

  test("a double click on a shortcut drinks one potion", async () => {
    await hero.drag(hero.item("3 Health Potions"), hero.button("Shortcut 1: empty"));
    await hero.button("Shortcut 1: 3 Health Potions").dblclick();
    await hero.item("2 Health Potions").waitFor();
    // Acts take turns, so a second drink would come before this.
    await hero.item("Iron Dagger").dblclick();
    await hero.button("Weapon: Iron Dagger").waitFor();
    expect(await hero.item("2 Health Potions").count()).toBe(1);
  });

  test("a vendor deals once, in the amounts chosen, and forgets what was ticked", async () => {
    const { cell, origin } = spots.insideShop;
    await hero.say(`@teleloc 0x${cell.toString(16)} ${origin.x} ${origin.y} ${origin.z}`);
    await hero.arrives(cell);
    await hero.select("Shopkeeper", BLIPS);
    await hero.press("KeyR");
    const shop = hero.window("Shopkeeper");
    const ticked = shop.getByRole("checkbox", { checked: true });
    await named("Health Potion").click();
    await hero.button("Buy for 19").dblclick();
    await hero.sees("66 pyreals", shop);

    await hero.say("@ci sandbox-arrow 100");
    await hero.item("100 Arrows").click();
    await hero.type("Amount to move", "10");
    await hero.drag(hero.item("100 Arrows"), shop);
    await hero.drag(hero.item("Hazel Wand"), shop);
    await hero.screenshot("selling");
    await hero.sees("66 pyreals", shop);
    await hero.button(/^Sell for/).dblclick();
    await hero.item("Hazel Wand").waitFor({ state: "detached" });
    await hero.item("90 Arrows").waitFor();

    await hero.say("@ci coinstack 500");
    await hero.tab("Buy");
    await hero.type("Find goods", "wand");
    await named(/^Hazel Wand.*1 left/).dblclick();
    await hero.item("Hazel Wand").waitFor();
    // It is sold out, and a late second click must find nothing else to buy.
    await hero.type("Find goods", "");
    await hero.press("Backspace");
    await named("Health Potion").waitFor();
    await hero.button(/^Buy for/).waitFor({ state: "detached" });
    await hero.tab("Sell");
    await hero.sees("Hazel Wand", shop);
    expect(await ticked.count()).toBe(0);
    await close("Shopkeeper");
  });

  test("a basket is filled by keyboard, and bought once", async () => {
    const { cell, origin } = spots.insideShop;
    await hero.say("@ci coinstack 500");
    await hero.say(`@teleloc 0x${cell.toString(16)} ${origin.x} ${origin.y} ${origin.z}`);
    await hero.arrives(cell);
    await hero.select("Shopkeeper", BLIPS);
    await hero.press("KeyR");
    const shop = hero.window("Shopkeeper");
    await hero.tab("Buy");
    await named("Health Potion").focus();
    await hero.press("Enter", "+", "+", "+", "-", "ArrowDown", "+");
    const lines = shop.getByRole("list", { name: "Basket" }).getByRole("listitem");
    await hero.sees("2 places", shop);
    await hero.type("Amount of Health Potion", "9999");
    await hero.sees(/You are [\d,]+ short/, shop);
    await hero.type("Amount of Health Potion", "7");
    await hero.screenshot("basket");
    await hero.button(/^Buy all for/).focus();
    await hero.press("Enter", "Enter");
    await hero.item("7 Health Potions").waitFor();
    await lines.first().waitFor({ state: "detached" });
    expect(await hero.item("7 Health Potions").count()).toBe(1);

    await hero.tab("Sell");
    await hero.click("Tick these");
    await hero.sees(/^\d+ things, burden/, shop);
    await hero.screenshot("selling-all");
    await hero.click("Clear");
    await hero.button("Sell for 0").waitFor();
    await close("Shopkeeper");
  });

  test("the open Components tab follows what is carried", async () => {
    await hero.press("F5");
    await hero.tab("Components");
    const list = hero.page.getByRole("list", { name: "Components" });
    const nettles = list.getByRole("listitem").filter({ hasText: "Nettle" });
    const carried = Number(await nettles.locator(".number").first().textContent());
    await hero.say("@ci sandbox-component-7 47");
    await hero.sees(String(carried + 47), nettles);
    await hero.item(/^47 /).click();
    await hero.type("Amount to move", "10");
    await hero.button("Drop").dblclick();
    await hero.sees(String(carried + 37), nettles);
    await close("Spellbook");
    expect(await hero.item(/^37 /).count()).toBe(1);
  });

  test("a character is deleted only once its name is typed, and can be restored", async () => {
    await hero.click("Log out");
    await hero.click("Delete…");
    expect(await hero.button("Delete").isDisabled()).toBe(true);
    await hero.page.getByRole("textbox").fill(name);
    await hero.screenshot("deletion");
    await hero.click("Delete");
    await named("deleted").waitFor();
    await hero.click("Restore");
    await hero.button("Enter the world").waitFor();
  });
});

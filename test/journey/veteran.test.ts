// @module-tag external
// Bots make the character before the page plays it, and read back what the server has afterwards.
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { stateOf } from "../../src/bot/members.ts";
import { BARROW, LEVELS } from "../../src/sandbox/content/dungeons/barrow.ts";
import { places, spots } from "../../src/sandbox/content/places.ts";
import { spot } from "../../src/sandbox/content/site.ts";
import { TOTALS } from "../../src/sandbox/content/tables/experience.ts";
import { CONTRACTS } from "../../src/sandbox/content/tables/records/contracts.ts";
import { SPELLS } from "../../src/sandbox/content/tables/spells.ts";
import { isLive } from "../scenarios/rig/mode.ts";
import { amountOf } from "../scenarios/rig/props.ts";
import { distance, teleloc } from "../scenarios/rig/whereabouts.ts";
import { capturedMessages } from "../support/captured-messages.ts";
import { describeInBrowser } from "../support/chromium.ts";
import { TITLED_LAYOUT } from "../support/window-layouts.ts";
import { BLIPS, PATIENCE, PLAYERS, THINGS } from "./hero.ts";
import { Venue } from "./venue.ts";

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

const SIDE_PACKS = 7;
const PLACES = 102 + SIDE_PACKS * 24;
/** The barrow's store room is quick to draw, and no other scenario comes there. */
const inStoreRoom = (east, north) => spot(BARROW, [east, north, LEVELS.upper]);
const MEETING = inStoreRoom(41, -46);
const FRIEND_AT = inStoreRoom(42.2, -44);

const packed = (bot) => bot.items((item) => !item.equipped && item.type !== "container");
const descriptionIn = (record) => capturedMessages(record).all("PlayerDescription")[0];

function isUncovered(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  });
}

function isPainted(locator) {
  return locator.evaluate(
    (canvas) =>
      canvas.getContext("2d", { willReadFrequently: true }).getImageData(16, 16, 1, 1).data[3] > 0,
  );
}

/** How many of each thing, by name. */
function holdingsOf(bot) {
  return Object.fromEntries(bot.items().map(({ name }) => [name, amountOf(bot, name)]));
}

async function enrich(bot) {
  const repeat = (times, line) => Array.from({ length: times }, () => bot.say(line));
  bot.say(`@grantxp ${TOTALS.levels.at(-1)}`);
  for (const { id } of SPELLS) bot.say(`@addspell ${id}`);
  repeat(SIDE_PACKS - bot.items({ type: "container" }).length, "@ci sandbox-pack");
  repeat(PLACES - packed(bot).length, "@ci sandbox-gem");
  if (isLive) {
    // ACE bestows on whoever was last examined.
    await bot.appraise(bot);
    for (const { id } of CONTRACTS.slice(0, 2)) bot.say(`@contract bestow ${id}`);
  }
  bot.say(teleloc(spots.insideShop));
  await bot.waitFor(() => packed(bot).length === PLACES && distance(bot, spots.insideShop) < 1);
  await bot.ready();
}

describeInBrowser("a veteran", () => {
  let venue;
  let hero;
  let friend;
  /** What the server had before the page logged in. */
  let before;

  const name = () => `Maud${venue.tag}`;
  const close = (title) => hero.click("Close", hero.window(title));
  const packs = () => hero.page.getByRole("toolbar", { name: "Packs" }).getByRole("button");
  const labelsOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.ariaLabel));

  async function asAnotherClient(play) {
    const { bot, record } = await venue.standIn("Maud");
    await play(bot);
    await bot.logOut();
    return descriptionIn(record);
  }

  async function goTo(where) {
    await hero.say(teleloc(where));
    await hero.arrives(where.cell);
  }

  async function dragPart(stack, amount, to) {
    await hero.item(stack).click();
    await hero.type("Amount to move", `${amount}`);
    await hero.drag(hero.item(stack), to);
  }

  async function dropGarnet() {
    const garnets = await hero.item("Garnet").count();
    await hero.item("Garnet").first().click();
    await hero.click("Drop");
    await expect.poll(() => hero.item("Garnet").count(), { timeout: PATIENCE }).toBe(garnets - 1);
  }

  /** A click finds only what is drawn. */
  async function expectEachToSeeTheOther() {
    await hero.select(friend.name, PLAYERS, 15_000);
    await vi.waitFor(async () => {
      await hero.select(friend.name, PLAYERS);
      const { x, y, width, height } = await hero.page.locator(".marker").boundingBox();
      await hero.press("Escape");
      expect(await hero.selection()).toBeUndefined();
      await hero.mouse.click(x + width / 2, y + height / 2);
      await expect.poll(() => hero.selection(), { timeout: 3000 }).toBe(friend.name);
    }, 15_000);
    const { position } = await hero.state();
    const isHero = (seen) => seen.name.endsWith(name()) && distance(seen, position) < 0.1;
    await friend.waitForObject(isHero, { timeout: 10 });
  }

  beforeAll(async () => {
    venue = await Venue.open();
    friend = await venue.bringBot("Corwin");
    friend.say(teleloc(FRIEND_AT));
    const { options } = await asAnotherClient(enrich);
    await asAnotherClient(async (bot) => {
      before = { holdings: holdingsOf(bot), spells: bot.spells() };
      const titled = { ...options, interfaceSettings: TITLED_LAYOUT };
      stateOf(bot).live.act({ type: "SaveOptions", options: titled });
    });
    hero = await venue.visit();
  });
  afterEach(async ({ task }) => {
    if (task.result.state === "fail") {
      await hero.screenshot(`failure ${task.name}`);
      console.error((await hero.page.getByRole("log").innerText()).slice(-1000));
    }
    expect(hero.errors).toEqual([]);
  });
  afterAll(() => venue?.close());

  test("with a titled window layout logs in with every level, spell and item", async () => {
    await hero.click("Enter the world");
    await hero.arrives(spots.insideShop.cell);
    await hero.press("F8");
    await hero.sees("Level 275", hero.window("Character"));
    await hero.screenshot("veteran's sheet");
    await close("Character");

    await hero.press("F5");
    const spells = hero.page.getByRole("listbox", { name: "Spells" }).getByRole("option");
    await spells.first().waitFor();
    expect(before.spells.length).toBeGreaterThan(300);
    expect(await spells.count()).toBeLessThan(25);
    expect(await spells.first().getAttribute("aria-setsize")).toBe(`${before.spells.length}`);
    const focused = hero.page.locator('[role="option"][aria-selected="true"]:focus .grow');
    async function expectAt(index) {
      await expect.poll(() => focused.textContent()).toBe(before.spells.at(index).name);
      await expect.poll(() => isUncovered(focused), { timeout: PATIENCE }).toBe(true);
    }
    await hero.type("Find a spell", "");
    await hero.press("Tab", "End", "ArrowUp");
    await expectAt(-2);
    // The focus outlasts being scrolled out of view.
    await spells.last().hover();
    await hero.mouse.wheel(0, -100_000);
    await spells.getByText(before.spells[0].name, { exact: true }).waitFor();
    await hero.press("ArrowUp");
    await expectAt(-3);
    await hero.press("Home", "ArrowDown");
    await expectAt(1);
    await hero.type("Find a spell", "OTHER vig");
    await expect.poll(() => spells.locator(".grow").allTextContents()).toEqual(["Vigour Other"]);
    await hero.type("Find a spell", " ");
    await hero.press("Enter");

    await hero.press("KeyI");
    await expect
      .poll(() => labelsOf(packs()), { timeout: PATIENCE })
      .toEqual([
        "Main pack, 102 of 102 slots filled",
        ...Array(SIDE_PACKS).fill("Pack, 24 of 24 slots filled"),
      ]);
    await expect
      .poll(() => isPainted(spells.first().locator("canvas")), { timeout: PATIENCE })
      .toBe(true);
    await hero.screenshot("veteran's spells and packs");
    await close("Spellbook");
    let garnets = 0;
    for (const pack of (await packs().all()).reverse()) {
      await pack.click();
      await hero.settle();
      garnets += await hero.item("Garnet").count();
    }
    expect(garnets).toBe(before.holdings.Garnet);
  });

  test("has her contracts, and abandons one", async () => {
    await hero.press("F8");
    await hero.tab("Contracts");
    const entries = hero.page.getByRole("listbox", { name: "Contracts" }).getByRole("option");
    const names = async () =>
      (await entries.allInnerTexts()).map((text) => text.split("\n")[0].trim());
    if (isLive) {
      await expect
        .poll(names, { timeout: PATIENCE })
        .toEqual(["The Barrow King", "Wolves at the Gate"]);
      await hero.screenshot("veteran's contracts");
      await hero.click("Abandon…");
      await hero.page.getByRole("button", { name: "Abandon", exact: true }).click();
      await expect.poll(names, { timeout: PATIENCE }).toEqual(["Wolves at the Gate"]);
    } else {
      await hero.sees("You have no contracts.");
    }
    await close("Character");
  });

  test("is told why full packs cannot sell part of a stack, and sells it with room", async () => {
    await hero.select("Shopkeeper", BLIPS);
    await hero.press("KeyR");
    const shop = hero.window("Shopkeeper");
    await shop.waitFor();
    await dragPart("100 Arrows", 10, shop);
    await expect.poll(() => isUncovered(shop.getByLabel("Amount of Arrow"))).toBe(true);
    await hero.click("Sell for 7");
    await hero.hears("You need a free place in a pack to set 10 Arrows apart.");
    await hero.screenshot("veteran's full packs");
    await hero.item("100 Arrows").waitFor();

    // One place takes the ten arrows, and leaves none for their price.
    await dropGarnet();
    await hero.click("Sell for 7");
    await hero.hears(isLive ? "not have enough free pack space" : "no room for the payment");
    await hero.item("100 Arrows").waitFor();
    await hero.sees("100 pyreals", shop);

    await dropGarnet();
    await dragPart("100 Arrows", 20, shop);
    await hero.click("Sell for 15");
    await hero.item("80 Arrows").waitFor();
    await hero.sees("115 pyreals", shop);
    await hero.screenshot("veteran's sale");
    await close("Shopkeeper");
  });

  test("trades part of a stack", async () => {
    await goTo(MEETING);
    const arrows = amountOf(friend, "Arrow");
    await friend.trade.open(await friend.waitForObject((seen) => seen.name.endsWith(name())));
    const table = hero.window("Trade with");
    await table.waitFor();
    await dragPart("80 Arrows", 30, table);
    await hero.button("30 Arrows", table).waitFor();
    await hero.click("Accept");
    await hero.sees("Accepted");
    await hero.screenshot("veteran's trade");
    await friend.trade.accept();
    expect(amountOf(friend, "Arrow")).toBe(arrows + 30);
    await hero.item("50 Arrows").waitFor();
    await close("Trade with");
    await close("Inventory");
  });

  test("dies, wakes at the lifestone, and gets back what the corpse kept", async () => {
    await hero.say("/die");
    await hero.click("Die");
    await hero.arrives(places.town.cell);
    await hero.press("F8");
    await hero.tab("Condition");
    await hero.sees("Death has taken 5%");
    await hero.screenshot("veteran's death");
    await close("Character");
    await goTo(MEETING);
    // The practice server takes nothing from the dead.
    if (!isLive) return;
    const { name: corpse } = await friend.waitForObject(
      (seen) => seen.kind === "corpse" && seen.name.endsWith(name()),
    );
    await hero.select(corpse, THINGS);
    await hero.press("KeyR");
    await hero.button("Garnet", hero.window(corpse)).first().waitFor();
    await hero.screenshot("veteran's corpse");
    await hero.click("Take all");
    await hero.window(corpse).waitFor({ state: "detached" });
  });

  // These take as long as they say. On the practice server, bots play them by a faster clock.
  // After 27 s ACE may stop telling the two of each other, even of a parting, so that comes last.
  for (const apart of isLive ? [20, 40, 27] : []) {
    test(`meets a friend again after ${apart} s apart`, async () => {
      await expectEachToSeeTheOther();
      await hero.say(teleloc(spots.acuteCorner));
      const timeIsUp = sleep(1000 * apart);
      await hero.arrives(spots.acuteCorner.cell);
      await friend.waitFor(() => !friend.objects().some((seen) => seen.name.endsWith(name())));
      await hero.type("Chat", teleloc(MEETING));
      await timeIsUp;
      await hero.press("Enter");
      await hero.arrives(MEETING.cell);
      await expectEachToSeeTheOther();
      await hero.screenshot(`veteran's friend after ${apart} s`);
    });
  }

  test("has lost nothing else, by the server's account", async () => {
    await hero.click("Log out");
    await hero.button("Enter the world").waitFor();
    await hero.page.close();
    const { Garnet, Arrow, Coin } = before.holdings;
    const { options } = await asAnotherClient(async (bot) => {
      const coins = Coin + 15;
      expect(await bot.contracts.list()).toMatchObject(
        isLive ? [{ id: 1, stage: "available" }] : [],
      );
      expect(holdingsOf(bot)).toEqual({
        ...before.holdings,
        Garnet: Garnet - 2,
        Arrow: Arrow - 20 - 30,
        // ACE destroys half of the coins of the dead.
        Coin: isLive ? Math.ceil(coins / 2) : coins,
      });
      expect(bot.spells().map(({ id }) => id)).toEqual(before.spells.map(({ id }) => id));
      expect([bot.standing.level, bot.vitae]).toEqual([275, expect.closeTo(0.95)]);
      // What vitae leaves of her 50 is a half, which the client must round as the server does.
      const { facts } = await bot.appraise(bot);
      expect(facts.find(({ label }) => label === "Health").value).toMatch(" of 48");
      expect(bot.health.maximum).toBe(48);
    });
    expect(options.interfaceSettings).toEqual(TITLED_LAYOUT);
  });
});

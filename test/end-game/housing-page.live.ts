// Keeps a house and fights a player in Chromium, by keyboard.
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { connect } from "../../src/node/index.ts";
import { THINGS } from "../journey/hero.ts";
import { Venue } from "../journey/venue.ts";
import { target } from "../scenarios/rig/live-venue.ts";
import { teleloc } from "../scenarios/rig/whereabouts.ts";
import { describeInBrowser } from "../support/chromium.ts";
import {
  bringRentDue,
  CLASSES,
  clearOut,
  conjureAll,
  cottage,
  DAY,
  PRICE,
  qualify,
  vacate,
} from "./estate.ts";

vi.setConfig({ testTimeout: 150_000, hookTimeout: 150_000 });

const home = cottage(1);

describeInBrowser("a householder", () => {
  let venue;
  let hero;
  let rival;

  async function bring(bot, place) {
    const arrival = bot.waitForEvent("arrived");
    bot.say(teleloc(place));
    await arrival;
  }

  /** Tab, until the control has the focus. */
  async function reach(control) {
    await control.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await hero.press("Tab");
    }
    throw new Error(`Tab does not reach ${control}`);
  }

  async function work(control, key = "Enter") {
    await reach(control);
    await hero.press(key);
  }

  const warning = () => hero.page.locator("dialog.warning");
  const leave = () => hero.page.evaluate(() => document.activeElement.blur());

  beforeAll(async () => {
    venue = await Venue.open();
    const [{ bot }, other] = await Promise.all([venue.standIn("Maud"), venue.bringBot("Rolf")]);
    rival = other;
    await Promise.all([bring(bot, home.gate), bring(rival, home.at(2, -14))]);
    await vacate(bot, home.crystal, (character) => {
      const { host, port, datDir, user, password } = target;
      return connect({
        host,
        port,
        datDir,
        password,
        character,
        account: `${user}-hero${character.slice(4)}`,
      });
    });
    await qualify(bot);
    await conjureAll(bot, ...PRICE, [CLASSES.note25k, 2], [CLASSES.shield]);
    await bot.logOut();
    hero = await venue.visit();
    await hero.click("Enter the world");
    await hero.arrives(home.gate.cell);
    hero.page.setDefaultTimeout(20_000);
  });
  afterEach(async ({ task }) => {
    if (task.result.state === "fail") {
      await hero.screenshot(`failure ${task.name}`);
      console.error((await hero.page.getByRole("log").innerText()).slice(-1000));
    }
    expect(hero.errors).toEqual([]);
  });
  afterAll(() => venue?.close());

  test("finds a cottage, buys it, is warned of its rent, and pays", async () => {
    const [company, crystal] = [hero.window("Company"), hero.window("Covenant crystal")];
    await hero.press("Alt+KeyH");
    await work(hero.button("Cottages", company));
    await hero.sees(/for sale\.$/, company);
    await leave();
    await hero.select("Cottage", THINGS);
    await hero.press("KeyR");
    await reach(hero.button("Buy", crystal));
    await hero.screenshot("house for sale");
    await hero.press("Enter");
    await work(hero.button("Buy", warning()));
    await hero.hears("is due in 29 days");
    await leave();

    await bringRentDue(rival, 2.5 * DAY, rival.objects({ name: `+Maud${venue.tag}` })[0]);
    await hero.say("/house status");
    await hero.sees("Rent due in 2 days");
    await hero.sees("You would lose 20,000", crystal);
    await hero.screenshot("rent due");
    await hero.say(`@ci ${CLASSES.coin} 9000`);
    await hero.sees(/^As 5,000 Coins and/, crystal);
    await work(hero.button("Pay rent", crystal));
    await hero.sees("This period's rent is paid.", crystal);
    await hero.sees("The rent is paid until", company);
    expect(await hero.page.getByText("Rent due in").count()).toBe(0);
    await work(hero.button("Close", crystal));
  });

  test("lets a guest in, and at the storage", async () => {
    const company = hero.window("Company");
    await expect(rival.walkTo(home.yard)).rejects.toThrow("barrier");
    await work(company.getByRole("tab", { name: "Home" }), "ArrowRight");
    await reach(company.getByLabel("A guest's name"));
    await hero.keyboard.type(`${rival.name}\n`);
    const storage = company.getByRole("checkbox", { name: `Storage for ${rival.name}` });
    await work(storage, "Space");
    await expect.poll(() => storage.isChecked(), { timeout: 20_000 }).toBe(true);
    await hero.screenshot("guests");
    await rival.walkTo(home.inside);
    await clearOut(rival, home.storage);
    await rival.walkTo(home.at(2, -14));
    await work(hero.button("Close", company));
  });

  test("stores a pack, and a shield in that pack", async () => {
    const [storage, inventory] = [hero.window("Storage"), hero.window("Inventory")];
    await hero.say(teleloc(home.at(1, 0)));
    await hero.arrives(home.inside.cell);
    await hero.select("Storage", THINGS);
    await hero.press("KeyR");
    await storage.waitFor();
    await hero.press("KeyI");
    await work(inventory.getByRole("button", { name: /^Main pack/ }), "ArrowRight");
    await work(hero.button("Store", inventory));
    await storage.getByRole("button", { name: /^Pack, / }).waitFor();
    await work(storage.getByRole("button", { name: /^Storage, / }), "ArrowRight");
    await storage.getByRole("toolbar", { name: "Contents of Pack" }).waitFor();
    await hero.item("Kite Shield").click();
    await work(hero.button("Store", inventory));
    await hero
      .button("Kite Shield", storage.getByRole("toolbar", { name: "Contents of Pack" }))
      .waitFor();
    await hero.screenshot("storage");
    await work(hero.button("Close", inventory));
  });

  test("gives the house up, on typing the word", async () => {
    const company = hero.window("Company");
    await hero.press("Alt+KeyH");
    await work(company.getByRole("tab", { name: "Guests" }), "ArrowLeft");
    await work(hero.button("Abandon…", company));
    await warning().waitFor();
    await hero.keyboard.type("abandon");
    await work(hero.button("Abandon", warning()));
    await hero.hears("You abandon your house");
    await hero.button("Cottages", company).waitFor();
    await work(hero.button("Close", company));
  });

  test("strikes a hostile player, and waits the logout out", async () => {
    await hero.say(teleloc(home.gate));
    await hero.arrives(home.gate.cell);
    rival.say("@pk pk");
    await hero.say("@pk pk");
    await hero.select(rival.name, ["Alt+Quote", "Alt+Semicolon"]);
    await hero.press("Backquote");
    await hero.button("Attack selection").waitFor();
    await hero.press("KeyR");
    await hero.page.getByText("In a fight").waitFor({ timeout: 40_000 });
    await hero.press("Escape");
    await hero.screenshot("player fight");
    await work(hero.button("Log out"));
    await work(hero.button("Log out", warning()));
    await hero.sees(/Logging out in 1\d s/);
    await hero.screenshot("logout delay");
    await hero.button("Enter the world").waitFor({ timeout: 60_000 });
  });
});

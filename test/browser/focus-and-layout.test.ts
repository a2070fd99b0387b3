// @module-tag external
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { places } from "../../src/sandbox/content/places.ts";
import { RANGES } from "../../src/ui/options.ts";
import { Venue } from "../journey/venue.ts";
import { describeInBrowser } from "../support/chromium.ts";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

const WORLD = { x: 640, y: 300 };

/** In the page: what lies over what, and what is off the screen or sticks out of its panel. */
function findFaults() {
  const boxesOf = (selector, nameOf) =>
    [...document.querySelectorAll(selector)].map((each) => [
      nameOf(each),
      each.getBoundingClientRect(),
    ]);
  const pieces = boxesOf(".hud-panel", (each) => each.ariaLabel);
  const windows = boxesOf(".window", (each) => each.ariaLabel);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isOut = (a, b) =>
    a.left < b.left - 1 || a.top < b.top - 1 || a.right > b.right + 1 || a.bottom > b.bottom + 1;
  const pairs = (some, others) =>
    some.flatMap(([name, box], at) =>
      (others ?? some.slice(at + 1)).flatMap(([other, otherBox]) =>
        meet(box, otherBox) ? `${name} covers ${other}` : [],
      ),
    );
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const spilt = [
    ...document.querySelectorAll(".hud-panel :is(.panel, input, select), .hud-panel nav *"),
  ]
    .filter((each) => each.checkVisibility() && !each.closest(".fellows, .suggestions"))
    .filter((each) =>
      isOut(each.getBoundingClientRect(), each.closest(".hud-panel").getBoundingClientRect()),
    );
  return {
    fixed: [
      ...pairs(pieces),
      ...pairs(windows, pieces),
      ...[...pieces, ...windows].flatMap(([name, box]) =>
        isOut(box, screen) ? `${name} is off the screen` : [],
      ),
      ...spilt.map((each) => `${each.ariaLabel ?? each.className} sticks out`),
      ...[...document.querySelectorAll(".window-body")]
        .filter((body) => body.scrollWidth > body.clientWidth + 1)
        .map((body) => `${body.parentElement.ariaLabel} is too narrow`),
    ],
    windows: pairs(windows),
  };
}

describeInBrowser("the keys and the windows, at 1280 by 720", () => {
  let venue;
  let hero;

  const byRole = (role, name) => hero.page.getByRole(role, { name, exact: true });
  const focus = () =>
    hero.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);
  async function faults() {
    await hero.settle();
    await hero.settle();
    return hero.page.evaluate(findFaults);
  }
  async function closeAll() {
    const buttons = hero.page.locator(".window > .close");
    await buttons.evaluateAll((all) => all.map((each) => each.click()));
  }
  async function open(key, title) {
    await hero.press(key);
    await hero.window(title).waitFor();
  }
  async function setScale(scale) {
    await open("F11", "Options");
    await byRole("tab", "General").dispatchEvent("click");
    await hero.page.getByRole("slider", { name: "Interface scale" }).fill(String(scale));
    await closeAll();
  }
  async function expectGameHasKeys() {
    await hero.press("Enter");
    expect(await focus()).toBe("Chat");
    await hero.press("Escape");
  }

  beforeAll(async () => {
    venue = await Venue.open();
    hero = await venue.visit();
  });
  afterEach(async ({ task }) => {
    if (task.result.state === "fail") await hero.screenshot(`failure ${task.name}`);
    await closeAll();
    expect(hero.errors).toEqual([]);
  });
  afterAll(() => venue?.close());

  test("a character that is being made survives a lost connection", async () => {
    const name = `Elaine${venue.tag}`;
    await hero.click("Create a character");
    await hero.tab("Profession");
    await hero.page.getByRole("radio", { name: "Hedge Mage" }).click();
    await hero.tab("Name");
    await hero.type("Name", name);
    await hero.page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function () {
        WebSocket.prototype.send = send;
        this.close();
      };
    });
    await hero.click("Reconnect");
    expect(await byRole("textbox", "Name").inputValue()).toBe(name);
    await hero.sees("Hedge Mage");
    await hero.click("Begin the adventure");
    await hero.reaches("world");
    const { cell, x, y, z } = places.dungeon;
    await hero.say(`@teleloc 0x${cell.toString(16)} ${x} ${y} ${z}`);
    await hero.arrives(cell);
  });

  test("a key slot takes one key, and is disarmed by a click anywhere else", async () => {
    await open("F11", "Options");
    await hero.tab("Keys");
    const slot = hero.button("Autorun, key 1: Q");
    const header = hero.window("Options").locator("header");
    for (const elsewhere of [header, slot, hero.page.locator(".self"), byRole("textbox", "Chat")]) {
      await slot.click();
      await hero.sees("Press a key");
      await elsewhere.click();
      await hero.sees("Choose a key");
    }
    await hero.keyboard.type("hi");
    expect(await byRole("textbox", "Chat").inputValue()).toBe("hi");
    await hero.press("Backspace", "Backspace", "Escape");

    await slot.click();
    await hero.press("F2");
    await hero.button("Autorun, key 1: F2").waitFor();
    await expectGameHasKeys();
    await hero.click("Reset keys");
  });

  test("a list gives the keys back after a choice, or after none", async () => {
    const list = byRole("combobox", "Speak to");
    for (const keys of [["ArrowDown", "Enter"], ["ArrowUp", "Enter"], ["Escape"]]) {
      await list.click();
      await hero.settle();
      await hero.press(...keys);
      await hero.settle();
      await expectGameHasKeys();
    }
    expect(await list.inputValue()).toBe("aloud");
  });

  test("a list can be stepped through by keys, and Tab goes on from it", async () => {
    await open("F11", "Options");
    await hero.tab("General");
    const list = hero.page.getByRole("combobox", { name: "Portal space" });
    await list.focus();
    await hero.press("ArrowDown");
    expect(await list.inputValue()).toBe("retail");
    await hero.press("ArrowUp");
    expect(await list.inputValue()).toBe("quick");
    await hero.press("Enter");
    expect(await focus()).toBe("BODY");
    await hero.press("Tab");
    expect(await hero.page.locator("[type=range]:focus").count()).toBe(1);
  });

  test("a right click or a drag leaves the keys with the game", async () => {
    await open("KeyI", "Inventory");
    await hero.item("Hazel Wand").click({ button: "right" });
    await expectGameHasKeys();
    await hero.drag(hero.item("Hazel Wand"), hero.button("Shortcut 1: empty"));
    await hero.button("Shortcut 1: Hazel Wand").waitFor();
    await expectGameHasKeys();
  });

  test("an inscription's box takes the typing as soon as it appears", async () => {
    await open("KeyI", "Inventory");
    await hero.item("Hazel Wand").click({ button: "right" });
    await hero.click("Write an inscription");
    await hero.keyboard.type("Mine, 1 and all");
    expect(await byRole("textbox", "Inscription").inputValue()).toBe("Mine, 1 and all");
    await hero.click("Inscribe");
    await hero.button("Change the inscription").waitFor();
  });

  test("windows that are used together lie side by side, and stay put in a fight", async () => {
    await open("KeyI", "Inventory");
    await hero.item("Hazel Wand").click({ button: "right" });
    await hero.window("Examine").waitFor();
    await open("F5", "Spellbook");
    expect(await faults()).toEqual({ fixed: [], windows: [] });
    await hero.screenshot("layout three");
    await closeAll();

    await open("F8", "Character");
    await open("F4", "Company");
    await open("KeyI", "Inventory");
    expect(await faults()).toEqual({ fixed: [], windows: [] });
    await hero.screenshot("layout company");
    const boxes = () =>
      Promise.all(
        ["Character", "Company", "Inventory"].map((title) => hero.window(title).boundingBox()),
      );
    const before = await boxes();
    await hero.press("Backquote");
    await byRole("slider", "Power").waitFor();
    await hero.page.locator(".self button").click();
    expect(await faults()).toEqual({ fixed: [], windows: [] });
    expect(await boxes()).toEqual(before);
  });

  test("at every scale, no window and no bar covers a fixed control", async () => {
    const { min, max } = RANGES.scale;
    for (let percent = min * 100; percent <= max * 100; percent += 5) {
      await setScale(percent / 100);
      await open("F5", "Spellbook");
      await open("KeyI", "Inventory");
      const pair = await faults();
      if (percent % 25 === 0) await hero.screenshot(`layout ${percent}`);
      expect.soft(pair.fixed, `${percent}%`).toEqual([]);
      if (percent <= 110) expect.soft(pair.windows, `${percent}%`).toEqual([]);
      await hero.press("F8", "F4", "F10", "F11");
      await open("F1", "Help");
      expect.soft((await faults()).fixed, `${percent}%`).toEqual([]);
      if (percent % 50 === 0) await hero.screenshot(`layout all ${percent}`);
      await closeAll();
    }
    await open("KeyI", "Inventory");
    await hero.screenshot("layout inventory 150");
    await closeAll();
    await setScale(1);
  });

  test("a window stays where the player puts it, even over a bar, and others avoid it", async () => {
    await open("F8", "Character");
    await hero.drag(hero.window("Character").locator("header"), { ...WORLD, x: 500 });
    const moved = await hero.window("Character").boundingBox();
    await closeAll();
    await open("F8", "Character");
    await open("KeyI", "Inventory");
    const { fixed, windows } = await faults();
    expect(await hero.window("Character").boundingBox()).toEqual(moved);
    expect(fixed).toContain("Character covers Action bars");
    expect(windows).toEqual([]);
  });

  test("the explorer's box is within its panel, and its help is about flying", async () => {
    await hero.click("Log out");
    await hero.click("Disconnect");
    await hero.click("Fly over the world");
    await byRole("textbox", "Go to").waitFor();
    await open("F1", "Help");
    await hero.screenshot("layout explorer");
    expect((await faults()).fixed).toEqual([]);
    const help = await hero.window("Help").textContent();
    expect(help).toContain("Rise, sinkSpaceV");
    expect(help).not.toMatch(/Inventory|monster|Jump/);
  });
});

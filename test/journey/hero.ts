import { vi } from "vitest";
import { keepPicture } from "../browser/thrift.ts";

/** Milliseconds. Software drawing on a busy machine is slow, and nothing depends on how slow. */
export const PATIENCE = 60_000;

/** The keys that select the nearest of a kind, and the next. */
export const BLIPS = ["Backspace", "Equal"];
export const THINGS = ["Backslash", "BracketRight"];
export const MONSTERS = ["Quote", "Semicolon"];
export const PLAYERS = ["Control+Slash", "Period"];

/** Someone at the keyboard and mouse, who knows only what the page shows. */
export class Hero {
  /** All that the page has logged as wrong. */
  errors = [];

  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
    this.mouse = page.mouse;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      const isWrong = ["error", "warning"].includes(message.type());
      if (isWrong && !message.text().includes("GPU stall")) this.errors.push(message.text());
    });
  }

  window(name) {
    return this.page.getByRole("dialog", { name });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  /** In the pack that is showing. */
  item(name) {
    return this.button(name, this.window("Inventory").getByRole("toolbar", { name: "Contents" }));
  }

  click(name, within) {
    return this.button(name, within).click();
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  async type(label, text) {
    const boxes = this.page.locator("input, textarea");
    await this.page.getByLabel(label, { exact: true }).and(boxes).selectText();
    await this.keyboard.type(text);
  }

  async press(...keys) {
    for (const key of keys) await this.keyboard.press(key);
  }

  async say(line) {
    await this.type("Chat", line);
    await this.press("Enter");
  }

  line(words) {
    return this.page.getByRole("log").getByText(words).first();
  }

  hears(words) {
    return this.line(words).waitFor({ state: "attached" });
  }

  sees(words, within = this.page) {
    return within.getByText(words).first().waitFor();
  }

  state() {
    return this.page.evaluate(() => window.acdream.state());
  }

  reaches(phase) {
    return this.page.waitForFunction((wanted) => window.acdream.state().phase === wanted, phase);
  }

  arrives(cell) {
    return this.page.waitForFunction((wanted) => {
      const { phase, position } = window.acdream.state();
      return phase === "world" && position.cell === wanted;
    }, cell);
  }

  /** Lets the game take in what has been pressed, and the page show what came of it. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async selection() {
    await this.settle();
    const name = this.page.getByRole("region", { name: "Selection" }).getByRole("status");
    return (await name.allTextContents())[0];
  }

  /** Presses `nearest`, and then `next` until the thing is selected. */
  async select(name, [nearest, next], timeout = PATIENCE) {
    let presses = 0;
    await vi.waitFor(
      async () => {
        await this.press(presses++ % 24 === 0 ? nearest : next);
        const selected = await this.selection();
        if (selected !== name) throw new Error(`${selected} is selected, and not ${name}.`);
      },
      { timeout, interval: 0 },
    );
  }

  /** `to` is a locator or a point. */
  async drag(from, to) {
    await from.hover();
    await this.mouse.down();
    const { x, y, width = 0, height = 0 } = "x" in to ? to : await to.boundingBox();
    await this.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
    await this.mouse.up();
  }

  screenshot(name) {
    return keepPicture(this.page, `journey/${name}`);
  }
}

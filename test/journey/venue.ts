import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { cacheFolder } from "../../src/node/home.ts";
import { connect } from "../../src/node/index.ts";
import { launch } from "../../src/node/local-process/launch.ts";
import { storedSettings } from "../../src/node/profiles/settings.ts";
import { openSandbox } from "../../src/node/sandbox/open.ts";
import { launchThriftily, TAKES_PICTURES } from "../browser/thrift.ts";
import { isLive, newTag } from "../scenarios/rig/mode.ts";
import { Hero } from "./hero.ts";

const VIEWPORT = { width: 1280, height: 720 };
/** The page is laid out whole, but software draws a sixteenth of the pixels. */
const PIXEL_RATIO = TAKES_PICTURES ? 1 : 0.25;

/**
 * In the page. Nobody can steer at two frames a second, so under ten the game goes in slow motion.
 * Once a runner `isLettingGo`, it stands still until the key's release has found its way there.
 */
function capFrames() {
  const request = requestAnimationFrame;
  let [last, lag] = [0, 0];
  addEventListener("keyup", () => (window.isLettingGo = false), { capture: true });
  window.requestAnimationFrame = (frame) =>
    request((now) => {
      const longest = window.isLettingGo ? 0 : 100;
      if (window.acdream?.state().phase === "world") lag += Math.max(0, now - last - longest);
      last = now;
      frame(now - lag);
    });
}

/**
 * A browser, acdream's local process with a home of its own, and a server: the practice server,
 * saving to that home, or under `--mode live` the one that the environment names.
 */
export class Venue {
  /** A real server remembers the characters of earlier runs, so names need a new ending. */
  tag = isLive ? newTag() : "";
  #browser;
  #home;
  #server;
  #local;
  #bots = [];

  get home() {
    return this.#home;
  }

  /** One who steers by the mouse needs `{ locksPointer: true }`. */
  static async open(needs = {}) {
    const venue = new Venue();
    const cache = cacheFolder();
    venue.#home = await mkdtemp(join(tmpdir(), "acdream-journey-"));
    await mkdir(cache, { recursive: true });
    await symlink(cache, join(venue.#home, "cache"), "junction");
    vi.stubEnv("ACDREAM_HOME", venue.#home);
    await storedSettings().update(() => ({ quality: "low", view: "short" }));
    [venue.#browser] = await Promise.all([launchThriftily([], needs), venue.#start()]);
    return venue;
  }

  /** A new tab, at the character list. */
  async visit() {
    // Closing a page of `browser.newPage` ends its whole profile, and with it the tab's last requests.
    const context = await this.#browser.newContext({
      viewport: VIEWPORT,
      deviceScaleFactor: PIXEL_RATIO,
    });
    const page = await context.newPage();
    const hero = new Hero(page);
    await page.addInitScript(capFrames);
    await page.goto(this.#local.url);
    await hero.click("Log in");
    return hero;
  }

  async bringBot(name, options) {
    return this.#connect(name, name, options);
  }

  /** Plays a character of the page's account as another client would, and records that at `record`. */
  async standIn(name) {
    const record = join(this.#home, `${name}-${newTag()}.pcap`);
    return { bot: await this.#connect("hero", name, { record }), record };
  }

  async #connect(account, name, options) {
    const { host, port, datDir } = this.#server;
    const character = name + this.tag;
    const bot = await connect({
      host,
      port,
      datDir,
      ...this.#login(account),
      character,
      create: true,
      ...options,
    });
    this.#bots.push(bot);
    return bot;
  }

  /** Makes a character on an account of its own, and gives that account's login. */
  async prepare(name) {
    await (await this.bringBot(name)).logOut();
    return this.#login(name);
  }

  /** Nothing outlasts this but files, and a real server. */
  async restart() {
    await this.#stop();
    await this.#start();
  }

  async close() {
    await this.#stop();
    await this.#browser.close();
    vi.unstubAllEnvs();
    await rm(this.#home, { recursive: true });
  }

  #login(name) {
    const { user = "journey", password = "secret" } = this.#server;
    return { account: `${user}-${name}${this.tag}`.toLowerCase(), password };
  }

  async #start() {
    this.#server = isLive
      ? (await import("../scenarios/rig/live-venue.ts")).target
      : await openSandbox({ saveDir: join(this.#home, "characters") });
    const { host: address, port, datDir } = this.#server;
    const credentials = this.#login("hero");
    const venue = { kind: "server", datDir, server: { address, port }, credentials };
    this.#local = await launch({ venue, port: 0 });
  }

  async #stop() {
    await Promise.all(
      [...this.#bots.splice(0), ...this.#browser.contexts()].map((each) => each.close()),
    );
    await this.#local.close();
    await this.#server.close?.();
  }
}

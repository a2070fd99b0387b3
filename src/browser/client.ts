import { lendGuide } from "../bot/journeys/guide.ts";
import { messageOf } from "../common/errors.ts";
import type { OnProgress } from "../doctor/files.ts";
import type { Ledger } from "../game/belongings/ledger.ts";
import { phaseOf } from "../game/core.ts";
import { createGame, type Game } from "../game/game.ts";
import { type EntryOptions, enterWorld } from "../game/login/enter.ts";
import { ENTRY_PATIENCE } from "../game/login/session.ts";
import { describeAmount, type PatchProgress } from "../game/patches/progress.ts";
import { say } from "../game/slash/say.ts";
import { systemLine } from "../game/text/chat-line.ts";
import { until } from "../game/waiting.ts";
import { parseLocation } from "../geometry/locations.ts";
import type { Seconds } from "../geometry/scalar.ts";
import { START_PAGE } from "../launch/routes.ts";
import { Connection } from "../protocol/link/connection.ts";
import type { PortraitView } from "../ui/kit/portrait-view.ts";
import type { Commands, Login, Page } from "../ui/page.ts";
import type { Content } from "./content.ts";
import { within } from "./deadline.ts";
import { Exploration } from "./exploration.ts";
import { warnIn } from "./faults.ts";
import { clock } from "./frame-loop.ts";
import type { Outputs } from "./outputs.ts";
import type { TabPlaces } from "./places/tab-places.ts";
import type { Reporter } from "./report.ts";
import { Presence } from "./team/presence.ts";
import { rememberLogins } from "./venues/accounts.ts";
import type { Venue } from "./venues/venue.ts";

/** The other connections of the tab. */
export interface Company {
  /** Why this client may not log in to that account, if it may not. */
  objectionTo(account: string, asker: Client): string | undefined;
  /** Takes the client out of the team, and says so, unless it is the last. */
  release(client: Client): boolean;
}

export interface ClientParts {
  readonly venue: Venue;
  readonly page: Page;
  // The tab's clients share the rest.
  readonly content: Content;
  readonly outputs: Outputs;
  readonly map: TabPlaces;
  readonly ledger: Ledger;
  readonly reporter: Reporter;
  readonly company: Company;
}

/** Longer than the deadline of any one step of a login, since those can say what is wrong. */
const PATIENCE: Seconds = 90;
const NOBODY: Login = { account: "", password: "" };

/** One connection of the tab's. It carries out its page's commands, and leads it from screen to screen. */
export class Client implements Commands {
  readonly map: TabPlaces;
  readonly #parts: ClientParts;
  readonly #presence: Presence;
  /** What a reconnection does again. */
  #login: Login | undefined;
  #entry: EntryOptions | undefined;
  /** Whether the server has taken that login. */
  #isAdmitted = false;
  #connecting: AbortController | undefined;
  /** Whom the login form asked to play, until the connection is made. */
  #asked: EntryOptions | undefined;

  readonly #warn = (problem: unknown): void => warnIn(this.#parts.page, problem);

  constructor(parts: ClientParts) {
    this.#parts = parts;
    this.map = parts.map;
    this.#presence = new Presence(parts.page, parts.outputs, parts.content);
  }

  get game(): Game | undefined {
    return this.#presence.game;
  }

  get account(): string | undefined {
    return this.#login?.account;
  }

  /** Does what the venue offers. */
  begin(): void {
    const { offer, capture, local } = this.#parts.venue;
    if (capture) {
      this.#wait("Reading the capture…");
      this.watch(capture).catch((error) => this.#wait(messageOf(error)));
    } else if (offer.kind === "bench" && local) {
      import("./bench/run.ts")
        .then(({ runBench }) => runBench(offer, local, this.#parts))
        .catch((error) => {
          this.#parts.page.screen.value = {
            kind: "bench",
            text: messageOf(error),
            isFlying: false,
          };
        });
    } else if (offer.kind === "sandbox") {
      if (!offer.choosesCharacter) this.#entry = { character: offer.guest.character, create: true };
      this.logIn(offer.guest);
    } else if (offer.kind !== "server") {
      this.explore();
    } else if (offer.logsInAtOnce) {
      this.logIn(offer.credentials);
    } else {
      this.#login = offer.credentials;
      this.leave();
    }
  }

  takeScreen(): void {
    this.#presence.takeScreen();
  }

  leaveScreen(): void {
    // These two have nothing that could go on unseen.
    if (["explorer", "replay"].includes(this.#parts.page.screen.peek().kind)) this.leave();
    this.#presence.leaveScreen();
  }

  advance(dt: Seconds): void {
    this.#presence.advance(dt);
  }

  /** For good. The password goes with it. */
  close(): void {
    this.#hangUp();
    this.#login = undefined;
    this.#parts.page.screen.value = { kind: "characters" };
  }

  leave(problem?: string): void {
    const { venue, page } = this.#parts;
    const { offer, accounts } = venue;
    // A password comes back to the form only to be tried again, and is kept nowhere else.
    const login = { ...NOBODY, ...this.#login, ...(this.#isAdmitted && { password: "" }) };
    this.#hangUp();
    this.#login = undefined;
    this.#entry = undefined;
    this.#isAdmitted = false;
    if (offer.kind === "server") {
      const hasStartPage = venue.local !== undefined;
      const server = offer.name;
      page.screen.value = { kind: "login", server, login, accounts, hasStartPage, problem };
    } else if (!this.#parts.company.release(this)) {
      location.assign(START_PAGE);
    }
  }

  explore(): void {
    const { content, outputs, page } = this.#parts;
    const { frameRunner, settings } = outputs;
    const { devices } = frameRunner;
    const from = page.screen.peek();
    // A server's own land comes only to a character in its world.
    content.ownFiles().then(
      (assets) => {
        if (page.screen.peek() !== from || !this.#presence.isShown) return;
        content.show(assets);
        frameRunner.show(new Exploration({ assets, devices, settings, clock, warn: this.#warn }));
        page.chat.value = [];
        page.screen.value = { kind: "explorer" };
      },
      (error) => page.screen.peek() === from && this.#lose(messageOf(error)),
    );
  }

  async watch(file: Uint8Array): Promise<void> {
    const { content, outputs, page } = this.#parts;
    const { frameRunner, settings } = outputs;
    const assets = await content.ownFiles();
    const { openViewer } = await within(
      PATIENCE,
      "The replay viewer did not load. Reload the page.",
      () => import("./replay/viewer.ts"),
    );
    const { devices } = frameRunner;
    const viewer = await openViewer(file, { assets, devices, page, view: settings.view });
    this.#hangUp();
    content.show(assets);
    frameRunner.show(viewer);
    page.screen.value = { kind: "replay", controls: viewer, canLeave: true };
  }

  logIn({ account, password }: Login, character?: string): void {
    this.#login = { account, password };
    const objection = this.#parts.company.objectionTo(account, this);
    this.#asked = character === undefined ? undefined : { character };
    if (objection) this.leave(objection);
    else this.reconnect();
  }

  reconnect(): void {
    this.#hangUp();
    this.#waitForServer("Connecting…");
    const entry = this.#entry ?? this.#asked;
    this.#asked = undefined;
    this.#connecting = new AbortController();
    const { signal } = this.#connecting;
    this.#connect(signal, entry).then(
      (game) => (entry ? this.#enter(game, entry) : this.#listCharacters(game)),
      (error) => signal.aborted || this.#lose(messageOf(error)),
    );
  }

  enter(character: string): void {
    if (this.game) void this.#enter(this.game, { character });
  }

  portray(frame: HTMLElement, view: () => PortraitView | undefined): () => void {
    const assets = this.game?.assets;
    return assets ? this.#parts.outputs.portray(assets, frame, view) : () => {};
  }

  submit(text: string): boolean {
    const { outputs, page } = this.#parts;
    const { frameRunner } = outputs;
    try {
      if (frameRunner.viewpoint instanceof Exploration)
        frameRunner.viewpoint.goTo(parseLocation(text));
      else if (this.game) say(this.game, text);
      return true;
    } catch (error) {
      page.log(systemLine(messageOf(error)));
      return false;
    }
  }

  pick(x: number, y: number): number | undefined {
    const { viewpoint, display } = this.#parts.outputs.frameRunner;
    return viewpoint && display.pick(viewpoint.scene, viewpoint.camera, { x, y });
  }

  report(onProgress: OnProgress): Promise<string> {
    return this.#parts.reporter.report(this.#parts.page.options.value, onProgress);
  }

  logOut(): void {
    this.game?.logOut();
  }

  hasPatches(): Promise<boolean> {
    return this.#parts.content.hasPatches();
  }

  forgetPatches(): Promise<void> {
    return this.#parts.content.forgetPatches();
  }

  async #connect(signal: AbortSignal, entry: EntryOptions | undefined): Promise<Game> {
    const { venue, content, ledger, page } = this.#parts;
    const warn = this.#warn;
    const { offer } = venue;
    if (!("server" in offer) || !this.#login) throw new Error("There is no server to play on.");
    const name = offer.kind === "server" ? offer.name : undefined;
    const server = { ...offer.server, name, isBehindGateway: !venue.local };
    const login = this.#login;
    const { assets, patches } =
      offer.kind === "server"
        ? await content.patched(signal)
        : { assets: await content.ownFiles(), patches: undefined };
    signal.throwIfAborted();
    const link = new Connection({
      ...login,
      server,
      transport: await venue.openRelay(offer.server, signal),
    });
    const { journals } = venue;
    const game = createGame({
      link,
      assets,
      patches,
      clock,
      settings: this.#presence.settings(),
      ledger,
      journals,
      places: this.map,
    });
    lendGuide(game);
    game.events.on("chat", (line) => page.log(line));
    game.events.on("warning", warn);
    game.events.on("patch", (progress) => game === this.game && this.#showPatch(game, progress));
    // A slash command or a plugin may log out too.
    game.events.on("tick", () => {
      this.#isAdmitted ||= game === this.game && game.session.account !== undefined;
      if (page.screen.peek().kind !== "world" || phaseOf(game) !== "characters") return;
      this.#entry = undefined;
      page.screen.value = { kind: "characters" };
    });
    if (offer.kind === "server") rememberLogins(game, this.#login.account, venue.accounts, warn);
    game.events.on("disconnected", ({ message }) => {
      if (game !== this.game) return;
      const { sequel } = game.patching;
      if (sequel) void sequel.then(() => signal.aborted || this.#logInAgain(entry));
      else this.#lose(message);
    });
    page.chat.value = [];
    this.#presence.begin(game);
    return game;
  }

  #showPatch(game: Game, progress: PatchProgress): void {
    const { page } = this.#parts;
    if (progress.during === "login") page.screen.value = { kind: "patching", progress };
    // What comes while the character plays on needs no notice.
    else if (!game.player?.isPlaced)
      page.notify(`Downloading this place from the server: ${describeAmount(progress)}`);
  }

  #logInAgain(entry: EntryOptions | undefined): void {
    this.#asked = entry;
    this.reconnect();
  }

  async #enter(game: Game, entry: EntryOptions): Promise<void> {
    const { page } = this.#parts;
    this.#waitForServer("Entering the world…", ENTRY_PATIENCE + 10);
    // The tunnel is worth seeing, so the menu goes as soon as there is one.
    const stopWatching = game.events.on("tick", () => {
      if (!game.player) return;
      stopWatching();
      this.#entry = entry;
      page.screen.value = { kind: "world" };
    });
    await enterWorld(game, entry).catch((error) => {
      stopWatching();
      return this.#listCharacters(game, messageOf(error));
    });
  }

  async #listCharacters(game: Game, problem?: string): Promise<void> {
    // If the connection ends instead, its own event says why.
    await until(game, () => game.session.stage.kind === "choosing").catch(() => undefined);
    if (phaseOf(game) !== "characters") return;
    this.#parts.page.screen.value = { kind: "characters", problem };
  }

  #wait(text: string): void {
    this.#parts.page.screen.value = { kind: "waiting", text };
  }

  /** A server can keep the connection alive and never get on with the login. */
  #waitForServer(text: string, patience = PATIENCE): void {
    const { venue, page } = this.#parts;
    this.#wait(text);
    const screen = page.screen.peek();
    const name = venue.offer.kind === "server" ? venue.offer.name : "The sandbox";
    setTimeout(() => {
      if (page.screen.peek() === screen)
        this.#lose(`${name} did not let you in within ${patience} seconds.`);
    }, patience * 1000);
  }

  #hangUp(): void {
    this.#connecting?.abort();
    this.#presence.end();
  }

  /** Someone who never got in may have mistyped, and goes back to the form. */
  #lose(problem: string): void {
    const { venue, page } = this.#parts;
    if (venue.offer.kind === "server" && !this.#isAdmitted) {
      this.leave(problem);
      return;
    }
    this.#hangUp();
    page.screen.value = { kind: "lost", problem };
  }
}

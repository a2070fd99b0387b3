import { Bot } from "../../bot/bot.ts";
import { runScript } from "../../bot/script.ts";
import { messageOf } from "../../common/errors.ts";
import type { Game } from "../../game/game.ts";
import type { Panel } from "../../game/plugin-panel.ts";
import type { PluginSource } from "../../launch/plugins.ts";
import type { PluginPanels } from "../../ui/features/plugins/panels.ts";
import { PluginModules } from "./modules.ts";

function wordsFor(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return messageOf(value);
  try {
    return JSON.stringify(value);
  } catch {
    return String(value);
  }
}

/** One run of one plugin, with a bot of its own that borrows the player's game. */
export class Plugin {
  status: "running" | "finished" | "off" = "running";
  readonly #source: PluginSource;
  readonly #game: Game;
  readonly #panels: PluginPanels;
  readonly #bot: Bot;
  readonly #modules: PluginModules;
  readonly #life = new AbortController();
  /** Its timers may outlast its function, so this goes on until it is switched off. */
  readonly #watch = new AbortController();

  constructor(source: PluginSource, game: Game, panels: PluginPanels) {
    this.#source = source;
    this.#game = game;
    this.#panels = panels;
    this.#bot = new Bot({ game });
    this.#modules = new PluginModules("modules" in source ? source.modules : []);
    // What it throws from a timer or a promise of its own comes by no other way.
    const { signal } = this.#watch;
    addEventListener("error", (event) => this.#hearError(event), { signal });
    addEventListener("unhandledrejection", (event) => this.#hearRejection(event), { signal });
    this.#run().then(
      () => this.#end("finished"),
      (error) => this.#fail(error),
    );
  }

  /** Takes away its listeners, commands and panels, and calls off what it was doing. */
  stop(): void {
    this.#watch.abort();
    this.#end("off");
  }

  async #run(): Promise<void> {
    const source = this.#source;
    if ("problem" in source) throw new Error(source.problem);
    const { name } = source;
    await runScript(await this.#modules.load(), this.#bot, {
      name,
      signal: this.#life.signal,
      log: (...values) => this.#game.tell(`[${name}] ${values.map(wordsFor).join(" ")}`),
      showPanel: (panel: Panel) => this.#panels.add(name, panel),
    });
  }

  #hearError(event: ErrorEvent): void {
    const place = this.#modules.placeOfEvent(event);
    if (!place) return;
    event.preventDefault();
    this.#fail(event.error, place);
  }

  #hearRejection(event: PromiseRejectionEvent): void {
    const { reason, defaultPrevented } = event;
    if (this.#modules.placeOfError(reason)) {
      event.preventDefault();
      this.#fail(reason);
    } else if (!(reason instanceof Error) && !defaultPrevented) {
      // Nothing tells whose it is, but the page itself throws only Errors.
      event.preventDefault();
      this.#game.tell(`A plugin threw this, and nothing caught it: ${wordsFor(reason)}`);
    }
  }

  #fail(error: unknown, place = this.#modules.placeOfError(error)): void {
    if (this.#watch.signal.aborted) return;
    this.stop();
    const { name } = this.#source;
    this.#game.tell(
      `The plugin ${name} is switched off: ${wordsFor(error)}${place ? ` (${place})` : ""}`,
    );
  }

  #end(status: Plugin["status"]): void {
    if (this.status !== "running") return;
    this.status = status;
    this.#life.abort();
    void this.#bot.close();
  }
}

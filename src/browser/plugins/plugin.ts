import { Bot } from "../../bot/bot.ts";
import { runScript } from "../../bot/script.ts";
import type { Game } from "../../game/game.ts";
import type { Panel } from "../../game/plugin-panel.ts";
import type { PluginSource } from "../../launch/plugins.ts";
import type { PluginPanels } from "../../ui/plugins/shown.ts";
import { messageOf } from "../../world/loading/faults.ts";
import { importPlugin, placeOfFault } from "./modules.ts";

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
  readonly #life = new AbortController();

  constructor(source: PluginSource, game: Game, panels: PluginPanels) {
    this.#source = source;
    this.#game = game;
    this.#panels = panels;
    this.#bot = new Bot({ game });
    // What it throws from a timer or a promise of its own comes by no other way.
    const { signal } = this.#life;
    addEventListener("error", (event) => this.#claim(event, event.error), { signal });
    addEventListener("unhandledrejection", (event) => this.#claim(event, event.reason), { signal });
    this.#run().then(
      () => this.#end("finished"),
      (error) => this.#fail(error),
    );
  }

  /** Takes away its listeners, commands and panels, and calls off what it was doing. */
  stop(): void {
    this.#end("off");
  }

  async #run(): Promise<void> {
    const source = this.#source;
    if ("problem" in source) throw new Error(source.problem);
    const { name } = source;
    await runScript(await importPlugin(source.modules), this.#bot, {
      name,
      signal: this.#life.signal,
      log: (...values) => this.#game.tell(`[${name}] ${values.map(wordsFor).join(" ")}`),
      showPanel: (panel: Panel) => this.#panels.add(name, panel),
    });
  }

  #placeOf(error: unknown): string | undefined {
    return "modules" in this.#source ? placeOfFault(error, this.#source.modules) : undefined;
  }

  #claim(event: Event, error: unknown): void {
    if (!this.#placeOf(error)) return;
    event.preventDefault();
    this.#fail(error);
  }

  #fail(error: unknown): void {
    if (this.status !== "running") return;
    this.stop();
    const place = this.#placeOf(error);
    const { name } = this.#source;
    this.#game.tell(
      `The plugin ${name} is switched off: ${messageOf(error)}${place ? ` (${place})` : ""}`,
    );
  }

  #end(status: Plugin["status"]): void {
    if (this.status !== "running") return;
    this.status = status;
    this.#life.abort();
    void this.#bot.close();
  }
}

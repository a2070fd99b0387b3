import { effect } from "@preact/signals";
import { phaseOf } from "../../game/core.ts";
import type { Game } from "../../game/game.ts";
import { command, type SlashCommand } from "../../game/slash/command.ts";
import { isSameName } from "../../game/text/sendable.ts";
import { GameError, reportFailure } from "../../game/waiting.ts";
import type { PluginFolder } from "../../launch/plugins.ts";
import { PluginPanels } from "../../ui/features/plugins/panels.ts";
import type { Page } from "../../ui/page.ts";
import type { Plugin } from "./plugin.ts";

const FORM = "plugins|plugin [on NAME | off NAME | reload]";

type Read = () => Promise<PluginFolder>;

/** Runs the folder's plugins whenever a character is in the world. */
export function hostPlugins(page: Page, read: Read): void {
  effect(() => {
    const game = page.watch.current.value;
    return game && hostIn(game, read, page.stateOf(PluginPanels));
  });
}

/** Gives a function that stops them, since a game that the page drops is not ticked again. */
function hostIn(game: Game, read: Read, panels: PluginPanels): () => void {
  let running: RunningPlugins | undefined;
  game.events.on("tick", () => {
    if (!running && phaseOf(game) === "world") {
      running = new RunningPlugins(game, read, panels);
    } else if (running && !game.player) {
      running.end();
      running = undefined;
    }
  });
  return () => running?.end();
}

class RunningPlugins {
  readonly #game: Game;
  readonly #read: Read;
  readonly #panels: PluginPanels;
  readonly #plugins = new Map<string, Plugin>();
  readonly #command: SlashCommand;
  #folder = "";
  #hasEnded = false;

  constructor(game: Game, read: Read, panels: PluginPanels) {
    this.#game = game;
    this.#read = read;
    this.#panels = panels;
    this.#command = command(FORM, "list or switch plugins", (text) => this.#obey(text));
    game.addedCommands.add(this.#command);
    reportFailure(game, this.#start());
  }

  end(): void {
    this.#hasEnded = true;
    this.#game.addedCommands.delete(this.#command);
    for (const plugin of this.#plugins.values()) plugin.stop();
  }

  /** Starts one or all afresh, as the files now are. */
  async #start(only?: string): Promise<void> {
    const { path, plugins } = await this.#read();
    this.#folder = path;
    const wanted = plugins.filter(({ name }) => only === undefined || isSameName(name, only));
    if (only !== undefined && wanted.length === 0) throw unknown(only);
    // Most players have none, and need not load the code that runs them.
    const runner = wanted.length > 0 ? await import("./plugin.ts") : undefined;
    if (only === undefined) {
      for (const plugin of this.#plugins.values()) plugin.stop();
      this.#plugins.clear();
    }
    if (!runner || this.#hasEnded) return;
    for (const source of wanted) {
      this.#plugins.get(source.name)?.stop();
      this.#plugins.set(source.name, new runner.Plugin(source, this.#game, this.#panels));
    }
  }

  async #obey(text: string): Promise<void> {
    const [, verb, typed] = /^(\S*)\s*(.*)$/.exec(text) ?? [];
    const name = [...this.#plugins.keys()].find((each) => isSameName(each, typed)) ?? typed;
    const plugin = this.#plugins.get(name);
    switch (verb.toLowerCase()) {
      case "":
        break;
      case "reload":
        await this.#start();
        break;
      case "on":
        if (plugin?.status === "running") this.#panels.reopen(name);
        else await this.#start(name);
        break;
      case "off":
        if (!plugin) throw unknown(name);
        plugin.stop();
        break;
      default:
        throw new GameError("Write it as: /plugins [on NAME | off NAME | reload]");
    }
    const states = [...this.#plugins].map(([each, { status }]) => `${each} (${status})`);
    this.#game.tell(`Plugins in ${this.#folder}: ${states.join(", ") || "none"}.`);
  }
}

function unknown(name: string): GameError {
  return new GameError(`There is no plugin named "${name}". /plugins lists them.`);
}

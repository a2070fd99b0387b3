// One shape of script, and one lifetime, for `acdream run` and for plugins.

import type { Panel, PanelRow } from "../game/plugin-panel.ts";
import { command } from "../game/slash/command.ts";
import { GameError, reportFailure, until } from "../game/waiting.ts";
import type { Bot } from "./bot.ts";
import { callback, immediate, text } from "./calls/checks.ts";
import { checked, type Signatures } from "./calls/guard.ts";
import { stateOf } from "./members.ts";
import type { BotState } from "./state.ts";

/** What a script is given besides its bot. */
export interface Script {
  readonly name: string;
  /** The words after the file's name in `acdream run`. A plugin has none. */
  readonly args: readonly string[];
  /** Aborted when the script ends, for any reason. */
  readonly signal: AbortSignal;
  /** To the console or the log, or to the player's own chat window. Nobody else hears it. */
  log(...values: unknown[]): void;
  /**
   * Adds a chat command. `form` is its names and usage, as in "buff|b <name>". A string that `run`
   * gives is shown to the player, as is a GameError. Gives a function that removes it.
   */
  command(form: string, help: string, run: (text: string) => unknown): () => void;
  /** Shows a panel, if there is a page to show it in. Gives a function that removes it. */
  panel(title: string, rows: () => readonly PanelRow[]): () => void;
  stop(): void;
}

const CHECKS: Signatures<Pick<Script, "command" | "panel">> = {
  command: { form: text, help: text, run: callback },
  panel: { title: text, rows: immediate },
};

/** A script's default export. */
export type ScriptMain = (bot: Bot, script: Script) => unknown;

export interface ScriptHost extends Pick<Script, "name" | "log"> {
  readonly args?: readonly string[] | undefined;
  /** Ends the script. */
  readonly signal?: AbortSignal | undefined;
  /** Gives a function that takes the panel away. */
  showPanel?(panel: Panel): () => void;
}

/**
 * Settles when `main` has returned and has left no listener, command or panel behind, or when the
 * script is stopped. Rejects with the first error that it lets escape. The bot is left open.
 */
export async function runScript(main: ScriptMain, bot: Bot, host: ScriptHost): Promise<void> {
  if (host.signal?.aborted) return;
  const run = new Run(stateOf(bot), host);
  host.signal?.addEventListener("abort", run.stop, { signal: run.signal });
  const live = async (): Promise<void> => {
    await main(bot, run.script);
    await run.untilIdle();
  };
  live().then(run.stop, run.fail);
  await run.ended;
}

class Run {
  readonly ended: Promise<void>;
  readonly script: Script;
  readonly #state: BotState;
  readonly #host: ScriptHost;
  readonly #life = new AbortController();
  /** Each removes a command or a panel. */
  readonly #additions = new Set<() => void>();
  #failure: { readonly error: unknown } | undefined;

  constructor(state: BotState, host: ScriptHost) {
    this.#state = state;
    this.#host = host;
    state.events.report = this.fail;
    this.ended = new Promise((resolve, reject) => {
      this.signal.addEventListener("abort", () => {
        for (const remove of this.#additions) remove();
        if (this.#failure) reject(this.#failure.error);
        else resolve();
      });
    });
    this.script = {
      name: host.name,
      args: host.args ?? [],
      signal: this.signal,
      log: (...values) => host.log(...values),
      command: checked("command", CHECKS.command, (form, help, run) =>
        this.#add(() => this.#addCommand(form, help, run)),
      ),
      panel: checked("panel", CHECKS.panel, (title, rows) =>
        this.#add(() => host.showPanel?.({ title, rows: () => this.#draw(rows) })),
      ),
      stop: this.stop,
    };
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  readonly stop = (): void => this.#life.abort();

  readonly fail = (error: unknown): void => {
    this.#failure ??= { error };
    this.stop();
  };

  /** Waits while anything could still call the script. Rejects if the connection is lost for good. */
  async untilIdle(): Promise<void> {
    const state = this.#state;
    const isIdle = (): boolean =>
      this.#additions.size === 0 && state.events.heard.every((name) => name === "error");
    while (!isIdle() && !this.signal.aborted) {
      try {
        const game = await state.connection.whenConnected(this.signal);
        await until(game, () => isIdle() || state.isReleased, this.signal).catch(() => undefined);
      } catch (error) {
        if (state.isReleased) return;
        throw error;
      }
    }
  }

  #add(add: () => (() => void) | undefined): () => void {
    const undo = this.signal.aborted ? undefined : add();
    const remove = (): void => {
      if (this.#additions.delete(remove)) undo?.();
    };
    if (undo) this.#additions.add(remove);
    return remove;
  }

  #addCommand(form: string, help: string, run: (text: string) => unknown): () => void {
    const spelled = form.replace(/^[/@]/, "").replace(/^[^<[]*/, (names) => names.toLowerCase());
    return this.#state.addCommand(
      command(spelled, help, (text) => this.#runForPlayer(() => run(text))),
    );
  }

  /** What the player asked for may be refused, and that is no fault of the script's. */
  #runForPlayer(act: () => unknown): void {
    const { game } = this.#state;
    const outcome = async (): Promise<void> => {
      try {
        const reply = await act();
        if (typeof reply === "string") this.#host.log(reply);
      } catch (error) {
        if (error instanceof GameError) throw error;
        if (!(error instanceof Error && error.name === "AbortError"))
          this.#state.events.fail(error);
      }
    };
    if (game) reportFailure(game, outcome());
  }

  #draw(rows: () => readonly PanelRow[]): PanelRow[] {
    try {
      return rows().map((row) => this.#guard(row));
    } catch (error) {
      this.fail(error);
      return [];
    }
  }

  #guard(row: PanelRow): PanelRow {
    if (typeof row === "string") return row;
    if (typeof row?.label !== "string")
      throw new TypeError("A panel's row is text, or has a label.");
    if ("onClick" in row) return { ...row, onClick: () => this.#runForPlayer(() => row.onClick()) };
    if (!("onChange" in row)) return row;
    return { ...row, onChange: (value: never) => this.#runForPlayer(() => row.onChange(value)) };
  }
}

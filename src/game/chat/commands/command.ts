import type { GameAction } from "../../../protocol/messages/actions.ts";
import type { Game } from "../../game.ts";
import { GameError } from "../../waiting.ts";

/** An action for the server, a line for the player, a command under way, or nothing more. */
// biome-ignore lint/suspicious/noConfusingVoidType: a command may be one call that returns nothing.
export type Outcome = GameAction | string | Promise<unknown> | undefined | void;

export interface SlashCommand {
  /** In lower case, each of one to three words. The first is the one that help shows. */
  readonly names: readonly string[];
  /** Its arguments, if any. */
  readonly usage?: string;
  readonly help: string;
  run(rest: string, game: Game): Outcome;
}

/** Takes its names and usage as help shows them: "tell|t <name>, <message>". */
export function command(form: string, help: string, run: SlashCommand["run"]): SlashCommand {
  const [, spelled, usage] = /^([^<[]*)(.*)$/.exec(form) ?? [];
  const names = spelled.trim().split("|");
  return {
    names,
    usage,
    help,
    run(rest, game) {
      if (rest === "" && usage.startsWith("<"))
        throw new GameError(`Write it as: /${names[0]} ${usage}`);
      return run(rest, game);
    },
  };
}

export function choose<T>(choices: Readonly<Record<string, T>>, typed: string): T {
  const key = Object.keys(choices).find((name) => name.toLowerCase() === typed.toLowerCase());
  if (key !== undefined) return choices[key];
  throw new GameError(`Choose one of: ${Object.keys(choices).join(", ")}.`);
}

export function onOrOff(typed: string): boolean {
  return choose({ on: true, off: false }, typed);
}

/** A name may have spaces in it, so a comma ends it. Without one, it is the first word. */
export function nameAndRest(typed: string): [name: string, rest: string] {
  const [, name, rest] = /^([^,]*),(.*)$/s.exec(typed) ?? /^(\S*)(.*)$/s.exec(typed) ?? [];
  return [name.trim(), rest.trim()];
}

import { OPTIONS, type OptionName } from "../../../protocol/messages/constants/options.ts";
import { choose, command, onOrOff, type SlashCommand, switched } from "../../slash/command.ts";
import { save, set } from "./commands.ts";
import type { Context } from "./feature.ts";

const NAMES = Object.keys(OPTIONS) as OptionName[];

function toggle(
  name: string,
  help: string,
  option: OptionName,
  [ifOn, ifOff]: readonly [string, string],
): SlashCommand<Context> {
  return command(`${name} [on|off]`, help, (word, game) => {
    const on = switched(word, game.options.isOn(option));
    set(game, option, on);
    return on ? ifOn : ifOff;
  });
}

function showOrSet(typed: string, game: Context): string {
  const stateOf = (name: OptionName): string => `${name} ${game.options.isOn(name) ? "on" : "off"}`;
  if (!typed) return `Options: ${NAMES.map(stateOf).join(", ")}.`;
  const [spelled, ...words] = typed.split(" ");
  const name = choose(Object.fromEntries(NAMES.map((each) => [each, each])), spelled);
  if (words.length > 0) set(game, name, onOrOff(words.join(" ")));
  return `Option: ${stateOf(name)}.`;
}

export const slash: readonly SlashCommand<Context>[] = [
  toggle("day", "light the land as at noon, at any hour", "alwaysDay", [
    "The land is lit as at noon.",
    "The light follows the hour.",
  ]),
  toggle("lockui", "lock the main screen's parts in place", "lockInterface", [
    "The main screen is locked.",
    "The main screen is unlocked.",
  ]),
  command("option [name] [on|off]", "list your character's options, or set one", showOrSet),
  command("saveoptions", "send the server all of them at once", (_, game) => {
    save(game);
    return "Your options have been sent to the server.";
  }),
];

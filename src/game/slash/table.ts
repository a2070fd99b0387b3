// Every slash command: the features', and the few that are about no one feature.
import type { Feature } from "../feature.ts";
import { FEATURES } from "../features/list.ts";
import type { Game } from "../game.ts";
import { command, type Outcome, type SlashCommand } from "./command.ts";

function commandsIn(feature: Feature): SlashCommand<Game>[] {
  return (feature.slash ?? []).map((own) => ({
    ...own,
    run: (rest, game, latest) => own.run(rest, game.features.contextOf(feature), latest),
  }));
}

const TOPICS = FEATURES.flatMap(({ helpTopic }) => helpTopic ?? []);

const EVERYDAY: readonly SlashCommand<Game>[] = [
  ...FEATURES.filter(({ helpTopic }) => !helpTopic).flatMap(commandsIn),
  command<Game>("logout", "go back to the character list", (_, game) => game.logOut()),
];

function describe(commands: readonly SlashCommand<Game>[]): string {
  const forms = commands.map(
    ({ names, usage, help }) => `${`/${names[0]} ${usage ?? ""}`.trim()} - ${help}`,
  );
  return forms.join("\n");
}

function help(topic: string, game: Game): Outcome {
  const name = topic.toLowerCase().replace(/^[/@]/, "");
  const matches = commandsOf(game).filter(({ names }) =>
    names.some((each) => each.split(" ")[0] === name),
  );
  if (matches.length > 0) return describe(matches);
  if (name) return { type: "Talk", text: `@help ${topic}` };
  const others = TOPICS.map((each) => `/help ${each}`).join(" and ");
  return `${describe([...game.addedCommands, ...EVERYDAY])}\nSee also ${others}. Any other command goes to the server.`;
}

export const OWN_COMMANDS: readonly SlashCommand<Game>[] = [
  ...EVERYDAY,
  ...FEATURES.filter(({ helpTopic }) => helpTopic).flatMap(commandsIn),
  command("help|commands|? [command]", "list the commands", help),
  ...TOPICS.map((topic) =>
    command<Game>(`${topic} [command]`, "list these", (_, game) => help(topic, game)),
  ),
];

/** Those that the host or a plugin has added come first, and so can replace ours. */
export function commandsOf(game: Game): SlashCommand<Game>[] {
  return [...game.addedCommands, ...OWN_COMMANDS];
}

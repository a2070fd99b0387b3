// Every slash command: the features', and the few that are about no one feature.
import { VERSION } from "../../common/version.ts";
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
  command<Game>("version", "show acdream's version, and the server's", (_, { outbox }) => {
    outbox.send({ type: "QueryServerVersion" });
    return `acdream ${VERSION}`;
  }),
];

/** Retail's pages of help, and the commands on each. */
const SUBJECTS: ReadonlyMap<string, string> = new Map([
  ["allegiances", "allegiance"],
  ["channels", "a c m p v f cg ct clfg crp soc o join leave"],
  ["chatting", "say tell reply retell pr mr emote emotes chat notell afk"],
  ["death", "permit consent corpse die lifestone marketplace pkarena pklarena"],
  ["status", "age birth day endurance framerate loc pklite version"],
  ["text", "clear search filter unfilter messagetypes loadfile log title"],
]);

const SHORT_FORMS: ReadonlyMap<string, string> = new Map([
  ["all", "allegiance"],
  ["hou", "house"],
]);

/** The first word of a family of commands, for retail's short form of it. */
export function inFull(word: string): string {
  return SHORT_FORMS.get(word.toLowerCase()) ?? word;
}

function describe(commands: readonly SlashCommand<Game>[]): string {
  const forms = commands.map(
    ({ names, usage, help }) => `${`/${names[0]} ${usage ?? ""}`.trim()} - ${help}`,
  );
  return forms.join("\n");
}

function help(topic: string, game: Game): Outcome {
  const name = topic.toLowerCase().replace(/^[/@]/, "");
  const wanted = SUBJECTS.get(name)?.split(" ") ?? [inFull(name)];
  const matches = commandsOf(game).filter(({ names }) =>
    names.some((each) => wanted.includes(each.split(" ")[0])),
  );
  if (matches.length > 0) return describe(matches);
  if (name && name !== "commands") return { type: "Talk", text: `@help ${topic}` };
  const others = TOPICS.map((each) => `/help ${each}`).join(" and ");
  return `${describe([...game.addedCommands, ...EVERYDAY, ...game.hostCommands])}\nSee also ${others}. Any other command goes to the server.`;
}

const OWN_COMMANDS: readonly SlashCommand<Game>[] = [
  ...EVERYDAY,
  ...FEATURES.filter(({ helpTopic }) => helpTopic).flatMap(commandsIn),
  command("help|commands|? [command]", "list the commands", help),
  ...[...TOPICS, ...SUBJECTS.keys()].map((topic) =>
    command<Game>(`${topic} [command]`, "list these", (_, game) => help(topic, game)),
  ),
];

/** Those that a script or a plugin has added come first, and so can replace ours. */
export function commandsOf(game: Game): SlashCommand<Game>[] {
  return [...game.addedCommands, ...game.hostCommands, ...OWN_COMMANDS];
}

import type { Game } from "../game.ts";
import { reportFailure } from "../waiting.ts";
import { tidied } from "./chat.ts";
import { command, type Outcome, type SlashCommand } from "./commands/command.ts";
import { ALLEGIANCE_COMMANDS, HOUSE_COMMANDS } from "./commands/holdings.ts";
import { SELF_COMMANDS } from "./commands/self.ts";
import { TALK_COMMANDS } from "./commands/talk.ts";
import { isPose, strikePose } from "./poses.ts";

/** These have many commands each, and are listed only when asked for. */
const TOPICS = { allegiance: ALLEGIANCE_COMMANDS, house: HOUSE_COMMANDS };

function describe(commands: readonly SlashCommand[]): string {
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
  const everyday = [...game.addedCommands, ...TALK_COMMANDS, ...SELF_COMMANDS];
  return `${describe(everyday)}\nSee also /help allegiance and /help house. Any other command goes to the server.`;
}

const COMMANDS: readonly SlashCommand[] = [
  ...TALK_COMMANDS,
  ...SELF_COMMANDS,
  ...Object.values(TOPICS).flat(),
  command("help|commands|? [command]", "list the commands", help),
  ...Object.keys(TOPICS).map((topic) =>
    command(topic, "list these", (_, game) => help(topic, game)),
  ),
];

/** Those that the host or a plugin has added come first, and so can replace ours. */
export function commandsOf(game: Game): SlashCommand[] {
  return [...game.addedCommands, ...COMMANDS];
}

const MOST_WORDS_IN_A_NAME = 3;

function runCommand(game: Game, typed: string): Outcome {
  const words = typed.split(/\s+/);
  for (let length = Math.min(words.length, MOST_WORDS_IN_A_NAME); length > 0; length--) {
    const name = words.slice(0, length).join(" ").toLowerCase();
    const found = commandsOf(game).find(({ names }) => names.includes(name));
    if (found) return found.run(words.slice(length).join(" "), game);
  }
  return { type: "Talk", text: `@${typed}` };
}

/** A pose between asterisks is played, and the rest of the line is said. */
function speak(game: Game, line: string): Outcome {
  const [marked, pose] =
    [...line.matchAll(/\*([^*]+)\*/g)].find(([, name]) => isPose(game, name)) ?? [];
  if (!marked || !pose) return { type: "Talk", text: line };
  strikePose(game, pose);
  const text = line.replace(marked, "").trim();
  return text ? { type: "Talk", text } : undefined;
}

function interpret(game: Game, line: string): Outcome {
  // Retail takes either sign for any command, and servers know only the second.
  if (/^[/@]/.test(line)) return runCommand(game, line.slice(1));
  // Asking for two letters keeps a smiley a smiley.
  return /^[:;] ?\p{L}{2}/u.test(line)
    ? { type: "Emote", text: line.slice(1).trim() }
    : speak(game, line);
}

/**
 * Does what typing the line into chat does. Throws a GameError if it cannot be said. What goes
 * wrong later, such as a recall that the server refuses, is told in chat.
 */
export function say(game: Game, typed: string): void {
  const line = tidied(typed);
  game.requireWorld();
  const outcome = interpret(game, line);
  if (typeof outcome === "string") game.tell(outcome);
  else if (outcome instanceof Promise) reportFailure(game, outcome);
  else if (outcome) game.act(outcome);
}

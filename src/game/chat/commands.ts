import { formatLocation } from "../../geometry/locations.ts";
import type { GameAction } from "../../protocol/messages/actions.ts";
import type { Game } from "../game.ts";
import { GameError } from "../waiting.ts";
import { systemLine } from "./lines.ts";
import { checkText } from "./text.ts";

const LONGEST_LINE = 1000;

interface Command {
  /** The first is the one that help shows. */
  readonly names: readonly string[];
  readonly help: string;
  /** Gives an action for the server, or a line for the player. */
  run(rest: string, game: Game): GameAction | string;
}

type Recall = Extract<GameAction["type"], `RecallTo${string}`>;

function recall(type: Recall, place: string, ...names: string[]): Command {
  return { names, help: `recall to ${place}`, run: () => ({ type }) };
}

function tell(name: string | undefined, text: string): GameAction {
  if (name?.trim() && text.trim()) return { type: "Tell", name: name.trim(), text: text.trim() };
  throw new GameError("Write a tell as: /tell Name, your message");
}

const COMMANDS: readonly Command[] = [
  {
    names: ["tell", "t"],
    help: "Name, message: speak to one player",
    // A name may have spaces in it, so a comma ends it. Without one, it is the first word.
    run(rest) {
      const [, name, text = ""] = /^([^,]*),(.*)$/s.exec(rest) ?? /^(\S*)(.*)$/s.exec(rest) ?? [];
      return tell(name, text);
    },
  },
  {
    names: ["reply", "r"],
    help: "message: answer the last tell",
    run(rest, { lastTeller }) {
      if (lastTeller === undefined) throw new GameError("Nobody has sent you a tell yet.");
      return tell(lastTeller, rest);
    },
  },
  {
    names: ["emote", "e", "me"],
    help: "action: show what you do",
    run: (text) => ({ type: "Emote", text }),
  },
  {
    names: ["loc"],
    help: "show where you are",
    run: (_, { player }) =>
      player ? `Your location is: ${formatLocation(player.position)}` : "You are nowhere yet.",
  },
  recall("RecallToLifestone", "your lifestone", "lifestone", "lif", "ls"),
  recall("RecallToMarketplace", "the marketplace", "marketplace", "mar", "mp"),
  recall("RecallToHouse", "your house", "house recall", "hor", "hr"),
  recall(
    "RecallToMansion",
    "your mansion",
    "house mansion_recall",
    "house alleg_recall",
    "hom",
    "hoa",
  ),
  recall("RecallToHometown", "your allegiance's hometown", "allegiance hometown", "alh", "ah"),
  recall("RecallToPlayerKillerArena", "the player-killer arena", "pkarena", "pka"),
  recall("RecallToPlayerKillerLiteArena", "the player-killer-lite arena", "pklarena", "pla"),
  { names: ["die"], help: "kill your character", run: () => ({ type: "Die" }) },
  { names: ["commands", "?"], help: "show this list", run: () => describeCommands() },
];

function describeCommands(): string {
  const lines = COMMANDS.map(({ names, help }) => `/${names[0]} - ${help}`);
  return [...lines, "Any other command goes to the server."].join("\n");
}

function interpret(line: string, game: Game): GameAction | string {
  // Retail takes either sign for any command, and servers know only the second.
  if (!/^[/@]/.test(line)) return { type: "Talk", text: line };
  const words = line.slice(1).split(/\s+/);
  for (const { names, run } of COMMANDS) {
    const length = [1, 2].find((count) =>
      names.includes(words.slice(0, count).join(" ").toLowerCase()),
    );
    if (length) return run(words.slice(length).join(" "), game);
  }
  return { type: "Talk", text: `@${line.slice(1)}` };
}

/** Does what typing the line into chat does. Throws a GameError if it cannot be said. */
export function say(game: Game, typed: string): void {
  // Some keyboards type an accent apart from its letter, and the game has only the joined forms.
  const line = typed.normalize().trim();
  checkText(line, "A chat line", LONGEST_LINE);
  if (game.session.stage.kind !== "playing") throw new GameError("You are not in the world.");
  const outcome = interpret(line, game);
  if (typeof outcome === "string") game.events.post("chat", systemLine(outcome));
  else game.outbox.queue(outcome);
}

// A route's chat lines. What follows a command counts on it, so one that fails ends the route.

import { after } from "../../common/promises.ts";
import type { Game } from "../../game/game.ts";
import { hasCommand, outcomeOf } from "../../game/slash/say.ts";
import { GameError } from "../../game/waiting.ts";
import { ACE_SAYS } from "../../protocol/messages/wording/ace-wording.ts";
import type { RouteNode } from "./route.ts";
import type { RouteRunner } from "./runner.ts";

/** Routes are full of the commands of retail's plugins, which no server has. */
const PLUGINS = new Map([
  ["vt", "VirindiTank"],
  ["ub", "UtilityBelt"],
  ["mt", "Mag-Tools"],
]);

/** What can be known to fail before the first step, and so need strand nobody half way. */
export function missingPlugin(game: Game, node: RouteNode): GameError | undefined {
  if (node.type !== "chat") return undefined;
  const [, name = ""] = /^[/@](\S+)/.exec(node.text) ?? [];
  const plugin = PLUGINS.get(name.toLowerCase());
  if (!plugin || hasCommand(game, node.text)) return undefined;
  return new GameError(`"${node.text}" is a command of ${plugin}, and no plugin has added it.`);
}

/** As `bot.say`, but it sees a command through. */
export async function typeLine({ game, signal }: RouteRunner, line: string): Promise<void> {
  signal?.throwIfAborted();
  const outcome = outcomeOf(game, line);
  if (typeof outcome === "string") return game.tell(outcome);
  if (outcome instanceof Promise) {
    await after(Promise.allSettled([outcome]), signal);
    await outcome;
  } else if (outcome?.type === "Talk" && outcome.text.startsWith("@")) {
    let isUnknown = false;
    const stopListening = game.events.on("chat", ({ kind, text }) => {
      isUnknown ||= kind === "system" && ACE_SAYS.unknownCommand.test(text);
    });
    const request = { purpose: `run ${line}`, action: outcome, signal };
    await game.requests.askAtOnce(request, () => true).finally(stopListening);
    if (isUnknown)
      throw new GameError(`The server does not know "${line}".`, { reason: "refused" });
  } else if (outcome) game.act(outcome);
}

import type { GameAction } from "../../protocol/messages/actions.ts";
import { command, type SlashCommand } from "./command.ts";

type Bare = { [Action in GameAction as Action["type"]]: keyof Action };
type Taking<Fields> = {
  [Type in keyof Bare]: Bare[Type] extends Fields | "type" ? Type : never;
}[keyof Bare];

/** Sends an action that has no fields. */
export function bare(names: string, help: string, type: Taking<never>): SlashCommand {
  return command(names, help, () => ({ type }) as GameAction);
}

/** Sends an action whose one field is the name that was typed. */
export function naming(
  names: string,
  help: string,
  type: Exclude<Taking<"name">, Taking<never>>,
): SlashCommand {
  return command(`${names} <name>`, help, (name) => ({ type, name }));
}

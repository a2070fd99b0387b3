// Joining and leaving channels, and asking about the staff's.
import type { GameAction } from "../../../protocol/messages/actions.ts";
import { ChannelId } from "../../../protocol/messages/constants/social.ts";
import { type Channel, isRoom, labelOf, ROOMS } from "../../text/channels.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";

export type StaffChannel = keyof typeof ChannelId;

/** A server passes over a staff channel that is closed to the player, and says nothing. */
export function listen(game: Context, channel: Channel, on: boolean): void {
  if (!isRoom(channel)) {
    game.act({ type: on ? "JoinChannel" : "LeaveChannel", channel: ChannelId[channel] });
    return;
  }
  const option = ROOMS[channel];
  if (!option) throw new GameError(`The ${labelOf(channel)} channel cannot be joined or left.`);
  game.options.set(option, on);
}

/** ACE answers only its staff. */
async function askForNames(
  { requests }: Context,
  action: GameAction,
  answer: "Channels" | "ChannelListeners",
  signal: AbortSignal | undefined,
): Promise<string[]> {
  let names: string[] | undefined;
  await requests.ask({
    purpose: "look at the staff's channels",
    action,
    signal,
    judge(message) {
      if (message.type === answer) names = message.names;
      if (message.type !== "Pong") return undefined;
      return names ? "done" : "refused";
    },
  });
  return names ?? [];
}

export function staffChannels(game: Context, { signal }: Cancellable = {}): Promise<string[]> {
  return askForNames(game, { type: "ListChannels" }, "Channels", signal);
}

export function listeners(
  game: Context,
  channel: StaffChannel,
  { signal }: Cancellable = {},
): Promise<string[]> {
  const action = { type: "ListChannelListeners", channel: ChannelId[channel] } as const;
  return askForNames(game, action, "ChannelListeners", signal);
}

import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { isSameName, sendableName, unmarked } from "../../text/sendable.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import type { Context } from "./feature.ts";
import { kindsIn, LINE_KINDS } from "./kinds.ts";

export interface SquelchOptions extends Cancellable {
  /** All the characters of their account. */
  readonly wholeAccount?: boolean | undefined;
  /** One ChatType. By default, all that they say. */
  readonly chatType?: number | undefined;
}

export async function add(
  game: Context,
  typed: string,
  { signal }: Cancellable = {},
): Promise<void> {
  const name = sendableName(typed);
  await game.requests.askAtOnce(
    { purpose: `befriend ${name}`, action: { type: "AddFriend", name }, signal },
    () => game.friends.find(name) !== undefined,
  );
}

export async function remove(
  game: Context,
  name: string,
  { signal }: Cancellable = {},
): Promise<void> {
  const friend = game.friends.find(name);
  if (!friend) throw new GameError(`${name} is not among your friends.`);
  await game.requests.askAtOnce(
    { purpose: `remove ${name}`, action: { type: "RemoveFriend", playerId: friend.id }, signal },
    () => game.friends.find(name) === undefined,
  );
}

/** A server does not answer this. */
export function clear(game: Context): void {
  game.act({ type: "ClearFriends" });
  game.friends.all = [];
}

export async function squelch(
  game: Context,
  name: string,
  on: boolean,
  options: SquelchOptions = {},
): Promise<void> {
  const { chatType = ChatType.allChannels, signal } = options;
  const known = game.friends.squelched.find((other) => isSameName(other.name, name));
  const isOneKind = chatType !== ChatType.allChannels;
  const { wholeAccount = !on && known?.wholeAccount } = options;
  if (wholeAccount && isOneKind) {
    throw new GameError("An account is squelched as a whole, not for one kind of line.");
  }
  const who = { on, name: unmarked(sendableName(name)) };
  const action = wholeAccount
    ? ({ type: "SquelchAccount", ...who } as const)
    : ({ type: "SquelchCharacter", ...who, objectId: 0, chatType } as const);
  const before = game.friends.squelched;
  const purpose = `${on ? "squelch" : "unsquelch"} ${name}`;
  await game.requests.askAtOnce(
    { purpose, action, signal },
    () => game.friends.squelched !== before,
  );
}

/** Silences a ChatType whoever it comes from, or with `allChannels` every kind. */
export function filter(
  game: Context,
  chatType: number,
  on: boolean,
  { signal }: Cancellable = {},
): Promise<void> {
  const isDone = (): boolean =>
    chatType === ChatType.allChannels
      ? kindsIn(game.friends.filteredTypes).length === (on ? LINE_KINDS.length : 0)
      : game.friends.isFiltered(chatType) === on;
  return game.requests.askAtOnce(
    { purpose: "change the filter", action: { type: "SquelchEveryone", on, chatType }, signal },
    isDone,
  );
}

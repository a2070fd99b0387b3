import { ChatType } from "../../../../protocol/messages/constants/chat.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { canBeSilenced, covers, switched } from "../../character/chat-types.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { other } from "./friends.ts";

const CANNOT_BE_SILENCED = "That kind of line cannot be squelched.";

function channelOf(chatType: number): string {
  return `${Object.entries(ChatType).find(([, number]) => number === chatType)?.[0]} channel`;
}

export function listSquelches(player: Player): void {
  const { squelches, filters } = player.character;
  // ACE gives each character's kinds four times over.
  const characters = new Map(
    squelches.map(({ id, chatTypes, ...rest }) => [
      id,
      { ...rest, chatTypes: Array(4).fill(chatTypes) },
    ]),
  );
  player.sendEvent({
    type: "Squelches",
    accounts: new Map(),
    characters,
    everyone: { chatTypes: filters ? [filters] : [], name: "", wholeAccount: false },
  });
}

/** An account is squelched for every kind of chat. */
export function squelch(
  { census }: Realm,
  player: Player,
  action: ActionOf<"SquelchCharacter" | "SquelchAccount">,
): void {
  const { character } = player;
  const wholeAccount = action.type === "SquelchAccount";
  const { objectId, chatType } = wholeAccount
    ? { objectId: 0, chatType: ChatType.allChannels }
    : action;
  if (!canBeSilenced(chatType)) {
    player.inform(CANNOT_BE_SILENCED);
    return;
  }
  const named = objectId
    ? census.everyone().find(({ id }) => id === objectId)
    : census.named(action.name);
  const target = other(player, named);
  if (!target) return;
  const { id, name } = target;
  const before = character.squelches.find((each) => each.id === id)?.chatTypes ?? 0;
  const chatTypes = switched(before, chatType, action.on);
  const others = character.squelches.filter((each) => each.id !== id);
  character.squelches = chatTypes ? [...others, { id, name, wholeAccount, chatTypes }] : others;
  const where = chatType === ChatType.allChannels ? "" : ` on the ${channelOf(chatType)}`;
  const who = wholeAccount ? `${name}'s account` : name;
  player.inform(`${who} has been ${action.on ? "squelched" : "unsquelched"}${where}.`);
  listSquelches(player);
}

export function filter(player: Player, { chatType, on }: ActionOf<"SquelchEveryone">): void {
  if (!canBeSilenced(chatType)) {
    player.inform(CANNOT_BE_SILENCED);
    return;
  }
  player.character.filters = switched(player.character.filters, chatType, on);
  player.inform(`The ${channelOf(chatType)} has been ${on ? "squelched" : "unsquelched"}.`);
  listSquelches(player);
}

export function heeds(
  { census }: Realm,
  listener: Player,
  speaker: Player,
  chatType: number,
): boolean {
  if (listener.filters(chatType)) return false;
  return listener.character.squelches.every(({ id, name, wholeAccount, chatTypes }) => {
    const squelched = wholeAccount && census.named(name);
    const isSpeaker =
      id === speaker.id || (squelched && census.accountOf(squelched)?.name === speaker.account);
    return !isSpeaker || !covers(chatTypes, chatType);
  });
}

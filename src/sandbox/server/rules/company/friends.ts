import { FriendChange } from "../../../../protocol/messages/constants/social.ts";
import { type Character, hasOption } from "../../character/character.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";

/** A bit for every kind of chat. */
const ALL_CHAT = 0xffff_ffff;

function report(realm: Realm, player: Player, change: number, friends: Character[]): void {
  const describe = (friend: Character) => ({
    id: friend.id,
    name: friend.name,
    online: realm.playerWithId(friend.id) !== undefined && !hasOption(friend, "appearOffline"),
    appearsOffline: false,
    friendIds: [],
    friendOfIds: [],
  });
  player.sendEvent({ type: "Friends", friends: friends.map(describe), change });
}

function friendsOf({ census }: Realm, { character: { friendIds } }: Player): Character[] {
  return friendIds.size > 0 ? census.everyone().filter(({ id }) => friendIds.has(id)) : [];
}

export function listFriends(realm: Realm, player: Player): void {
  report(realm, player, FriendChange.wholeList, friendsOf(realm, player));
}

/** When a character has come or gone. */
export function tellFriends(realm: Realm, character: Character): void {
  for (const player of realm.players) {
    if (!player.character.friendIds.has(character.id)) continue;
    report(realm, player, FriendChange.presence, [character]);
  }
}

/** Another character. If there is none, the player is told. */
function other(player: Player, character: Character | undefined): Character | undefined {
  if (character && character !== player.character) return character;
  player.inform(character ? "That is you." : "That character does not exist.");
  return undefined;
}

export function addFriend(realm: Realm, player: Player, name: string): void {
  const { friendIds } = player.character;
  const friend = other(player, realm.census.named(name));
  if (!friend) return;
  if (friendIds.has(friend.id)) {
    player.inform(`${friend.name} is your friend already.`);
    return;
  }
  friendIds.add(friend.id);
  report(realm, player, FriendChange.added, [friend]);
  player.inform(`${friend.name} has been added to your friends list.`);
}

export function removeFriend(realm: Realm, player: Player, playerId: number): void {
  const friend = friendsOf(realm, player).find(({ id }) => id === playerId);
  if (!friend) {
    player.inform("That character is not among your friends.");
    return;
  }
  player.character.friendIds.delete(playerId);
  report(realm, player, FriendChange.removed, [friend]);
  player.inform(`${friend.name} has been removed from your friends list.`);
}

export function listSquelches(player: Player): void {
  const characters = new Map(
    player.character.squelches.map(({ id, ...rest }) => [id, { chatTypes: [ALL_CHAT], ...rest }]),
  );
  player.sendEvent({
    type: "Squelches",
    accounts: new Map(),
    characters,
    everyone: { chatTypes: [], name: "", wholeAccount: false },
  });
}

/** Unlike ACE's, a squelch always covers every kind of chat. */
export function squelch(
  { census }: Realm,
  player: Player,
  { on, name, objectId }: { on: boolean; name: string; objectId?: number },
  wholeAccount: boolean,
): void {
  const { character } = player;
  const named = objectId ? census.everyone().find(({ id }) => id === objectId) : census.named(name);
  const target = other(player, named);
  if (!target) return;
  const others = character.squelches.filter(({ id }) => id !== target.id);
  character.squelches = on
    ? [...others, { id: target.id, name: target.name, wholeAccount }]
    : others;
  player.inform(`${target.name} has been ${on ? "squelched" : "unsquelched"}.`);
  listSquelches(player);
}

export function heeds({ census }: Realm, listener: Player, speaker: Player): boolean {
  return listener.character.squelches.every(({ id, name, wholeAccount }) => {
    const squelched = wholeAccount && census.named(name);
    return (
      id !== speaker.id && (!squelched || census.accountOf(squelched)?.name !== speaker.account)
    );
  });
}

import { FriendChange } from "../../../../protocol/messages/constants/social.ts";
import { type Character, hasOption } from "../../character/character.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";

function seemsOnline(realm: Realm, character: Character): boolean {
  return realm.playerWithId(character.id) !== undefined && !hasOption(character, "appearOffline");
}

function report(realm: Realm, player: Player, change: number, friends: Character[]): void {
  const describe = (friend: Character) => ({
    id: friend.id,
    name: friend.name,
    online: seemsOnline(realm, friend),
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

/** When a character has come or gone, or seems to have. */
export function tellFriends(realm: Realm, character: Character): void {
  const change = seemsOnline(realm, character) ? "come online" : "gone offline";
  for (const player of realm.players) {
    if (!player.character.friendIds.has(character.id)) continue;
    report(realm, player, FriendChange.presence, [character]);
    player.inform(`${character.name} has ${change}.`);
  }
}

/** Another character. If there is none, the player is told. */
export function other(player: Player, character: Character | undefined): Character | undefined {
  if (character && character !== player.character) return character;
  player.inform(character ? "That is you." : "A character of that name does not exist here.");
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
  player.inform(`${friend.name} is now among your friends.`);
}

export function removeFriend(realm: Realm, player: Player, playerId: number): void {
  const friend = friendsOf(realm, player).find(({ id }) => id === playerId);
  if (!friend) {
    player.inform("That character is not among your friends.");
    return;
  }
  player.character.friendIds.delete(playerId);
  report(realm, player, FriendChange.removed, [friend]);
  player.inform(`${friend.name} is no longer among your friends.`);
}

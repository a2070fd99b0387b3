// The tree that oaths make.
import type { Character } from "../../character/character.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";

export function patronOf({ census }: Realm, { patronId }: Character): Character | undefined {
  return patronId === undefined ? undefined : census.everyone().find(({ id }) => id === patronId);
}

export function vassalsOf({ census }: Realm, { id }: Character): Character[] {
  return census.everyone().filter(({ patronId }) => patronId === id);
}

export function monarchOf(realm: Realm, character: Character): Character {
  const patron = patronOf(realm, character);
  return patron ? monarchOf(realm, patron) : character;
}

export function followersOf(realm: Realm, character: Character): Character[] {
  return vassalsOf(realm, character).flatMap((vassal) => [vassal, ...followersOf(realm, vassal)]);
}

/** Its monarch, if it has a patron or a vassal. */
export function allegianceOf(realm: Realm, character: Character): Character | undefined {
  const monarch = monarchOf(realm, character);
  return monarch !== character || vassalsOf(realm, character).length > 0 ? monarch : undefined;
}

/** Those of its allegiance who are in the world, itself included. */
export function membersOnline(realm: Realm, character: Character): Player[] {
  const monarch = monarchOf(realm, character);
  return [monarch, ...followersOf(realm, monarch)].flatMap(
    ({ id }) => realm.playerWithId(id) ?? [],
  );
}

// Oaths. There are no officers, and no experience passes up.

import { position } from "../../../../geometry/position.ts";
import { QuestionKind } from "../../../../protocol/messages/constants/items.ts";
import { type Character, hasOption } from "../../character/character.ts";
import { holding } from "../../descriptions/motions.ts";
import type { Player } from "../../realm/player.ts";
import type { Chain, Realm } from "../../realm/realm.ts";
import { followRooms } from "../chat-rooms.ts";
import { Code } from "../codes.ts";
import { approach } from "../move-to.ts";
import { followersOf, membersOnline, monarchOf, patronOf, vassalsOf } from "./lineage.ts";
import { ask } from "./questions.ts";

const KNEEL = 0x1300_0092;
const MemberFlag = {
  online: 0x1,
  hasTimeSworn: 0x4,
  hasLevel: 0x8,
  passesExperience: 0x10,
} as const;
const LOYALTY = 36;
const LEADERSHIP = 35;

/** One above the second-best vassal's, and never below the best's. */
function rankOf(realm: Realm, character: Character): number {
  const ranks = vassalsOf(realm, character).map((vassal) => rankOf(realm, vassal));
  const [best = 0, second = 0] = ranks.sort((a, b) => b - a);
  return Math.max(best, second + 1);
}

function describeMember(realm: Realm, member: Character, patronId: number) {
  const { id, name, gender, heritage, level, skills } = member;
  const { online, hasTimeSworn, hasLevel, passesExperience } = MemberFlag;
  return {
    ...{ id, name, gender, heritage, level, patronId, pendingExperience: 0, experiencePassedUp: 0 },
    flags:
      hasTimeSworn |
      hasLevel |
      (patronId ? passesExperience : 0) |
      (realm.playerWithId(id) ? online : 0),
    rank: rankOf(realm, member),
    loyalty: skills.get(LOYALTY)?.ranks ?? 0,
    leadership: skills.get(LEADERSHIP)?.ranks ?? 0,
    timeSworn: { online: 0, total: 0 },
  };
}

/** The monarch, the patron, the character and its vassals, each under the one before. */
export function reportAllegiance(realm: Realm, player: Player): void {
  const { character } = player;
  const monarch = monarchOf(realm, character);
  const total = 1 + followersOf(realm, monarch).length;
  const line = [...new Set([monarch, patronOf(realm, character) ?? monarch, character])];
  const members = [
    ...line.map((member, index) => describeMember(realm, member, line[index - 1]?.id ?? 0)),
    ...vassalsOf(realm, character).map((vassal) => describeMember(realm, vassal, character.id)),
  ];
  const noBroadcasts = { lastTime: 0, today: 0 };
  const isSworn = total > 1;
  player.sendEvent({
    type: "Allegiance",
    rank: isSworn ? rankOf(realm, character) : 0,
    allegiance: {
      totalMembers: isSworn ? total : 0,
      totalVassals: followersOf(realm, character).length,
      members: isSworn ? members : [],
      name: isSworn ? monarch.name : "",
      chatRoom: isSworn ? monarch.id : 0,
      ...{ officers: new Map(), officerTitles: [], greeting: "", greetingSetBy: "" },
      ...{ monarchBroadcasts: noBroadcasts, speakerBroadcasts: noBroadcasts },
      ...{ hometown: position(), namedTime: 0, locked: false, approvedVassalId: 0 },
    },
  });
  player.sendEvent({ type: "AllegianceUpdateDone", code: Code.none });
}

export function tellAllegiance(realm: Realm, character: Character, online: boolean): void {
  for (const member of membersOnline(realm, character)) {
    if (member.character === character || !hasOption(member.character, "allegianceLogins"))
      continue;
    member.sendEvent({ type: "AllegianceMemberOnline", playerId: character.id, online });
  }
}

function whyNotSwear(realm: Realm, { character }: Player, patron: Player): number | undefined {
  if (hasOption(patron.character, "ignoreAllegianceRequests")) return Code.ignoresOaths;
  const isCircular = monarchOf(realm, patron.character) === character;
  return patronOf(realm, character) || isCircular ? Code.alreadySworn : undefined;
}

export function* swear(realm: Realm, player: Player, patronId: number): Chain {
  const patron = realm.playerWithId(patronId);
  if (!patron || !player.known.has(patron)) return player.sendCode(Code.nobodyOfThatName);
  const code = whyNotSwear(realm, player, patron);
  if (code) return player.sendCode(code);
  if (!(yield* approach(realm, player, patron))) return player.sendCode(Code.cancelled);
  ask(realm, player, patron, QuestionKind.allegiance, (accepted) => {
    if (!accepted || whyNotSwear(realm, player, patron)) {
      player.inform(`${patron.name} has declined your offer of allegiance.`);
      return;
    }
    // As on ACE, the others learn of their room only from the allegiance's description.
    followRooms(realm, [player], () => {
      player.character.patronId = patronId;
    });
    patron.inform(`${player.name} is now your vassal.`);
    player.inform(`${patron.name} is now your patron.`);
    player.order(holding(KNEEL, player.stance));
    for (const each of [player, patron]) reportAllegiance(realm, each);
  });
}

/** With a patron or with a vassal. */
export function breakAllegiance(realm: Realm, player: Player, otherId: number): void {
  const { character } = player;
  const vassal =
    character.patronId === otherId
      ? character
      : vassalsOf(realm, character).find(({ id }) => id === otherId);
  if (!vassal) {
    player.sendCode(Code.notInYourAllegiance);
    return;
  }
  followRooms(realm, membersOnline(realm, vassal), () => {
    vassal.patronId = undefined;
  });
  realm.census.keep(vassal);
  player.inform("The oath is broken.");
  reportAllegiance(realm, player);
  const other = realm.playerWithId(otherId);
  other?.inform(`${player.name} has broken the oath between you.`);
  if (other) reportAllegiance(realm, other);
}

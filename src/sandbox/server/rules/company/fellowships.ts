import { ChatType } from "../../../../protocol/messages/constants/chat.ts";
import { QuestionKind } from "../../../../protocol/messages/constants/items.ts";
import { FellowChange } from "../../../../protocol/messages/constants/social.ts";
import type { GameEvent } from "../../../../protocol/messages/events.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import { maximumVital, recordOf, VITAL_NAMES } from "../../character/being.ts";
import { hasOption } from "../../character/character.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { ask } from "./questions.ts";

export interface Fellowship {
  readonly name: string;
  readonly sharesExperience: boolean;
  /** As the founder had it. */
  readonly sharesLoot: boolean;
  /** The leader is first. */
  members: readonly Player[];
  open: boolean;
}

const MOST_FELLOWS = 9;

function describeFellow({ character, fellowship }: Player) {
  return {
    name: character.name,
    level: character.level,
    maximum: recordOf(VITAL_NAMES, (name) => maximumVital(character, name)),
    current: recordOf(VITAL_NAMES, (name) => character.vitals[name].current),
    pendingExperience: 0,
    pendingLuminance: 0,
    sharesLoot: Number(fellowship?.sharesLoot ?? false),
  };
}

function describeFellowship({ name, sharesExperience, members, open }: Fellowship): GameEvent {
  const fellowship = {
    ...{ name, sharesExperience, open, sharesEvenly: true, locked: false },
    members: new Map(members.map((member) => [member.id, describeFellow(member)])),
    leaderId: members[0].id,
    departed: new Map(),
    locks: new Map(),
  };
  return { type: "Fellowship", fellowship };
}

function fellowUpdate(player: Player, change: number): GameEvent {
  return { type: "Fellow", playerId: player.id, fellow: describeFellow(player), change };
}

function tellAll({ members }: Fellowship, event: GameEvent): void {
  for (const member of members) member.sendEvent(event);
}

function announce(fellowship: Fellowship, code: number, text: string): void {
  tellAll(fellowship, { type: "WeenieErrorWithText", code, text });
  tellAll(fellowship, describeFellowship(fellowship));
}

/** The fellowship that the player leads. Any other player is told why not. */
function led(player: Player): Fellowship | undefined {
  const { fellowship } = player;
  if (fellowship?.members[0] === player) return fellowship;
  player.sendCode(fellowship ? Code.notTheLeader : Code.noFellowship);
  return undefined;
}

function part(fellowship: Fellowship, player: Player): void {
  fellowship.members = fellowship.members.filter((member) => member !== player);
  player.fellowship = undefined;
}

/** To those of its fellows who have their fellowship panel open. */
export function reportFellow(player: Player): void {
  for (const member of player.fellowship?.members ?? []) {
    if (member.watchesFellows) member.sendEvent(fellowUpdate(player, FellowChange.vitals));
  }
}

export function watchFellows(player: Player, on: boolean): void {
  player.watchesFellows = on;
  if (on && player.fellowship) player.sendEvent(describeFellowship(player.fellowship));
}

export function createFellowship(player: Player, action: ActionOf<"CreateFellowship">): void {
  if (player.fellowship) {
    player.inform("You are in a fellowship already.");
    return;
  }
  const { name, sharesExperience } = action;
  const sharesLoot = hasOption(player.character, "shareLoot");
  player.fellowship = { name, sharesExperience, sharesLoot, members: [player], open: false };
  player.sendEvent(describeFellowship(player.fellowship));
  player.sendEvent({ type: "FellowUpdatesDone" });
}

function admit(inviter: Player, recruit: Player): void {
  const { fellowship } = inviter;
  if (!fellowship || recruit.fellowship) return;
  if (fellowship.members.length >= MOST_FELLOWS) {
    inviter.sendCode(Code.fellowshipFull);
    return;
  }
  tellAll(fellowship, fellowUpdate(recruit, FellowChange.whole));
  fellowship.members = [...fellowship.members, recruit];
  recruit.fellowship = fellowship;
  tellAll(fellowship, describeFellowship(fellowship));
}

export function recruitFellow(realm: Realm, player: Player, playerId: number): void {
  const recruit = realm.playerWithId(playerId);
  if (!player.fellowship?.open && !led(player)) return;
  if (!recruit) {
    player.sendCode(Code.nobodyOfThatName);
  } else if (hasOption(recruit.character, "ignoreFellowshipRequests")) {
    player.inform(`${recruit.name} is not accepting any recruiter just now.`, ChatType.fellowship);
    player.sendCode(Code.ignoresFellowships);
  } else if (recruit.fellowship) {
    player.inform(`${recruit.name} is in a fellowship already.`);
  } else if (hasOption(recruit.character, "acceptFellowships")) {
    admit(player, recruit);
  } else {
    ask(realm, player, recruit, QuestionKind.fellowship, (accepted) =>
      accepted ? admit(player, recruit) : player.sendCode(Code.fellowshipDeclined),
    );
  }
}

export function leaveFellowship(player: Player, disband: boolean): void {
  const fellowship = disband ? led(player) : player.fellowship;
  if (!fellowship) return;
  const wasLeader = fellowship.members[0] === player;
  tellAll(
    fellowship,
    disband ? { type: "FellowshipDisbanded" } : { type: "FellowLeft", playerId: player.id },
  );
  for (const member of disband ? fellowship.members : [player]) part(fellowship, member);
  const [heir] = fellowship.members;
  if (wasLeader && heir) announce(fellowship, Code.newLeader, heir.name);
}

function otherFellow(player: Player, playerId: number): Player | undefined {
  const fellowship = led(player);
  const fellow = fellowship?.members.slice(1).find(({ id }) => id === playerId);
  if (fellowship && !fellow) player.inform("That is not one of your fellows.");
  return fellow;
}

export function dismissFellow(player: Player, playerId: number): void {
  const fellow = otherFellow(player, playerId);
  const { fellowship } = player;
  if (!fellow || !fellowship) return;
  tellAll(fellowship, { type: "FellowDismissed", playerId });
  part(fellowship, fellow);
  tellAll(fellowship, describeFellowship(fellowship));
}

export function passLeadership(player: Player, playerId: number): void {
  const heir = otherFellow(player, playerId);
  const { fellowship } = player;
  if (!heir || !fellowship) return;
  fellowship.members = [...new Set([heir, ...fellowship.members])];
  player.sendCode(Code.passedLeadership, heir.name);
  announce(fellowship, Code.newLeader, heir.name);
}

export function setFellowshipOpen(player: Player, open: boolean): void {
  const fellowship = led(player);
  if (!fellowship) return;
  fellowship.open = open;
  announce(fellowship, open ? Code.fellowshipOpened : Code.fellowshipClosed, fellowship.name);
}

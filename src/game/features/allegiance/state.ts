import { type Place, placeOf } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { IncomingOf } from "../../incoming.ts";
import { rankTitleOf } from "./ranks.ts";

export interface AllegianceMember {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly rank: number;
  /** What the member's heritage calls that rank, such as "Baroness". */
  readonly title: string;
  readonly online: boolean;
  /** The skills that decide how much experience a vassal passes up, and how much a patron gets. */
  readonly loyalty: number;
  readonly leadership: number;
  /** False for a monarch, and for one who swore to a patron of a lower level, until the patron catches up. */
  readonly passesExperience: boolean;
  readonly experiencePassedUp: number;
  /** What vassals have passed up, and the member gets at the next login. */
  readonly pendingExperience: number;
}

/** The part of an allegiance that a member is shown. Replaced whenever any of it changes. */
export interface Allegiance {
  readonly name: string;
  readonly monarch: AllegianceMember;
  /** Undefined for the monarch. */
  readonly patron: AllegianceMember | undefined;
  readonly self: AllegianceMember;
  readonly vassals: readonly AllegianceMember[];
  readonly totalMembers: number;
  /** The vassals, theirs, and so on down. */
  readonly totalFollowers: number;
  /** Where its members recall to, once a bindstone has been used. */
  readonly hometown: Place | undefined;
}

export type Profile = IncomingOf<"Allegiance">["allegiance"];

export const ONLINE = 0x1;
const PASSES_EXPERIENCE = 0x10;

function memberOf(member: Profile["members"][number]): AllegianceMember {
  const { id, name, level = 0, rank, flags, loyalty, leadership } = member;
  return {
    id,
    name,
    level,
    rank,
    title: rankTitleOf(member),
    online: (flags & ONLINE) !== 0,
    loyalty,
    leadership,
    passesExperience: (flags & PASSES_EXPERIENCE) !== 0,
    experiencePassedUp: member.experiencePassedUp,
    pendingExperience: member.pendingExperience,
  };
}

export function seenBy(id: number, profile: Profile): Allegiance | undefined {
  const { name, members, totalMembers, totalVassals, hometown } = profile;
  const self = members.find((member) => member.id === id);
  if (!self || members.length < 2) return undefined;
  const patron = members.find((member) => member.id === self.patronId);
  return {
    name,
    monarch: memberOf(members[0]),
    patron: patron && memberOf(patron),
    self: memberOf(self),
    vassals: members.filter(({ patronId }) => patronId === id).map(memberOf),
    totalMembers,
    totalFollowers: totalVassals,
    hometown: hometown.cell ? placeOf(hometown) : undefined,
  };
}

export class Allegiances {
  current: Allegiance | undefined;
  /** As the server last sent it. */
  profile: Profile | undefined;
  /** The monarch that the player's own object named when we last asked. */
  askedUnder = 0;
  watchers = 0;
  askAt: Seconds = 0;
}

import type { Seconds } from "../../../geometry/scalar.ts";
import type { IncomingOf } from "../../incoming.ts";

export interface AllegianceMember {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly rank: number;
  readonly online: boolean;
  readonly experiencePassedUp: number;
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
}

export type Profile = IncomingOf<"Allegiance">["allegiance"];

export const ONLINE = 0x1;

function memberOf(member: Profile["members"][number]): AllegianceMember {
  const { id, name, level = 0, rank, flags, experiencePassedUp } = member;
  return { id, name, level, rank, online: (flags & ONLINE) !== 0, experiencePassedUp };
}

export function seenBy(id: number, profile: Profile): Allegiance | undefined {
  const { name, members, totalMembers, totalVassals } = profile;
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

// A server says who has joined or left a fellowship in data alone, and the client words it.

import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { ACE_SAYS } from "../../../protocol/messages/wording/ace-wording.ts";
import type { Incoming, IncomingOf } from "../../incoming.ts";

interface Roll {
  readonly name: string;
  readonly members: readonly { readonly id: number; readonly name: string }[];
}

function missingFrom(roll: Roll, other: Roll): string[] {
  return roll.members
    .filter(({ id }) => !other.members.some((member) => member.id === id))
    .map(({ name }) => name);
}

/** The lines for what one message did to the player's fellowship. */
export function fellowshipLines(
  cause: Incoming["type"],
  before: Roll | undefined,
  after: Roll | undefined,
): string[] {
  const went = cause === "FellowDismissed" ? "been dismissed from" : "left";
  if (before && after) {
    return [
      ...missingFrom(after, before).map((name) => `${name} has joined the fellowship.`),
      ...missingFrom(before, after).map((name) => `${name} has ${went} the fellowship.`),
    ];
  }
  if (after) {
    return [
      `You have ${after.members.length > 1 ? "joined" : "formed"} the fellowship ${after.name}.`,
    ];
  }
  if (!before) return [];
  return cause === "FellowLeft" || cause === "FellowDismissed"
    ? [`You have ${went} the fellowship ${before.name}.`]
    : [`The fellowship ${before.name} has been disbanded.`];
}

/** ACE words a dismissal too. */
export function isFellowshipEcho({ chatType, text }: IncomingOf<"SystemChat">): boolean {
  return chatType === ChatType.fellowship && ACE_SAYS.dismissal.test(text);
}

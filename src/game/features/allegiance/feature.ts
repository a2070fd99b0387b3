import type { Seconds } from "../../../geometry/scalar.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { type ContextOf, feature } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import { options } from "../options/feature.ts";
import { breakWith, refresh, swear, watch } from "./commands.ts";
import { slash } from "./slash.ts";
import {
  type Allegiance,
  type AllegianceMember,
  Allegiances,
  ONLINE,
  type Profile,
  seenBy,
} from "./state.ts";

const WATCH_INTERVAL: Seconds = 3;

const needs = [options];
export type Context = ContextOf<typeof needs, { allegiance: Allegiances }>;

export const allegiance = feature({
  name: "allegiance",
  needs,
  state: () => new Allegiances(),
  hears: {
    Allegiance: (game, message) => adopt(game, message.allegiance),
    AllegianceMemberOnline: notePresence,
    AllegianceOfMember({ tell }, { playerId, allegiance }) {
      const theirs = seenBy(playerId, allegiance);
      tell(theirs ? describe(theirs) : "They have no allegiance.", ChatType.allegiance);
    },
  },
  advance: askIfDue,
  commands: { watch, refresh, swear, breakWith },
  slash,
  helpTopic: "allegiance",
});

function adopt({ allegiance, playerId }: Context, profile: Profile): void {
  allegiance.profile = profile;
  allegiance.current = seenBy(playerId, profile);
}

function notePresence(
  game: Context,
  { playerId, online }: IncomingOf<"AllegianceMemberOnline">,
): void {
  const { profile } = game.allegiance;
  const member = profile?.members.find(({ id }) => id === playerId);
  if (!profile || !member) return;
  member.flags = online ? member.flags | ONLINE : member.flags & ~ONLINE;
  adopt(game, profile);
  game.tell(`${member.name} has logged ${online ? "in" : "out"}.`, ChatType.allegiance);
}

function askIfDue({ allegiance, player, now, session, outbox }: Context): void {
  const monarchId = player?.object.weenie.monarchId ?? 0;
  const isDue =
    allegiance.watchers > 0 && now >= allegiance.askAt && session.stage.kind === "playing";
  if (monarchId === allegiance.askedUnder && !isDue) return;
  allegiance.askAt = now + WATCH_INTERVAL;
  allegiance.askedUnder = monarchId;
  outbox.queue({ type: "WatchAllegiance", on: true });
}

function describe({ self, monarch, patron, vassals }: Allegiance): string {
  const named = ({ name, online }: AllegianceMember): string =>
    online ? `${name} (online)` : name;
  return [
    `${named(self)}, of rank ${self.rank}, follows ${monarch.name}.`,
    `Patron: ${patron ? named(patron) : "none"}.`,
    `Vassals: ${vassals.map(named).join(", ") || "none"}.`,
  ].join("\n");
}

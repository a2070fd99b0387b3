import { ChatType } from "../../../../protocol/messages/constants/chat.ts";
import { ChannelId } from "../../../../protocol/messages/constants/social.ts";
import type { ActionOf } from "../../../../protocol/messages/message.ts";
import type { Player } from "../../realm/player.ts";
import type { Realm } from "../../realm/realm.ts";
import { Code } from "../codes.ts";
import { followersOf, monarchOf, patronOf, vassalsOf } from "./lineage.ts";
import { heeds } from "./squelches.ts";

/** Undefined for a channel that this server lacks. */
function membersOf(
  realm: Realm,
  player: Player,
  channel: number,
): readonly { id: number }[] | undefined {
  if (channel === ChannelId.fellowship) return player.fellowship?.members ?? [];
  const { character } = player;
  const patron = patronOf(realm, character);
  const monarch = monarchOf(realm, character);
  switch (channel) {
    case ChannelId.vassals:
      return vassalsOf(realm, character);
    case ChannelId.patron:
      return patron ? [patron] : [];
    case ChannelId.monarch:
      return patron ? [monarch] : [];
    case ChannelId.covassals:
      return patron ? [patron, ...vassalsOf(realm, patron)] : [];
    case ChannelId.allegianceBroadcast:
      return monarch === character ? followersOf(realm, monarch) : [];
    default:
      return undefined;
  }
}

/** The speaker hears the line back, with no sender. */
export function talkOnChannel(
  realm: Realm,
  player: Player,
  action: ActionOf<"TalkOnChannel">,
): void {
  const { channel, text } = action;
  const chatType = channel === ChannelId.fellowship ? ChatType.fellowship : ChatType.allegiance;
  const members = membersOf(realm, player, channel);
  if (!members) {
    player.inform("The practice server has no such channel.");
  } else if (members.length === 0) {
    player.sendCode(channel === ChannelId.fellowship ? Code.noFellowship : Code.noAllegiance);
  } else {
    for (const listener of members.map(({ id }) => realm.playerWithId(id))) {
      if (!listener || listener === player || !heeds(realm, listener, player, chatType)) continue;
      listener.sendEvent({ type: "HearChannel", channel, sender: player.name, text });
    }
    player.sendEvent({ type: "HearChannel", channel, sender: "", text });
  }
}

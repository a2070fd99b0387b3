import type { StaffChannel } from "../../../game/features/chat/channels.ts";
import { type Channel, ROOMS } from "../../../game/text/channels.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { ChannelId } from "../../../protocol/messages/constants/social.ts";
import { keyOf, options } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";

export class ChannelsCalls extends Calls {
  /** The rooms that the character can speak in now, such as "general". */
  get joined(): Channel[] {
    const game = this.gameIfAny;
    if (!game) return [];
    return game.chat.rooms.filter((room) => {
      const option = ROOMS[room];
      return !option || game.options.isOn(option);
    });
  }

  /** A room or, for a server's staff, one of theirs. */
  join(channel: Channel): void {
    this.game.chat.listen(channel, true);
  }

  leave(channel: Channel): void {
    this.game.chat.listen(channel, false);
  }

  /** The staff channels open to the character, as the server names them. Rejects for a player. */
  async list(options: Cancellable = {}): Promise<string[]> {
    return this.game.chat.staffChannels(this.limit(options));
  }

  /** Who is on a staff channel. Rejects if it is closed to the character. */
  async listeners(channel: StaffChannel, options: Cancellable = {}): Promise<string[]> {
    return this.game.chat.listeners(channel, this.limit(options));
  }
}

const channel = keyOf({ ...ROOMS, ...ChannelId });

export const channels = feature({
  calls: ChannelsCalls,
  group: "channels",
  checks: {
    join: { channel },
    leave: { channel },
    list: { options },
    listeners: { channel: keyOf(ChannelId), options },
  },
});

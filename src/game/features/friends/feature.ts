import { FriendChange } from "../../../protocol/messages/constants/social.ts";
import { type ContextOf, feature } from "../../feature.ts";
import { add, clear, filter, remove, squelch } from "./commands.ts";
import { slash } from "./slash.ts";
import { Friends } from "./state.ts";

export type Context = ContextOf<[], { friends: Friends }>;

/** Whom the player wants to keep up with, and whom not to hear. The server does the silencing. */
export const friends = feature({
  name: "friends",
  state: () => new Friends(),
  hears: {
    Friends({ friends }, { friends: listed, change }) {
      const named = listed.map(({ id, name, online, appearsOffline }) => ({
        id,
        name,
        online: online && !appearsOffline,
      }));
      const others = friends.all.filter(({ id }) => !named.some((friend) => friend.id === id));
      const kept = change === FriendChange.wholeList ? [] : others;
      const added = change === FriendChange.removed ? [] : named;
      friends.all = [...kept, ...added].sort((a, b) => a.name.localeCompare(b.name));
    },
    Squelches({ friends }, { characters, everyone }) {
      const entries = [...characters];
      friends.squelched = entries.map(([id, { name, wholeAccount }]) => ({
        id,
        name,
        wholeAccount,
      }));
      friends.squelchedTypes = new Map(
        entries.map(([id, { chatTypes }]) => [id, chatTypes[0] ?? 0]),
      );
      friends.filteredTypes = everyone.chatTypes[0] ?? 0;
    },
  },
  commands: { add, remove, clear, squelch, filter },
  slash,
});

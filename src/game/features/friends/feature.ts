import { FriendChange } from "../../../protocol/messages/constants/social.ts";
import { type ContextOf, feature } from "../../feature.ts";
import { add, clear, filter, remove, squelch } from "./commands.ts";
import { kindsIn, LINE_KINDS } from "./kinds.ts";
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
    Squelches({ friends }, { accounts, characters, everyone }) {
      const entries = [...characters];
      // ACE lists an account among the characters, by the one that it was squelched through.
      const unlisted = [...accounts].filter(([, id]) => !characters.has(id));
      friends.squelched = [
        ...entries.map(([id, { name, wholeAccount, chatTypes }]) => ({
          id,
          name,
          wholeAccount,
          kinds: wholeAccount ? LINE_KINDS : kindsIn(chatTypes[0] ?? 0),
        })),
        ...unlisted.map(([name, id]) => ({ id, name, wholeAccount: true, kinds: LINE_KINDS })),
      ];
      friends.squelchedTypes = new Map(
        entries.map(([id, { chatTypes }]) => [id, chatTypes[0] ?? 0]),
      );
      friends.filteredTypes = everyone.chatTypes[0] ?? 0;
    },
  },
  commands: { add, remove, clear, squelch, filter },
  slash,
});

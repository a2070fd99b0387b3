import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { LINE_KINDS, SILENCEABLE } from "../../../game/features/friends/kinds.ts";
import type { Squelched } from "../../../game/features/friends/state.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { LongList } from "../../kit/long-list.tsx";
import { Check, Empty, NameForm } from "../../kit/parts.tsx";
import { useSearch } from "../../kit/search.tsx";
import { PEOPLE_GLYPH, Presence, Switch } from "../company/parts.tsx";

function Remove({ label, act }: { label: string; act(): Promise<void> }): ComponentChild {
  const attempt = useAttempt();
  return (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      data-tip={label}
      onClick={() => attempt(act)}
    >
      <Glyph of="close" />
    </button>
  );
}

export function FriendsTab(): ComponentChild {
  const { friends } = useGame("friends");
  const attempt = useAttempt();
  const all = friends.all.toSorted(
    (a, b) => Number(b.online) - Number(a.online) || a.name.localeCompare(b.name),
  );
  const found = useSearch(all, { label: "Find a friend", textOf: ({ name }) => name });
  return (
    <>
      {all.length === 0 ? (
        <Empty glyph={PEOPLE_GLYPH}>Add friends by name, to see when they are playing.</Empty>
      ) : (
        <LongList label="Friends" {...found} keyOf={({ id }) => id}>
          {({ name, online }) => (
            <>
              <span class="grow one-line">{name}</span>
              <Presence isOnline={online} />
              <Remove label={`Remove ${name}`} act={() => friends.remove(name)} />
            </>
          )}
        </LongList>
      )}
      <Switch name="appearOffline">Appear to be away</Switch>
      <NameForm
        label="A friend's name"
        verb="Add"
        submit={(name) => attempt(() => friends.add(name))}
      />
    </>
  );
}

function extentOf({ wholeAccount, kinds }: Omit<Squelched, "name">): string {
  if (wholeAccount) return "whole account";
  return kinds.length < LINE_KINDS.length ? kinds.map((kind) => SILENCEABLE[kind]).join(", ") : "";
}

export function SquelchTab(): ComponentChild {
  const { friends } = useGame("friends");
  const attempt = useAttempt();
  const [wholeAccount, setWholeAccount] = useState(false);
  const found = useSearch(friends.squelched, { label: "Find a name", textOf: ({ name }) => name });
  return (
    <>
      {friends.squelched.length === 0 ? (
        <Empty>You hear everyone.</Empty>
      ) : (
        <LongList label="Squelched" {...found} keyOf={({ id, name }) => `${id} ${name}`}>
          {({ name, ...extent }) => (
            <>
              <span class="grow one-line">{name}</span>
              <span class="aside one-line">{extentOf(extent)}</span>
              <Remove label={`Hear ${name} again`} act={() => friends.squelch(name, false)} />
            </>
          )}
        </LongList>
      )}
      <NameForm
        label="A name to silence"
        verb="Squelch"
        submit={(name) => attempt(() => friends.squelch(name, true, { wholeAccount }))}
      />
      <Check isOn={wholeAccount} onChange={setWholeAccount}>
        With all their other characters
      </Check>
      <fieldset class="silences">
        <legend class="divider">Silence, from anyone</legend>
        {LINE_KINDS.map((kind) => (
          <Check
            key={kind}
            isOn={friends.isFiltered(ChatType[kind])}
            onChange={(isOn) => attempt(() => friends.filter(ChatType[kind], isOn))}
          >
            {SILENCEABLE[kind]}
          </Check>
        ))}
      </fieldset>
    </>
  );
}

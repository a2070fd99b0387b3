import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { Check, Empty, NameForm } from "../../kit/parts.tsx";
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
  const all = friends.all.toSorted((a, b) => Number(b.online) - Number(a.online));
  return (
    <>
      {all.length === 0 ? (
        <Empty glyph={PEOPLE_GLYPH}>Add friends by name, to see when they are playing.</Empty>
      ) : (
        <ul class="list grow" aria-label="Friends">
          {all.map(({ id, name, online }) => (
            <li key={id}>
              <span class="grow one-line">{name}</span>
              <Presence isOnline={online} />
              <Remove label={`Remove ${name}`} act={() => friends.remove(name)} />
            </li>
          ))}
        </ul>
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

/** The kinds of line that a server will hold back. */
const FILTERS = {
  Speech: ChatType.speech,
  Tells: ChatType.tell,
  Emotes: ChatType.emote,
  Combat: ChatType.combat,
  "Your blows": ChatType.combatSelf,
  "Enemy blows": ChatType.combatEnemy,
  Magic: ChatType.magic,
  "Spell words": ChatType.spellcasting,
  Recalls: ChatType.recall,
  Allegiance: ChatType.allegiance,
  Fellowship: ChatType.fellowship,
  Appraisals: ChatType.appraisal,
  Crafts: ChatType.craft,
  Salvaging: ChatType.salvaging,
};

export function SquelchTab(): ComponentChild {
  const { friends } = useGame("friends");
  const attempt = useAttempt();
  const [wholeAccount, setWholeAccount] = useState(false);
  return (
    <>
      {friends.squelched.length === 0 ? (
        <Empty>You hear everyone.</Empty>
      ) : (
        <ul class="list grow" aria-label="Squelched">
          {friends.squelched.map(({ id, name, wholeAccount }) => (
            <li key={id}>
              <span class="grow one-line">{name}</span>
              {wholeAccount && <span class="aside">whole account</span>}
              <Remove label={`Hear ${name} again`} act={() => friends.squelch(name, false)} />
            </li>
          ))}
        </ul>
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
        {Object.entries(FILTERS).map(([label, type]) => (
          <Check
            key={label}
            isOn={friends.isFiltered(type)}
            onChange={(isOn) => attempt(() => friends.filter(type, isOn))}
          >
            {label}
          </Check>
        ))}
      </fieldset>
    </>
  );
}

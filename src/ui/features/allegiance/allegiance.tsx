import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import type { Allegiance, AllegianceMember } from "../../../game/features/allegiance/state.ts";
import { isIndoors } from "../../../geometry/cell-id.ts";
import { formatMapCoordinates } from "../../../geometry/locations.ts";
import { positionAt } from "../../../geometry/position.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Figures } from "../../kit/figures.tsx";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { Empty, grouped } from "../../kit/parts.tsx";
import { Nearby, Presence, Switch } from "../company/parts.tsx";

function rankOf({ rank, title }: AllegianceMember): string {
  return title ? `${rank} (${title})` : String(rank);
}

function noteOnVassal({ loyalty, passesExperience, experiencePassedUp }: AllegianceMember): string {
  const passing = passesExperience
    ? `has passed up ${grouped(experiencePassedUp)} xp`
    : "passes nothing up until you reach their level";
  return `, Loyalty ${loyalty}, ${passing}`;
}

function Member(props: {
  member: AllegianceMember;
  note?: string;
  isTied: boolean;
}): ComponentChild {
  const attempt = useAttempt();
  const { id, name, level, online, pendingExperience } = props.member;
  return (
    <li>
      <p class="grow">
        {name} <Presence isOnline={online} />
        <span class="aside beneath">
          Level {level}, rank {rankOf(props.member)}
          {props.note}
          {pendingExperience > 0 && `, ${grouped(pendingExperience)} xp waiting`}
        </span>
      </p>
      {props.isTied && (
        <GuardedButton
          verb="Break"
          question={`Break your tie with ${name}?`}
          onConfirm={() => attempt(({ allegiance }) => allegiance.breakWith(id))}
        />
      )}
    </li>
  );
}

function Tree({ current }: { readonly current: Allegiance }): ComponentChild {
  const { name, monarch, patron, self, vassals, totalMembers, totalFollowers } = current;
  const home = current.hometown && positionAt(current.hometown);
  const where = home && (isIndoors(home.cell) ? "Indoors" : formatMapCoordinates(home));
  const passedUp = self.passesExperience
    ? grouped(self.experiencePassedUp)
    : "None: you outlevel your patron";
  const noteOnPatron = `, Leadership ${patron?.leadership}`;
  return (
    <>
      <h3>{name || `The allegiance of ${monarch.name}`}</h3>
      <Figures
        rows={[
          ["Members", grouped(totalMembers)],
          ["Your rank", rankOf(self)],
          ["Your followers", grouped(totalFollowers)],
          ...(patron ? [["Experience passed up", passedUp] as const] : []),
          ...(where ? [["Hometown", where] as const] : []),
        ]}
      />
      <ul class="list people" aria-label="Members">
        <li class="divider">{patron?.id === monarch.id ? "Monarch and patron" : "Monarch"}</li>
        <Member
          member={monarch}
          note={patron?.id === monarch.id ? noteOnPatron : ""}
          isTied={patron?.id === monarch.id}
        />
        {patron && patron.id !== monarch.id && (
          <>
            <li class="divider">Patron</li>
            <Member member={patron} note={noteOnPatron} isTied />
          </>
        )}
        {vassals.length > 0 && <li class="divider">Vassals</li>}
        {vassals.map((vassal) => (
          <Member key={vassal.id} member={vassal} note={noteOnVassal(vassal)} isTied />
        ))}
      </ul>
    </>
  );
}

export function AllegianceTab(): ComponentChild {
  const { allegiance } = useGame("allegiance");
  const { current } = allegiance;
  useEffect(() => allegiance.watch(), [allegiance]);
  return (
    <>
      {current ? (
        <Tree current={current} />
      ) : (
        <Empty glyph="swords">
          You are sworn to nobody. A patron gains experience as you do, and costs you none.
        </Empty>
      )}
      {!current?.patron && (
        <Nearby
          verb="Swear to"
          isEligible={(id) => !current?.vassals.some((vassal) => vassal.id === id)}
          act={(id) => allegiance.swear(id)}
        />
      )}
      {current && <span class="grow" />}
      <Switch name="ignoreAllegianceRequests">Refuse all oaths</Switch>
      <Switch name="allegianceLogins">Tell me when members come and go</Switch>
    </>
  );
}

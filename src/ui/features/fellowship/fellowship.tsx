import type { ComponentChild } from "preact";
import { capitalised } from "../../../common/text.ts";
import type { Fellow, Fellowship } from "../../../game/features/fellowship/state.ts";
import { VITAL_NAMES } from "../../../game/trait-formulas.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { Meter } from "../../kit/meter.tsx";
import { Check, Empty, NameForm } from "../../kit/parts.tsx";
import { Nearby, PEOPLE_GLYPH, Switch } from "../company/parts.tsx";

function Member({ fellow, leaderId }: { fellow: Fellow; leaderId: number }): ComponentChild {
  const { fellowship, selection, playerId } = useGame();
  const attempt = useAttempt();
  const { id, name, level, current, maximum } = fellow;
  const canCommand = leaderId === playerId && id !== playerId;
  return (
    <li class="comrade">
      <div class="row">
        <button type="button" class="quiet one-line name" onClick={() => selection.select(id)}>
          {name}
        </button>
        <span class="aside grow">
          level {level}
          {id === leaderId && ", leader"}
        </span>
        {canCommand && (
          <>
            <button
              type="button"
              aria-label={`Promote ${name}`}
              onClick={() => attempt(() => fellowship.promote(id))}
            >
              Promote
            </button>
            <button
              type="button"
              aria-label={`Dismiss ${name}`}
              onClick={() => attempt(() => fellowship.dismiss(id))}
            >
              Dismiss
            </button>
          </>
        )}
      </div>
      <div class="row">
        {VITAL_NAMES.map((vital) => (
          <Meter
            key={vital}
            label={capitalised(vital)}
            tone={vital}
            value={current[vital]}
            max={maximum[vital]}
            text={String(current[vital])}
          />
        ))}
      </div>
    </li>
  );
}

function describeShares({ sharesExperience, sharesEvenly }: Fellowship): string {
  if (!sharesExperience) return "Each keeps their own experience.";
  return sharesEvenly ? "Experience is shared evenly." : "Experience is shared by level.";
}

function describeLooting({ sharesLoot }: Fellowship): string {
  if (sharesLoot === undefined) return "";
  return sharesLoot ? "Loot is shared." : "Each loots their own kills.";
}

function Roll({ current }: { readonly current: Fellowship }): ComponentChild {
  const { fellowship, playerId } = useGame();
  const attempt = useAttempt();
  const { name, members, leaderId, open, locked } = current;
  const isLeader = leaderId === playerId;
  return (
    <>
      <h3>{name}</h3>
      <p class="aside">
        {describeShares(current)} {describeLooting(current)}{" "}
        {locked && "It is locked, and nobody new can join."}
      </p>
      <ul class="list people" aria-label="Fellows">
        {members.map((fellow) => (
          <Member key={fellow.id} fellow={fellow} leaderId={leaderId} />
        ))}
      </ul>
      {(isLeader || open) && (
        <Nearby
          verb="Recruit"
          isEligible={(id) => !fellowship.has(id)}
          act={(id) => fellowship.recruit(id)}
        />
      )}
      <span class="grow" />
      <Check
        isOn={open}
        disabled={!isLeader}
        onChange={(on) => attempt(() => fellowship.setOpen(on))}
      >
        Anyone in it may recruit
      </Check>
      <Switch name="shareLoot">Share loot</Switch>
      <div class="row ends">
        {isLeader && (
          <GuardedButton
            verb="Disband"
            question={`Disband ${name}?`}
            onConfirm={() => attempt(() => fellowship.disband())}
          />
        )}
        <button type="button" onClick={() => attempt(() => fellowship.leave())}>
          Leave
        </button>
      </div>
    </>
  );
}

export function FellowshipTab(): ComponentChild {
  const { fellowship } = useGame("fellowship");
  const attempt = useAttempt();
  if (fellowship.current) return <Roll current={fellowship.current} />;
  return (
    <>
      <Empty glyph={PEOPLE_GLYPH}>
        You are in no fellowship. Fellows see each other's health, and share what they earn.
      </Empty>
      <Switch name="shareExperience">Share experience</Switch>
      <Switch name="shareLoot">Share loot</Switch>
      <Switch name="acceptFellowships">Join when asked, without a question</Switch>
      <Switch name="ignoreFellowshipRequests">Refuse all invitations</Switch>
      <NameForm
        label="Name of a new fellowship"
        verb="Form it"
        submit={(name) => attempt(() => fellowship.create(name))}
      />
    </>
  );
}

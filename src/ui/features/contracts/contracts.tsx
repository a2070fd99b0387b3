import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import {
  type Contract,
  contractsOf,
  loadTerms,
  statusOf,
} from "../../../game/features/contracts/terms.ts";
import type { Place } from "../../../geometry/position.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { Figures } from "../../kit/figures.tsx";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { useLoaded } from "../../kit/loading.ts";
import { Check, Empty } from "../../kit/parts.tsx";
import { chooseByArrows } from "../../kit/roving.ts";
import { useSearch } from "../../kit/search.tsx";
import { describePlace } from "../../places.ts";

const GROUPS = { inProgress: "In progress", available: "Available", done: "Done" };
const STAGES = Object.keys(GROUPS);

function useContracts(): Contract[] {
  const game = useGame("contracts", "seconds");
  const { records } = game.assets;
  const terms = useLoaded(() => loadTerms(records), [records]);
  return terms ? contractsOf(game, terms) : [];
}

/** Of those that are done, the first is the next to come round again. */
function byUrgency(a: Contract, b: Contract): number {
  const stages = STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage);
  return stages || a.secondsUntilRepeat - b.secondsUntilRepeat || 0;
}

function Particulars({ contract }: { readonly contract: Contract }): ComponentChild {
  const { contracts } = useGame("contracts");
  const attempt = useAttempt();
  const { id, name, description, giver, giverPlace, receiver, receiverPlace, area } = contract;
  const contact = (who: string, where?: Place): string =>
    [who, where && describePlace(where)].filter(Boolean).join(", ");
  const rows = [
    ["From", contact(giver, giverPlace)],
    ["Return to", receiver === giver ? "" : contact(receiver, receiverPlace)],
    ["Area", contact("", area)],
  ] as const;
  return (
    <section class="particulars contract" aria-label={name}>
      <div class="grow">
        <p class="lore">{description}</p>
        <Figures rows={rows.filter(([, value]) => value)} />
      </div>
      <div class="row">
        <Check isOn={contracts.trackedIds.includes(id)} onChange={(on) => contracts.track(id, on)}>
          Show on screen
        </Check>
        <span class="grow" />
        <GuardedButton
          verb="Abandon"
          question={`Abandon the contract for ${name}?`}
          onConfirm={() => attempt(() => contracts.abandon(id))}
        />
      </div>
    </section>
  );
}

export function ContractsTab(): ComponentChild {
  const all = useContracts();
  const { taken } = useGame("contracts").contracts;
  const { rows, search } = useSearch(all, {
    label: "Find a contract",
    textOf: ({ name, giver, description }) => `${name} ${giver} ${description}`,
  });
  const [chosenId, choose] = useState<number>();
  if (taken.length === 0) return <Empty>You have no contracts.</Empty>;
  const shown = rows.toSorted(byUrgency);
  const chosen = shown.find(({ id }) => id === chosenId) ?? shown.at(0);
  return (
    <>
      {search.box}
      <div
        class="list grow contracts"
        role="listbox"
        aria-label="Contracts"
        onKeyDown={chooseByArrows}
      >
        {shown.flatMap((each, index) => [
          each.stage !== shown[index - 1]?.stage && (
            <h4 key={each.stage} class="divider">
              {GROUPS[each.stage]}
            </h4>
          ),
          <button
            key={each.id}
            type="button"
            role="option"
            aria-selected={each === chosen}
            tabIndex={each === chosen ? 0 : -1}
            onClick={() => choose(each.id)}
          >
            <span class="grow">
              {each.name} <span class="aside beneath">{statusOf(each)}</span>
            </span>
          </button>,
        ])}
      </div>
      {chosen && <Particulars key={chosen.id} contract={chosen} />}
    </>
  );
}

function Tracked({ ids }: { readonly ids: readonly number[] }): ComponentChild {
  const { windows } = useInterface().page;
  return useContracts()
    .filter(({ id }) => ids.includes(id))
    .map((each) => (
      <button
        key={each.id}
        type="button"
        class="panel tracked"
        onClick={() => windows.show("character", "contracts")}
      >
        {each.name} <span class="aside beneath">{statusOf(each)}</span>
      </button>
    ));
}

export function TrackedContracts(): ComponentChild {
  const { trackedIds } = useGame("contracts").contracts;
  return trackedIds.length > 0 && <Tracked ids={trackedIds} />;
}

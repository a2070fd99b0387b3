import type { ComponentChild } from "preact";
import {
  type Contract,
  contractsOf,
  loadTerms,
  statusOf,
} from "../../../game/features/contracts/journal.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { useLoaded } from "../../kit/loading.ts";
import { Empty } from "../../kit/parts.tsx";

function Entry({ contract }: { readonly contract: Contract }): ComponentChild {
  const attempt = useAttempt();
  const { id, name, description, giver, receiver, stage } = contract;
  const contact = stage === "inProgress" ? receiver : giver;
  return (
    <li>
      <div class="grow">
        <strong>{name}</strong>
        <p>{statusOf(contract)}</p>
        <p class="aside">{description}</p>
        {contact && <p class="aside">Contact: {contact}</p>}
      </div>
      <GuardedButton
        verb="Abandon"
        question={`Abandon the contract for ${name}?`}
        onConfirm={() => attempt(({ contracts }) => contracts.abandon(id))}
      />
    </li>
  );
}

export function ContractsTab(): ComponentChild {
  const game = useGame("contracts", "seconds");
  const { records } = game.assets;
  const terms = useLoaded(() => loadTerms(records), [records]);
  if (game.contracts.taken.length === 0) return <Empty>You have no contracts.</Empty>;
  return (
    <ul class="list grow contracts" aria-label="Contracts">
      {terms && contractsOf(game, terms).map((each) => <Entry key={each.id} contract={each} />)}
    </ul>
  );
}

import { type ContextOf, feature } from "../../feature.ts";
import { command } from "../../slash/command.ts";
import { type Cancellable, GameError } from "../../waiting.ts";
import { type Contracts, progressOf } from "./state.ts";
import { type Contract, contractsOf, loadTerms, statusOf } from "./terms.ts";

declare module "../../events.ts" {
  interface GameEvents {
    /** A contract has been taken or dropped, or has moved on. */
    contract: { readonly id: number; readonly removed: boolean };
  }
}

export type Context = ContextOf<[], { contracts: Contracts }>;

/** The quests that the server tracks for the character. */
export const contracts = feature({
  name: "contracts",
  state: (): Contracts => ({ taken: [], trackedIds: [] }),
  hears: {
    Contracts({ contracts, now }, message) {
      contracts.taken = [...message.contracts.values()].map((each) => progressOf(each, now));
    },
    Contract(game, { contract, remove, show }) {
      const { contracts, events, now } = game;
      const others = contracts.taken.filter(({ id }) => id !== contract.id);
      contracts.taken = remove ? others : [...others, progressOf(contract, now)];
      if (show || remove) track(game, contract.id, !remove);
      events.post("contract", { id: contract.id, removed: remove });
    },
  },
  commands: { list, abandon, track },
  slash: [command<Context>("contracts", "list your contracts", (_, game) => tellAll(game))],
});

async function list(game: Context): Promise<Contract[]> {
  return contractsOf(game, await loadTerms(game.assets.records));
}

function track({ contracts }: Context, id: number, isOn: boolean): void {
  const others = contracts.trackedIds.filter((other) => other !== id);
  contracts.trackedIds = isOn ? [...others, id] : others;
}

async function abandon(game: Context, id: number, { signal }: Cancellable = {}): Promise<void> {
  const isGone = (): boolean => !game.contracts.taken.some((each) => each.id === id);
  if (isGone()) throw new GameError("You have no such contract.", { reason: "gone" });
  const action = { type: "AbandonContract", contractId: id } as const;
  await game.requests.askAtOnce({ purpose: "abandon the contract", action, signal }, isGone);
}

async function tellAll(game: Context): Promise<void> {
  const lines = (await list(game)).map((each) => `${each.name}: ${statusOf(each)}.`);
  game.tell(lines.join("\n") || "You have no contracts.");
}

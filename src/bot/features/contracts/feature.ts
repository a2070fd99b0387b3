import type { Contract } from "../../../game/features/contracts/journal.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export class ContractsCalls extends Calls {
  /** By name. */
  async list(): Promise<Contract[]> {
    return this.game.contracts.list();
  }

  async abandon(contract: Identified, options: Cancellable = {}): Promise<void> {
    await this.game.contracts.abandon(contract.id, this.limit(options));
  }
}

export const contracts = feature({
  calls: ContractsCalls,
  group: "contracts",
  checks: { list: {}, abandon: { contract: thing, options } },
});

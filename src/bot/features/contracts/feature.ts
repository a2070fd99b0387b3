// For its events, which the package's type declarations would otherwise leave out.
import "../../../game/features/contracts/feature.ts";
import type { Contract } from "../../../game/features/contracts/terms.ts";
import type { Cancellable } from "../../../game/waiting.ts";
import { options, thing } from "../../calls/arguments.ts";
import { Calls, feature } from "../../feature.ts";
import type { Identified } from "../../views.ts";

export type { Contract };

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
  events: ["contract"],
});

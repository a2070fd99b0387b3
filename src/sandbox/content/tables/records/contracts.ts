import {
  CONTRACT_TABLE_ID,
  type ContractTable,
} from "../../../../dat/records/tables/contract-table.ts";
import { position } from "../../../../geometry/position.ts";
import type { RecordSet } from "../../record-set.ts";

/** Nobody in the sandbox gives these out. On ACE an admin can, with `@contract bestow`. */
export const CONTRACTS = [
  {
    id: 1,
    name: "Wolves at the Gate",
    description: "Drive the wolves from the meadows.",
    giver: "Town Greeter",
  },
  {
    id: 2,
    name: "The Barrow King",
    description: "Put the king to rest, deep in his barrow.",
    giver: "Portal Warden",
  },
];

export function addContracts(records: RecordSet): void {
  const questFlags = {
    stamped: "",
    started: "",
    finished: "",
    progress: "",
    timer: "",
    repeatTime: "",
  };
  const nowhere = { giverPosition: position(), receiverPosition: position(), area: position() };
  const contracts: ContractTable["contracts"] = new Map(
    CONTRACTS.map((each) => [
      each.id,
      {
        ...each,
        ...nowhere,
        version: 0,
        progressDescription: "",
        receiver: each.giver,
        questFlags,
      },
    ]),
  );
  records.add("ContractTable", { buckets: 32, contracts }, CONTRACT_TABLE_ID);
}

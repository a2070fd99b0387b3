import {
  CONTRACT_TABLE_ID,
  type ContractTable,
} from "../../../../dat/records/tables/contract-table.ts";
import { position } from "../../../../geometry/position.ts";
import { spots } from "../../places.ts";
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
  // Its id and flags are those of a real kill task, which an ACE with real content can play through.
  {
    id: 304,
    name: "Lights over the Marsh",
    description: "Put out three wisps, and report it.",
    progressDescription: "%d/3 Wisps",
    giver: "Town Greeter",
    giverPosition: spots.greeter,
    area: spots.wilderness,
    flags: {
      progress: "KillTaskRynthidWisps0813",
      repeatTime: "KillTaskRynthidWispsCompleted0813",
    },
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
  const contracts: ContractTable["contracts"] = new Map(
    CONTRACTS.map(({ flags, ...each }) => [
      each.id,
      {
        ...each,
        giverPosition: each.giverPosition ?? position(),
        receiverPosition: each.giverPosition ?? position(),
        area: each.area ?? position(),
        version: 0,
        progressDescription: each.progressDescription ?? "",
        receiver: each.giver,
        questFlags: { ...questFlags, ...flags },
      },
    ]),
  );
  records.add("ContractTable", { buckets: 32, contracts }, CONTRACT_TABLE_ID);
}

// The server sends a contract's number and stage. Its words are in the DAT files.
import {
  CONTRACT_TABLE_ID,
  type ContractTable,
} from "../../../dat/records/tables/contract-table.ts";
import { type Place, type Position, placeOf } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Records } from "../../assets.ts";
import type { Context } from "./feature.ts";
import type { Progress } from "./state.ts";

export interface Contract {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  /** Who starts it, and who takes it back. Either may be empty. */
  readonly giver: string;
  readonly receiver: string;
  /** Where they stand, and where the work is, if the files say. */
  readonly giverPlace: Place | undefined;
  readonly receiverPlace: Place | undefined;
  readonly area: Place | undefined;
  readonly stage: "available" | "inProgress" | "done";
  /** Of kills or the like, for one that counts them. */
  readonly count: number;
  /** The count in the contract's own words, such as "3/10 Wolves". Empty if it has none. */
  readonly progress: string;
  /** Zero unless it is in progress with a timer running. */
  readonly secondsLeft: Seconds;
  /** Zero unless it is done, and Infinity if it cannot be repeated. */
  readonly secondsUntilRepeat: Seconds;
}

export type Terms = ContractTable["contracts"];

const AVAILABLE = 1;
const DONE = 3;
/** Later stages are this and a count. */
const COUNTING = 4;

export async function loadTerms(records: Records): Promise<Terms> {
  return (await records.find("ContractTable", CONTRACT_TABLE_ID))?.contracts ?? new Map();
}

/** A server says nothing when the wait for a repeat is over. */
function stageOf({ stage, repeatsAt }: Progress, now: Seconds): Contract["stage"] {
  if (stage === DONE) return now < repeatsAt ? "done" : "available";
  return stage === AVAILABLE ? "available" : "inProgress";
}

function placeIfAny(position: Position | undefined): Place | undefined {
  return position?.cell ? placeOf(position) : undefined;
}

/** The files' words are a format for C's printf. */
function worded(format: string, count: number): string {
  return format.replace(/%[diu%]/g, (mark) => (mark === "%%" ? "%" : String(count))).trim();
}

/** By name. */
export function contractsOf({ contracts, now }: Context, terms: Terms): Contract[] {
  const all = contracts.taken.map((progress): Contract => {
    const { id, timerEndsAt, repeatsAt } = progress;
    const {
      name = `Contract ${id}`,
      description = "",
      giver = "",
      receiver = "",
      progressDescription = "",
      giverPosition,
      receiverPosition,
      area,
    } = terms.get(id) ?? {};
    const stage = stageOf(progress, now);
    const count = Math.max(0, progress.stage - COUNTING);
    return {
      id,
      name,
      description,
      giver,
      receiver,
      giverPlace: placeIfAny(giverPosition),
      receiverPlace: placeIfAny(receiverPosition),
      area: placeIfAny(area),
      stage,
      count,
      // ACE gives no count until the first kill.
      progress: stage === "inProgress" ? worded(progressDescription, count) : "",
      secondsLeft: stage === "inProgress" ? Math.max(0, timerEndsAt - now) : 0,
      secondsUntilRepeat: stage === "done" ? repeatsAt - now : 0,
    };
  });
  return all.sort((a, b) => a.name.localeCompare(b.name));
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Such as "in 20 hours". */
function inTime(seconds: Seconds): string {
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat("en").format(Math.ceil(seconds / length), unit);
}

export function statusOf(contract: Contract): string {
  const { stage, count, progress, secondsLeft, secondsUntilRepeat } = contract;
  if (stage === "available") return "Available";
  if (stage === "done") {
    return secondsUntilRepeat < Infinity
      ? `Done, and repeats ${inTime(secondsUntilRepeat)}`
      : "Done";
  }
  const parts = [
    progress || (count > 0 && `${count} so far`),
    secondsLeft > 0 && `timer ends ${inTime(secondsLeft)}`,
  ];
  return ["In progress", ...parts.filter(Boolean)].join(", ");
}

// Which of the carried items pay a price or a rent.
import { COIN_CLASS } from "../../../protocol/messages/constants/items.ts";
import { ItemType, ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import type { GameObject } from "../../objects/game-object.ts";
import { stackSizeOf } from "../../things.ts";
import type { Portion } from "../inventory/parts.ts";
import type { Payment } from "./state.ts";

/** How one line of a price or a rent would be met. */
export interface Settlement {
  readonly payment: Payment;
  /** In the order in which a server takes them: coins, and then notes from the smallest up. */
  readonly portions: readonly Portion[];
  /** How much would still be owed. */
  readonly short: number;
  /** The pyreals that would be lost, since a server gives no change for a trade note. */
  readonly excess: number;
}

export function owedOf({ required, paid }: Payment): number {
  return Math.max(0, required - paid);
}

/** Such as "30,000 Pyreals". */
export function amountOf({ name, pluralName }: Payment, count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? name : pluralName || `${name}s`}`;
}

/** Such as "30,000 Pyreals and 1 Writ of Refuge". */
export function listAmounts(amounts: readonly (readonly [Payment, number])[]): string {
  const named = amounts.filter(([, count]) => count > 0).map((each) => amountOf(...each));
  return new Intl.ListFormat("en-GB").format(named);
}

function valueEach({ weenie }: GameObject): number {
  return (weenie.value ?? 0) / stackSizeOf(weenie);
}

function countOf(stacks: readonly GameObject[]): number {
  return stacks.reduce((sum, { weenie }) => sum + stackSizeOf(weenie), 0);
}

/** As many as there are, up to `count`. The cheapest go first, and of those the smallest stack. */
function take(stacks: readonly GameObject[], count: number): Portion[] {
  const sorted = stacks.toSorted(
    (a, b) => valueEach(a) - valueEach(b) || stackSizeOf(a.weenie) - stackSizeOf(b.weenie),
  );
  let left = count;
  return sorted.flatMap((item) => {
    const amount = Math.min(left, stackSizeOf(item.weenie));
    left -= amount;
    return amount > 0 ? { item, amount } : [];
  });
}

interface Denomination {
  readonly worth: number;
  readonly stacks: readonly GameObject[];
  readonly count: number;
}

/** From the largest down. */
function denominationsOf(items: readonly GameObject[]): Denomination[] {
  const notes = items.filter((each) => each.weenie.itemType & ItemType.promissoryNote);
  const worths = [...new Set(notes.map(valueEach))].filter((worth) => worth > 0);
  return worths
    .sort((a, b) => b - a)
    .map((worth) => {
      const stacks = notes.filter((each) => valueEach(each) === worth);
      return { worth, stacks, count: countOf(stacks) };
    });
}

/** How many notes of each denomination, and what is then left for coins: negative if they overpay. */
interface Choice {
  readonly counts: readonly number[];
  readonly rest: number;
}

/**
 * The choice that loses least, if any covers the sum. Of each denomination it tries as many as
 * fit, one more, and one fewer, which lets smaller notes make up a sum that the larger cannot.
 */
function chooseNotes(
  notes: readonly Denomination[],
  owed: number,
  coins: number,
): Choice | undefined {
  if (owed <= coins) return { counts: [], rest: owed };
  const funds = notes.reduce((sum, { worth, count }) => sum + worth * count, coins);
  if (funds < owed) return undefined;
  const [{ worth, count }, ...smaller] = notes;
  const fitting = Math.min(count, Math.floor(owed / worth));
  let best: Choice | undefined;
  for (const used of [fitting, fitting - 1, fitting + 1]) {
    const others = used >= 0 && used <= count && chooseNotes(smaller, owed - used * worth, coins);
    if (!others || (best && best.rest >= others.rest)) continue;
    best = { counts: [used, ...others.counts], rest: others.rest };
    if (best.rest >= 0) break;
  }
  return best;
}

function settle(payment: Payment, items: readonly GameObject[]): Settlement {
  const owed = owedOf(payment);
  const alike = items.filter(({ weenie }) => weenie.classId === payment.classId);
  const notes = payment.classId === COIN_CLASS ? denominationsOf(items) : [];
  const { counts, rest } = chooseNotes(notes, owed, countOf(alike)) ?? {
    counts: notes.map(({ count }) => count),
    rest: notes.reduce((left, { worth, count }) => left - worth * count, owed),
  };
  const inNotes = counts.map((count, index) => take(notes[index].stacks, count));
  return {
    payment,
    portions: [take(alike, rest), ...inNotes.reverse()].flat(),
    short: Math.max(0, rest - countOf(alike)),
    excess: Math.max(0, -rest),
  };
}

/** Coins are spent if they are enough, and otherwise trade notes too. Nothing retained is. */
export function settlementsOf(
  payments: readonly Payment[],
  items: readonly GameObject[],
): Settlement[] {
  const spendable = items.filter(({ weenie }) => !(weenie.flags & ObjectFlag.retained));
  return payments.map((payment) => settle(payment, spendable));
}

/**
 * What to hand over. ACE takes all of each stack in turn until the sum is met, so every part but
 * the last must be split off first. It leaves the rest of the last, which saves a place in a pack.
 */
export function portionsToOffer({ portions }: Settlement): Portion[] {
  return portions.map((portion, index) =>
    index < portions.length - 1
      ? portion
      : { ...portion, amount: stackSizeOf(portion.item.weenie) },
  );
}

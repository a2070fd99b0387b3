// What is due and when. A server takes the house, and all in it, at the end of an unpaid period.
import type { Seconds } from "../../../geometry/scalar.ts";
import { ChatType } from "../../../protocol/messages/constants/chat.ts";
import type { Context } from "./feature.ts";
import { listAmounts, owedOf } from "./payment.ts";
import { DAY, type OwnHouse } from "./state.ts";

const HOUR: Seconds = 3600;

/** From here on, unpaid rent is a danger and no longer just a chore. */
export const WARNING_TIME: Seconds = 7 * DAY;
const REMINDERS: readonly Seconds[] = [WARNING_TIME, 3 * DAY, DAY, 6 * HOUR, HOUR];

export function isRentOwed({ isRentFree, rent }: OwnHouse): boolean {
  return !isRentFree && rent.some((payment) => owedOf(payment) > 0);
}

/** In the player's own time zone. */
export function formatDate(date: Seconds): string {
  return new Date(date * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
] as const;

/** Such as "in 6 days". It rounds down, so as never to promise time that there is not. */
export function timeUntil(seconds: Seconds): string {
  if (seconds < 60) return "now";
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ["minute", 60];
  return new Intl.RelativeTimeFormat("en").format(Math.floor(seconds / length), unit);
}

export function describeRent(house: OwnHouse, date: Seconds): string {
  const { kind, dueAt, rent } = house;
  if (house.isRentFree) return `Your ${kind} costs no rent for now.`;
  if (!isRentOwed(house)) {
    return `The rent is paid until ${formatDate(dueAt)}. The next can be paid only after that.`;
  }
  const owed = listAmounts(rent.map((payment) => [payment, owedOf(payment)]));
  return [
    `Rent of ${owed} is due ${timeUntil(dueAt - date)}, by ${formatDate(dueAt)}.`,
    `Pay it at your ${kind}'s covenant crystal, or you lose the ${kind} and all that is in it.`,
  ].join(" ");
}

/**
 * ACE tells only the buyer of a new period or an eviction, and only the payer of a payment. The
 * account's other characters would go on believing that the rent is paid.
 */
export function recheck({ housing: { own, checked }, now, session, outbox }: Context): void {
  if (!own || now - checked.at < HOUR || session.stage.kind !== "playing") return;
  checked.at = now;
  outbox.queue({ type: "QueryOwnHouse" });
}

/** Once in each stay while rent is owed, and again as the day comes nearer. */
export function remind(game: Context): void {
  const { own, reminded } = game.housing;
  if (!own || !isRentOwed(own)) return;
  const date = game.date();
  const stage = REMINDERS.filter((time) => own.dueAt - date <= time).length;
  if (own.dueAt === reminded.dueAt && stage <= reminded.stage) return;
  Object.assign(reminded, { dueAt: own.dueAt, stage });
  game.tell(describeRent(own, date), ChatType.system);
  game.events.post("rentDue", own);
}

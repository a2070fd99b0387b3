import { randomUUID } from "node:crypto";
import type { Guest } from "../../launch/offer.ts";

const NAMES = ["Aldith", "Brannoc", "Cerys", "Dunstan", "Elowen", "Fenwick", "Gwyn", "Halric"];

/** Characters' names hold no digits, so the number is spelt in names. */
function nameFor(number: number): string {
  const last = NAMES[number % NAMES.length];
  return number < NAMES.length ? last : `${nameFor(Math.floor(number / NAMES.length) - 1)} ${last}`;
}

/** Each number gives a different account and character. */
export function guest(number: number): Guest {
  return { account: `guest${number + 1}`, password: randomUUID(), character: nameFor(number) };
}

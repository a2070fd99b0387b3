import type { Guest } from "../../launch/offer.ts";
import type { Register } from "../../sandbox/server/lobby/accounts.ts";

const NAMES = ["Aldith", "Brannoc", "Cerys", "Dunstan", "Elowen", "Fenwick", "Gwyn", "Halric"];
/** A guest must find the same character at the next start, and only this machine can connect. */
const PASSWORD = "open-sesame";

/** Characters' names hold no digits, so the number is spelt in names. */
function nameFor(number: number): string {
  const last = NAMES[number % NAMES.length];
  return number < NAMES.length ? last : `${nameFor(Math.floor(number / NAMES.length) - 1)} ${last}`;
}

/** Each number gives a different account, with the character that it last played or a free name. */
export function guest(number: number, register?: Register): Guest {
  const account = `guest${number + 1}`;
  let free = number;
  while (register?.named(nameFor(free))) free += NAMES.length;
  const character = register?.lastPlayed(account)?.name ?? nameFor(free);
  return { account, password: PASSWORD, character };
}

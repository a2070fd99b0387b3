import type { Guest } from "../../launch/offer.ts";

const NAMES = ["Aldith", "Brannoc", "Cerys", "Dunstan", "Elowen", "Fenwick", "Gwyn", "Halric"];
/** A guest must find the same character at the next start, and only this machine can connect. */
const PASSWORD = "open-sesame";
/** Long enough for tabs that are opened together to be given different guests. */
const RESERVED_MS = 3000;

/** Characters' names hold no digits, so the number is spelt in names. */
function nameFor(number: number): string {
  const last = NAMES[number % NAMES.length];
  return number < NAMES.length ? last : `${nameFor(Math.floor(number / NAMES.length) - 1)} ${last}`;
}

/** Each number gives a different account and character. */
export function guest(number: number): Guest {
  return { account: `guest${number + 1}`, password: PASSWORD, character: nameFor(number) };
}

/** Gives the first guest who is free, so that a player with one tab always has the same one. */
export function usher(isConnected: (account: string) => boolean): () => Guest {
  const offeredAt: number[] = [];
  const isFree = (number: number): boolean =>
    !isConnected(guest(number).account) &&
    performance.now() - (offeredAt[number] ?? -Infinity) > RESERVED_MS;
  return () => {
    let number = 0;
    while (!isFree(number)) number++;
    offeredAt[number] = performance.now();
    return guest(number);
  };
}

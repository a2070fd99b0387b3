import type { Guest, Offer } from "../../launch/offer.ts";
import { ROUTES } from "../../launch/routes.ts";
import { type LocalProcess, post } from "./address.ts";

/** Takes a name for as long as this page lives, unless another tab has it. */
function claim(name: string): Promise<boolean> {
  return new Promise((resolve) => {
    navigator.locks.request(name, { ifAvailable: true }, (lock) => {
      resolve(lock !== null);
      return lock && new Promise<never>(() => {});
    });
  });
}

/**
 * A reloaded tab goes on as the same guest. A duplicated tab inherits that memory too, and the claim
 * tells the two apart.
 */
async function guestOfThisTab(fresh: Guest, { token }: LocalProcess): Promise<Guest> {
  const key = `guest ${token}`;
  const remembered: Guest | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
  if (remembered && (await claim(`${key} ${remembered.account}`))) return remembered;
  await claim(`${key} ${fresh.account}`);
  sessionStorage.setItem(key, JSON.stringify(fresh));
  return fresh;
}

/** What the start page should offer. Call it once, from the page. */
export async function fetchOffer(local: LocalProcess): Promise<Offer> {
  const offer: Offer = await (await post(local, ROUTES.offer)).json();
  if (offer.kind !== "sandbox") return offer;
  return { ...offer, guest: await guestOfThisTab(offer.guest, local) };
}

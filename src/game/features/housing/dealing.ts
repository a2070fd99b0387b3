// Buying a house, paying for it and giving it up.
import type { Seconds } from "../../../geometry/scalar.ts";
import { HouseKind } from "../../../protocol/messages/constants/housing.ts";
import type { Incoming } from "../../incoming.ts";
import type { Verdict } from "../../request.ts";
import { objectFor } from "../../things.ts";
import { type Cancellable, GameError, untilAtMost } from "../../waiting.ts";
import { withExactStacks } from "../inventory/parts.ts";
import type { Context } from "./feature.ts";
import { listAmounts, owedOf, portionsToOffer, type Settlement, settlementsOf } from "./payment.ts";
import { formatDate } from "./rent.ts";
import {
  DAY,
  type HouseOffer,
  type HousesForSale,
  type KindOfHouse,
  type OwnHouse,
  type Payment,
} from "./state.ts";

export interface PayOptions extends Cancellable {
  /** The only items that may be spent. By default, anything in the packs. */
  readonly itemIds?: readonly number[] | undefined;
  /** How many pyreals may be lost to a trade note that is worth more than is owed. By default, none. */
  readonly mayLose?: number | undefined;
}

export interface RentOptions extends PayOptions {
  /** Pays what it can, if that is not all. */
  readonly partly?: boolean | undefined;
}

/** Judges a request that a server answers at once with this message, or else refuses. */
export function answeredBy(answer: Incoming["type"]): (message: Incoming) => Verdict | undefined {
  return ({ type }) => {
    if (type === answer) return "done";
    return type === "Pong" ? "refused" : undefined;
  };
}

/** Asks the server afresh. Undefined if the account has no house. */
export async function query(
  game: Context,
  { signal }: Cancellable = {},
): Promise<OwnHouse | undefined> {
  await game.requests.ask({
    purpose: "describe your house",
    action: { type: "QueryOwnHouse" },
    // ACE may first have to load the house.
    judge: ({ type }) => (type === "OwnHouse" || type === "HouseStatus" ? "done" : undefined),
    signal,
  });
  return game.housing.own;
}

export async function listForSale(
  game: Context,
  kind: KindOfHouse,
  { signal }: Cancellable = {},
): Promise<HousesForSale> {
  let answer: HousesForSale | undefined;
  await game.requests.ask({
    purpose: "list the houses for sale",
    action: { type: "ListHousesForSale", kind: HouseKind[kind] },
    judge(message) {
      answer = game.housing.forSale;
      return answeredBy("HousesForSale")(message);
    },
    signal,
  });
  return answer as HousesForSale;
}

/** Uses a covenant crystal, walking to it first, and gives what it says. */
export async function inspect(
  game: Context,
  crystalId: number,
  options: Cancellable = {},
): Promise<HouseOffer> {
  const { name } = objectFor(game, crystalId).weenie;
  const before = game.housing.offer;
  await game.usage.use(crystalId, options);
  const { offer } = game.housing;
  if (offer !== before && offer?.crystalId === crystalId) return offer;
  throw new GameError(`${name} is not a house's covenant crystal.`, { reason: "refused" });
}

export function closeOffer({ housing }: Context): void {
  housing.offer = undefined;
}

function settle(
  { inventory }: Context,
  payments: readonly Payment[],
  options: RentOptions,
): Settlement[] {
  const { itemIds, mayLose = 0, partly } = options;
  const items = inventory.carried.filter(({ id }) => itemIds?.includes(id) ?? true);
  const settlements = settlementsOf(payments, items);
  const lacking = listAmounts(settlements.map(({ payment, short }) => [payment, short]));
  const hasSome = settlements.some(({ portions }) => portions.length > 0);
  if (lacking && !(partly && hasSome)) throw new GameError(`You are short of ${lacking}.`);
  const excess = settlements.reduce((sum, each) => sum + each.excess, 0);
  if (excess <= mayLose) return settlements;
  throw new GameError(
    `There is no change for a trade note, so you would lose ${excess.toLocaleString("en")} pyreals. Bring coins or smaller notes.`,
  );
}

function handOver(
  game: Context,
  settlements: readonly Settlement[],
  signal: AbortSignal | undefined,
  ask: (objectIds: number[]) => Promise<void>,
): Promise<void> {
  const portions = settlements.flatMap(portionsToOffer);
  return withExactStacks(game, portions, signal, (stacks) => ask(stacks.map(({ id }) => id)));
}

/** ACE's default. A server may waive it, and does not say so. */
const PURCHASE_INTERVAL: Seconds = 30 * DAY;

/** In seconds since 1970. Undefined if there is no wait, as there never is for an apartment. */
export function nextPurchaseAt({
  character,
  date,
}: Pick<Context, "character" | "date">): Seconds | undefined {
  const boughtAt = character.integer("houseBoughtAt");
  const at = boughtAt + PURCHASE_INTERVAL;
  return boughtAt > 0 && at > date() ? at : undefined;
}

/** Empty if there is none. */
export function describeWait(game: Pick<Context, "character" | "date">): string {
  const at = nextPurchaseAt(game);
  return at ? `Most servers will sell you nothing but an apartment until ${formatDate(at)}.` : "";
}

/** ACE describes a new house three seconds after the sale. */
const DEED_PATIENCE = 10;

export async function buy(
  game: Context,
  crystalId: number,
  options: PayOptions = {},
): Promise<void> {
  const { housing, requests } = game;
  const { signal } = options;
  const { owner, isForSale, price } = await inspect(game, crystalId, { signal });
  const ownerId = (): number | undefined => game.objects.get(crystalId)?.weenie.houseOwnerId;
  const isBought = (): boolean => ownerId() === game.playerId;
  await requests.inTurn({ signal }, async () => {
    if (housing.own || isBought()) throw new GameError("You own a house already.");
    if (!isForSale)
      throw new GameError(owner ? `${owner} owns that house.` : "That house is not for sale.");
    await handOver(game, settle(game, price, options), signal, (objectIds) =>
      requests.askAtOnce(
        { purpose: "buy the house", action: { type: "BuyHouse", crystalId, objectIds }, signal },
        isBought,
      ),
    );
  });
  await untilAtMost(game, DEED_PATIENCE, () => housing.own !== undefined, signal);
}

function owedAt({ rent }: HouseOffer): number {
  return rent.reduce((sum, payment) => sum + owedOf(payment), 0);
}

/** Anyone may pay any house's, but only for the period that is running. */
export async function payRent(
  game: Context,
  crystalId: number,
  options: RentOptions = {},
): Promise<void> {
  const { housing, requests } = game;
  const { signal } = options;
  const first = await inspect(game, crystalId, { signal });
  await requests.inTurn({ signal }, async () => {
    // An earlier turn may have paid some.
    const offer = housing.offer?.crystalId === crystalId ? housing.offer : first;
    if (offer.ownerId === 0) throw new GameError("Nobody owns that house.");
    if (offer.isRentFree || owedAt(offer) === 0) throw new GameError("This period's rent is paid.");
    const hasFallen = (): boolean => owedAt(housing.offer ?? offer) < owedAt(offer);
    await handOver(game, settle(game, offer.rent, options), signal, (objectIds) =>
      requests.askAtOnce(
        { purpose: "pay the rent", action: { type: "PayRent", crystalId, objectIds }, signal },
        hasFallen,
      ),
    );
  });
}

export const ABANDONING =
  "Abandon your house? You lose all that is in its storage and on its hooks, and nothing is paid back.";

export async function abandon(game: Context, { signal }: Cancellable = {}): Promise<void> {
  await game.requests.ask({
    purpose: "abandon the house",
    action: { type: "AbandonHouse" },
    judge: answeredBy("HouseStatus"),
    signal,
  });
}

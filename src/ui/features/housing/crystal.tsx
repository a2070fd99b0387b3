import type { ComponentChild } from "preact";
import {
  amountOf,
  listAmounts,
  owedOf,
  type Settlement,
  settlementsOf,
} from "../../../game/features/housing/payment.ts";
import { formatDate } from "../../../game/features/housing/rent.ts";
import {
  daysInPeriod,
  type HouseOffer,
  type Limits,
} from "../../../game/features/housing/state.ts";
import type { Game } from "../../../game/game.ts";
import { nameOfStack } from "../../../game/things.ts";
import { ifAgreed } from "../../items/gestures.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import { grouped } from "../../kit/parts.tsx";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.42, y: 0.3, width: 24 };

/** Such as "2 Trade Notes (100,000) and 500 Pyreals". Stacks of a kind count together. */
function goodsIn(settlements: readonly Settlement[]): string {
  const portions = settlements.flatMap((each) => each.portions);
  const kinds = new Map(portions.map(({ item: { weenie } }) => [weenie.classId, weenie]));
  const named = [...kinds].map(([classId, weenie]) => {
    const alike = portions.filter(({ item }) => item.weenie.classId === classId);
    return nameOfStack(
      weenie,
      alike.reduce((sum, { amount }) => sum + amount, 0),
    );
  });
  return new Intl.ListFormat("en-GB").format(named);
}

function Line({ settlement }: { readonly settlement: Settlement }): ComponentChild {
  const { payment, portions, short, excess } = settlement;
  const isInNotes = portions.some(({ item }) => item.weenie.classId !== payment.classId);
  const isPaid = owedOf(payment) === 0;
  const whereItIs = isPaid ? "Paid" : "In your packs";
  return (
    <li>
      <div class="grow">
        {amountOf(payment, payment.required)}
        {payment.paid > 0 && !isPaid && <p class="aside">{grouped(payment.paid)} paid so far</p>}
        {isInNotes && <p class="aside">As {goodsIn([settlement])}</p>}
        {excess > 0 && <p class="bad">You would lose {grouped(excess)}</p>}
      </div>
      <span class={short > 0 ? "bad" : "good"}>
        {short > 0 ? `${grouped(short)} short` : whereItIs}
      </span>
    </li>
  );
}

/** What is asked for, and a button that hands it over. It spends only what it has shown. */
function Bill({ offer, isRent }: { offer: HouseOffer; isRent: boolean }): ComponentChild {
  const { page } = useInterface();
  const { inventory, housing } = useGame("inventory", "housing");
  const attempt = useAttempt();
  const settlements = settlementsOf(isRent ? offer.rent : offer.price, inventory.carried);
  const itemIds = settlements.flatMap(({ portions }) => portions.map(({ item }) => item.id));
  const mayLose = settlements.reduce((sum, { excess }) => sum + excess, 0);
  const isShort = settlements.some(({ short }) => short > 0);
  const isPaid = isRent && offer.rent.every((payment) => owedOf(payment) === 0);
  const rentVerb = isShort && itemIds.length > 0 ? "Pay part" : "Pay rent";
  const verb = isRent ? rentVerb : "Buy";
  const canPay = isRent ? itemIds.length > 0 : !isShort && !housing.own;

  function pay(game: Game): Promise<void> {
    const isOwn = game.session.characters.some(({ id }) => id === offer.ownerId);
    const deed = isRent
      ? `Pay ${isOwn ? "your" : `${offer.owner}'s`} rent with`
      : `Buy this ${offer.kind} for`;
    const loss = mayLose > 0 ? ` There is no change, so you lose ${grouped(mayLose)} pyreals.` : "";
    const question = `${deed} ${goodsIn(settlements) || "nothing"}?${loss}`;
    const isRoutine = isRent && isOwn && mayLose === 0;
    return ifAgreed(page, isRoutine ? undefined : { question, verb }, () =>
      game.housing[isRent ? "payRent" : "buy"](offer.crystalId, {
        itemIds,
        mayLose,
        partly: isRent && isShort,
      }),
    );
  }

  return (
    <>
      <ul class="list payments" aria-label={isRent ? "Rent" : "Price"}>
        <li class="divider">{isRent ? "Rent for this period" : "Price"}</li>
        {settlements.map((each) => (
          <Line key={each.payment.classId} settlement={each} />
        ))}
      </ul>
      <div class="row ends">
        <p class="aside grow" role="status">
          {isPaid && "This period's rent is paid."}
          {!isRent && housing.own && "You own a house already."}
        </p>
        <button
          type="button"
          class="primary"
          aria-disabled={!canPay}
          {...once(() => canPay && attempt(pay))}
        >
          {verb}
        </button>
      </div>
    </>
  );
}

function describeLimits(what: string, { least, greatest }: Limits): string | undefined {
  if (least && greatest) return `${what} ${least} to ${greatest}`;
  if (least) return `${what} ${least} or more`;
  return greatest ? `${what} ${greatest} or less` : undefined;
}

function Terms({ offer }: { readonly offer: HouseOffer }): ComponentChild {
  const { kind, level, allegianceRank, needsMonarch, rent, isRentFree } = offer;
  const needs = [
    describeLimits("level", level),
    describeLimits("allegiance rank", allegianceRank),
    needsMonarch && "an allegiance of their own",
  ].filter((each) => typeof each === "string");
  const dues = listAmounts(rent.map((payment) => [payment, payment.required]));
  return (
    <>
      <p>
        This {kind} is for sale.
        {needs.length > 0 && ` Its buyer needs ${new Intl.ListFormat("en-GB").format(needs)}.`}
      </p>
      <p class="aside">
        {isRentFree || !dues
          ? "It costs no rent for now."
          : `Its rent is ${dues}, every ${daysInPeriod(kind)} days.`}
      </p>
    </>
  );
}

function Tenancy({ offer }: { readonly offer: HouseOffer }): ComponentChild {
  const { housing, session } = useGame("housing");
  const own = session.characters.some(({ id }) => id === offer.ownerId) && housing.own;
  return (
    <>
      <p>
        This is {offer.owner}'s {offer.kind}.
        {own && ` The period ends on ${formatDate(own.dueAt)}.`}
      </p>
      {offer.isRentFree ? <p>It costs no rent for now.</p> : <Bill offer={offer} isRent />}
    </>
  );
}

/** The covenant crystal that the player has used, at which a house is bought and its rent paid. */
export function CrystalWindow(): ComponentChild {
  const { housing } = useGame("housing");
  const { offer } = housing;
  if (!offer) return null;
  return (
    <Window
      id="crystal"
      title="Covenant crystal"
      placement={PLACEMENT}
      onClose={() => housing.closeOffer()}
    >
      <div class="stack housing">
        {offer.ownerId !== 0 && <Tenancy offer={offer} />}
        {offer.ownerId === 0 && !offer.isForSale && <p>This {offer.kind} is not for sale.</p>}
        {offer.isForSale && <Terms offer={offer} />}
        {offer.isForSale && <Bill offer={offer} isRent={false} />}
      </div>
    </Window>
  );
}

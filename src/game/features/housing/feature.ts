import { describeWeenieError } from "../../../protocol/messages/wording/weenie-errors.ts";
import { type ContextOf, feature, withoutRevision } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import { isInReach } from "../../things.ts";
import { character } from "../character/feature.ts";
import { inventory } from "../inventory/feature.ts";
import { options } from "../options/feature.ts";
import { usage } from "../usage/feature.ts";
import { isKeptOutOf, noticeBarrier, restrict } from "./barriers.ts";
import { abandon, buy, closeOffer, inspect, listForSale, payRent, query } from "./dealing.ts";
import * as guests from "./guests.ts";
import { recheck, remind } from "./rent.ts";
import { slash } from "./slash.ts";
import {
  accessIn,
  endOfPeriod,
  forSaleIn,
  Housing,
  type OwnHouse,
  offerIn,
  ownHouseIn,
} from "./state.ts";

declare module "../../events.ts" {
  interface GameEvents {
    /** Rent is owed. It comes once in each stay, and again at 7, 3 and 1 days, 6 hours and 1 hour. */
    rentDue: OwnHouse;
  }
}

const needs = [character, inventory, options, usage];
export type Context = ContextOf<typeof needs, { housing: Housing }>;

/** The account's house, the crystal at which the player stands, and other houses' barriers. */
export const housing = feature({
  name: "housing",
  needs,
  state: () => new Housing(),
  hears: {
    // A server says nothing of the house until it is asked.
    PlayerDescription: withoutRevision(({ outbox }) => outbox.queue({ type: "QueryOwnHouse" })),
    OwnHouse({ housing, now }, message) {
      housing.checked.at = now;
      housing.own = ownHouseIn(message);
    },
    // It means "you have none". Its code is no guide to why: ACE also sends "evicted" to the
    // owner's other characters as they enter, and tells of a real eviction in words.
    HouseStatus({ housing }) {
      housing.own = undefined;
      housing.access = undefined;
    },
    RentTime({ housing }, { rentTime }) {
      const { own } = housing;
      if (!own) return;
      const rent = own.rent.map((payment) => ({ ...payment, paid: 0 }));
      housing.own = { ...own, rent, dueAt: endOfPeriod(own.kind, rentTime) };
    },
    RentPaid({ housing }, { rent }) {
      housing.own &&= { ...housing.own, rent };
    },
    HouseOffer({ housing }, message) {
      housing.offer = offerIn(message);
    },
    HouseGuests({ housing }, message) {
      housing.access = accessIn(message);
    },
    HousesForSale({ housing }, message) {
      housing.forSale = forSaleIn(message);
    },
    HouseRestrictions: restrict,
    HouseTransaction: withoutRevision(tellOutcome),
  },
  advance(game) {
    closeIfOutOfReach(game);
    noticeBarrier(game);
    recheck(game);
    remind(game);
  },
  commands: { query, inspect, closeOffer, buy, payRent, abandon, listForSale, ...guests },
  slash,
  helpTopic: "house",
  facts: { isKeptOutOf },
});

function tellOutcome({ tell }: Context, { code }: IncomingOf<"HouseTransaction">): void {
  const words = describeWeenieError(code);
  if (words) tell(words);
}

function closeIfOutOfReach(game: Context): void {
  const { offer } = game.housing;
  if (!offer) return;
  const crystal = game.objects.get(offer.crystalId);
  if (!crystal || !isInReach(game, crystal)) closeOffer(game);
}

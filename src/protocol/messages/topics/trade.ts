import { convert } from "../../../codec/codec.ts";
import { bool32, f32, f64, i32, u32 } from "../../../codec/numbers.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { Contents } from "../structures/contents.ts";
import { WeenieDescription } from "../structures/weenie-description.ts";
import { listOf } from "../wire/collections.ts";
import { wireText } from "../wire/text.ts";

const DESCRIPTION_FOLLOWS = 0xff00_0000;

/** A signed 24-bit number under a marker byte. A vendor with -1 never runs out. */
const supply = convert(
  u32,
  (stored) => (stored << 8) >> 8,
  (amount) => amount | DESCRIPTION_FOLLOWS,
);

const order = listOf(struct({ amount: i32, objectId: u32 }));

/** A `side` is 1 for the player's own and 2 for the partner's. */
export const tradeEvents = {
  Vendor: [
    0x0062,
    {
      vendorId: u32,
      buys: struct({ itemTypes: u32, leastValue: i32, greatestValue: i32, magic: bool32 }),
      buyRate: f32,
      sellRate: f32,
      /** A class of zero means ordinary money. */
      currency: struct({ classId: u32, carried: u32, name: wireText }),
      stock: listOf(struct({ supply, objectId: u32, weenie: WeenieDescription })),
    },
  ],
  /** Opens the trade window. TradeOpened does not, and ACE never sends that. */
  TradeBegun: [0x01fd, { initiatorId: u32, partnerId: u32, stamp: f64 }],
  TradeOpened: [0x01fe, { playerId: u32 }],
  TradeClosed: [0x01ff, { reason: u32 }],
  TradeItemAdded: [0x0200, { objectId: u32, side: u32, index: u32 }],
  TradeItemRemoved: [0x0201, { objectId: u32, side: u32 }],
  TradeAccepted: [0x0202, { playerId: u32 }],
  TradeDeclined: [0x0203, { playerId: u32 }],
  TradeReset: [0x0205, { playerId: u32 }],
  TradeFailed: [0x0207, { objectId: u32, code: u32 }],
  TradeAcceptanceCleared: [0x0208, {}],
} satisfies Cases;

export const tradeActions = {
  Buy: [0x005f, { vendorId: u32, items: order, currencyClassId: u32 }],
  Sell: [0x0060, { vendorId: u32, items: order }],
  OpenTrade: [0x01f6, { partnerId: u32 }],
  CloseTrade: [0x01f7, {}],
  AddToTrade: [0x01f8, { objectId: u32, index: u32 }],
  /** The whole trade as the client sees it, so that a server can tell if they disagree. */
  AcceptTrade: [
    0x01fa,
    {
      partnerId: u32,
      stamp: f64,
      status: u32,
      initiator: u32,
      accepted: bool32,
      partnerAccepted: bool32,
      offered: Contents,
      partnerOffered: Contents,
    },
  ],
  DeclineTrade: [0x01fb, {}],
  ResetTrade: [0x0204, {}],
} satisfies Cases;

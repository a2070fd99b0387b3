import { bool32, i32, u8, u32 } from "../../../codec/numbers.ts";
import { positionLayout } from "../../../codec/spatial.ts";
import { struct } from "../../../codec/struct.ts";
import type { Cases } from "../../../codec/variant.ts";
import { HouseRestrictions, houseAccess } from "../structures/house-access.ts";
import { listOf, tableOf } from "../wire/collections.ts";
import { wireText } from "../wire/text.ts";

const name = wireText;

const payments = listOf(
  struct({ required: i32, paid: i32, classId: u32, name, pluralName: wireText }),
);

/** A limit of -1 is no limit. */
const limits = struct({ least: i32, greatest: i32 });

export const housingEvents = {
  /** `crystalId` is the covenant crystal, through which a house is bought and its rent paid. */
  HouseOffer: [
    0x021d,
    {
      crystalId: u32,
      houseId: u32,
      ownerId: u32,
      flags: u32,
      level: limits,
      allegianceRank: limits,
      rentFree: bool32,
      kind: u32,
      owner: name,
      price: payments,
      rent: payments,
    },
  ],
  OwnHouse: [
    0x0225,
    {
      boughtTime: u32,
      rentTime: u32,
      kind: u32,
      rentFree: bool32,
      price: payments,
      rent: payments,
      position: positionLayout,
    },
  ],
  HouseStatus: [0x0226, { code: u32 }],
  RentTime: [0x0227, { rentTime: u32 }],
  RentPaid: [0x0228, { rent: payments }],
  HouseRestrictions: [0x0248, { sequence: u8, objectId: u32, restrictions: HouseRestrictions }],
  HouseGuests: [
    0x0257,
    {
      ...houseAccess,
      guests: tableOf(struct({ mayUseStorage: bool32, name }), 64),
      roommateIds: listOf(u32),
    },
  ],
  HouseTransaction: [0x0259, { code: u32 }],
  HousesForSale: [0x0271, { kind: u32, cells: listOf(u32), total: i32 }],
} satisfies Cases;

export const housingActions = {
  BuyHouse: [0x021c, { crystalId: u32, objectIds: listOf(u32) }],
  QueryOwnHouse: [0x021e, {}],
  AbandonHouse: [0x021f, {}],
  PayRent: [0x0221, { crystalId: u32, objectIds: listOf(u32) }],
  AddGuest: [0x0245, { name }],
  RemoveGuest: [0x0246, { name }],
  SetHouseOpen: [0x0247, { open: bool32 }],
  SetGuestStorage: [0x0249, { name, allowed: bool32 }],
  BootGuest: [0x024a, { name }],
  ForbidAllStorage: [0x024c, {}],
  ListGuests: [0x024d, {}],
  QueryHouseOffer: [0x0258, { crystalId: u32 }],
  AllowAllStorage: [0x025c, {}],
  ClearGuests: [0x025e, {}],
  BootAllGuests: [0x025f, {}],
  ShowHooks: [0x0266, { visible: bool32 }],
  SetAllegianceGuests: [0x0267, { allowed: bool32 }],
  SetAllegianceStorage: [0x0268, { allowed: bool32 }],
  ListHousesForSale: [0x0270, { kind: u32 }],
} satisfies Cases;

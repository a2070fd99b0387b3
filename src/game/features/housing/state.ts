import {
  CELL_SIZE,
  CELLS_PER_SIDE,
  cellId,
  cellNumber,
  isIndoors,
} from "../../../geometry/cell-id.ts";
import { formatMapCoordinates } from "../../../geometry/locations.ts";
import { type Place, placeOf, positionAt } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { AccessFlag, HouseKind, OfferFlag } from "../../../protocol/messages/constants/housing.ts";
import type { IncomingOf } from "../../incoming.ts";

export type KindOfHouse = keyof typeof HouseKind;

/** One line of a price or a rent. */
export interface Payment {
  readonly classId: number;
  readonly name: string;
  readonly pluralName: string;
  readonly required: number;
  readonly paid: number;
}

/** The account's house. Its dates are in seconds since 1970. */
export interface OwnHouse {
  readonly kind: KindOfHouse;
  readonly position: Place;
  readonly boughtAt: Seconds;
  /** The end of this period. If its rent is not paid by then, the house is lost. */
  readonly dueAt: Seconds;
  readonly isRentFree: boolean;
  readonly price: readonly Payment[];
  readonly rent: readonly Payment[];
}

/** Undefined where there is no limit. */
export interface Limits {
  readonly least: number | undefined;
  readonly greatest: number | undefined;
}

/** What a covenant crystal says of its house. */
export interface HouseOffer {
  readonly crystalId: number;
  readonly kind: KindOfHouse;
  /** Zero and empty if nobody owns it. */
  readonly ownerId: number;
  readonly owner: string;
  readonly isForSale: boolean;
  readonly needsMonarch: boolean;
  readonly level: Limits;
  readonly allegianceRank: Limits;
  readonly isRentFree: boolean;
  readonly price: readonly Payment[];
  readonly rent: readonly Payment[];
}

export interface Guest {
  readonly id: number;
  readonly name: string;
  readonly mayUseStorage: boolean;
}

/** What an allegiance may do in a house: nothing, come in, or use its storage too. */
export type Admission = "none" | "guests" | "storage";

/** Who may enter the account's house. */
export interface HouseAccess {
  readonly isOpen: boolean;
  readonly allegiance: Admission;
  /** By name. */
  readonly guests: readonly Guest[];
  /** The account's other characters, who may do all that the owner may. */
  readonly roommateIds: readonly number[];
}

export interface HousesForSale {
  readonly kind: KindOfHouse;
  readonly total: number;
  /** Roughly where they are. Several may share a place, and those underground have none. */
  readonly places: readonly Place[];
}

export class Housing {
  own: OwnHouse | undefined = undefined;
  /** Of the crystal that the player has used, and still stands at. */
  offer: HouseOffer | undefined = undefined;
  /** As of the last `listGuests`. */
  access: HouseAccess | undefined = undefined;
  forSale: HousesForSale | undefined = undefined;
  /** When a barrier last stopped the character, and when the player was last told so. */
  readonly barrier = { metAt: -Infinity, toldAt: -Infinity };
  /** The due date that the player has been warned of, and how many warnings had come due by then. */
  readonly reminded = { dueAt: 0, stage: -1 };
  /** When `own` was last heard or asked for, on the game's clock. */
  readonly checked = { at: 0 };
}

export const DAY: Seconds = 86_400;

export function daysInPeriod(kind: KindOfHouse): number {
  return kind === "apartment" ? 90 : 30;
}

export const KINDS_OF_HOUSE = Object.keys(HouseKind) as KindOfHouse[];

function kindNumbered(number: number): KindOfHouse {
  return KINDS_OF_HOUSE.find((kind) => HouseKind[kind] === number) ?? "cottage";
}

export function endOfPeriod(kind: KindOfHouse, began: Seconds): Seconds {
  return began + daysInPeriod(kind) * DAY;
}

export function ownHouseIn(message: IncomingOf<"OwnHouse">): OwnHouse {
  const { boughtTime, rentTime, rentFree, price, rent, position } = message;
  const kind = kindNumbered(message.kind);
  return {
    kind,
    position: placeOf(position),
    boughtAt: boughtTime,
    dueAt: endOfPeriod(kind, rentTime),
    isRentFree: rentFree,
    price,
    rent,
  };
}

function limitsOf({ least, greatest }: { least: number; greatest: number }): Limits {
  return { least: least > 0 ? least : undefined, greatest: greatest > 0 ? greatest : undefined };
}

export function offerIn(message: IncomingOf<"HouseOffer">): HouseOffer {
  const { crystalId, ownerId, owner, flags, price, rent } = message;
  return {
    crystalId,
    kind: kindNumbered(message.kind),
    ownerId,
    owner,
    isForSale: ownerId === 0 && (flags & OfferFlag.active) !== 0,
    needsMonarch: (flags & OfferFlag.needsMonarch) !== 0,
    level: limitsOf(message.level),
    allegianceRank: limitsOf(message.allegianceRank),
    isRentFree: message.rentFree,
    price,
    rent,
  };
}

function admissionIn(flags: number): Admission {
  if (flags & AccessFlag.allegianceStorage) return "storage";
  return flags & AccessFlag.allegianceGuests ? "guests" : "none";
}

export function accessIn({ flags, guests, roommateIds }: IncomingOf<"HouseGuests">): HouseAccess {
  return {
    isOpen: (flags & AccessFlag.open) !== 0,
    allegiance: admissionIn(flags),
    guests: [...guests]
      .map(([id, guest]) => ({ id, ...guest }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    roommateIds,
  };
}

function middleOf(outdoorCell: number): Place {
  const cell = cellId(outdoorCell);
  const index = cellNumber(cell) - 1;
  const [x, y] = [Math.floor(index / CELLS_PER_SIDE), index % CELLS_PER_SIDE];
  return { cell, x: (x + 0.5) * CELL_SIZE, y: (y + 0.5) * CELL_SIZE, z: 0 };
}

export function forSaleIn({ kind, total, cells }: IncomingOf<"HousesForSale">): HousesForSale {
  const outdoors = cells.filter((cell) => !isIndoors(cellId(cell)));
  return { kind: kindNumbered(kind), total, places: outdoors.map(middleOf) };
}

/** Such as "42.1N, 33.6E". Apartments are underground, where the map has none. */
export function coordinatesOf({
  kind,
  position,
}: Pick<OwnHouse, "kind" | "position">): string | undefined {
  return kind === "apartment" ? undefined : formatMapCoordinates(positionAt(position));
}

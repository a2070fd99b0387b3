import type { LandblockId } from "../../../geometry/cell-id.ts";
import type { Position } from "../../../geometry/position.ts";
import type { Command } from "../../../motion/commands.ts";
import type { AttributeId } from "../../../protocol/messages/constants/character.ts";
import type { Properties, PropertyName } from "./properties.ts";

/** The game's number for each type of behaviour. */
export const WEENIE_TYPES = {
  generic: 1,
  clothing: 2,
  launcher: 3,
  ammunition: 5,
  meleeWeapon: 6,
  portal: 7,
  book: 8,
  coin: 9,
  creature: 10,
  vendor: 12,
  hotspot: 13,
  corpse: 14,
  food: 18,
  door: 19,
  chest: 20,
  container: 21,
  key: 22,
  lifestone: 25,
  healer: 28,
  allegiance: 30,
  spellComponent: 32,
  bolt: 33,
  scroll: 34,
  caster: 35,
  craftTool: 44,
  stackable: 51,
} as const;

/**
 * The sandbox's own class ids, clear of retail's. Saved characters refer to them, so none may
 * change its meaning. The few classes outside the range have the ids that ACE expects.
 */
export const OWN_CLASS_IDS = { first: 100_000, last: 109_999 } as const;

/** What ACE's `@ci` takes: "Grey Wolf" is `sandbox-grey-wolf`. */
export function classNameOf(name: string): string {
  return `sandbox-${name.toLowerCase().replaceAll(" ", "-")}`;
}

export type Attributes = Readonly<Record<keyof typeof AttributeId, number>>;

/** So many of a class, in the dye given if it is not the class's own. */
export interface Lot {
  readonly weenie: Weenie;
  readonly count: number;
  readonly dye?: number;
}

export function lot(weenie: Weenie, count = 1): Lot {
  return { weenie, count };
}

export const BOOK = { blankPages: 10, charactersPerPage: 1000, nobody: 0xffff_ffff } as const;

/** A book that comes written takes no more pages. */
export function pageLimit(pages: readonly string[]): number {
  return pages.length || BOOK.blankPages;
}

export type EmoteAction =
  | { readonly type: "face" }
  | { readonly type: "gesture"; readonly motion: Command }
  | { readonly type: "tell" | "narrate"; readonly text: string }
  | { readonly type: "give"; readonly lot: Lot }
  | { readonly type: "experience"; readonly amount: number }
  | { readonly type: "title"; readonly title: number }
  | { readonly type: "finishQuest"; readonly quest: string }
  | {
      readonly type: "ifFinished";
      readonly quest: string;
      readonly actions: readonly EmoteAction[];
      readonly otherwise: readonly EmoteAction[];
    }
  | { readonly type: "clearFlag"; readonly flag: PropertyName<"flag"> }
  | {
      readonly type: "ifFlag";
      readonly flag: PropertyName<"flag">;
      readonly actions: readonly EmoteAction[];
    };

/** What an object does to a player who uses it, passes through it, or sets it off. */
type Emotes = Readonly<Partial<Record<"use" | "portal" | "activation", readonly EmoteAction[]>>>;

/** What someone does when given one of a class. */
interface Thanks {
  readonly wanted: Weenie;
  readonly actions: readonly EmoteAction[];
}

/** A creature's hide, and its teeth or fists. A blow does from `1 - variance` to all of `damage`. */
interface Anatomy {
  readonly armour: number;
  readonly damage: number;
  readonly variance: number;
  readonly damageType: number;
}

/** The game's word for a class of object. */
export interface Weenie {
  readonly classId: number;
  readonly className: string;
  readonly type: keyof typeof WEENIE_TYPES;
  readonly properties: Properties & { readonly name: string; readonly setup: number };
  readonly destination?: Position;
  readonly pages?: readonly string[];
  readonly emotes?: Emotes;
  readonly thanks?: readonly Thanks[];
  /** What a chest holds, a vendor sells, a creature leaves on its corpse, or a lair breeds. */
  readonly goods?: readonly Lot[];

  readonly attributes?: Attributes;
  /** Added to what the attributes give. Skills are by id. */
  readonly vitals?: Readonly<Record<"health" | "stamina" | "mana", number>>;
  readonly skills?: Readonly<Record<number, number>>;
  readonly anatomy?: Anatomy;
  readonly wears?: readonly Lot[];
  /** Where it may stroll to at each heartbeat, in metres east and north of its home. */
  readonly haunts?: readonly (readonly [east: number, north: number])[];
}

const FIRST_STATIC_ID = 0x70000000;
const IDS_PER_LANDBLOCK = 0x1000;

/** ACE expects the id of a fixed object to hold its landblock, and then a serial number. */
export function staticId(landblock: LandblockId, serial: number): number {
  return FIRST_STATIC_ID + landblock * IDS_PER_LANDBLOCK + serial;
}

/** One object that stands in the world. */
export interface Instance {
  readonly id: number;
  readonly weenie: Weenie;
  readonly position: Position;
}

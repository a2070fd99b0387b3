import type { Position } from "../../../geometry/position.ts";
import type { AttributeId } from "../../../protocol/messages/constants/character.ts";
import type { Properties, PropertyName } from "./properties.ts";

/** The game's number for each type of behaviour. */
export const WEENIE_TYPES = {
  generic: 1,
  clothing: 2,
  portal: 7,
  creature: 10,
  hotspot: 13,
  corpse: 14,
  door: 19,
  lifestone: 25,
  allegiance: 30,
  spellComponent: 32,
} as const;

/**
 * The sandbox's own class ids, clear of retail's. Saved characters refer to them, so none may
 * change its meaning. The few classes outside the range have the ids that ACE expects.
 */
export const OWN_CLASS_IDS = { first: 100_000, last: 109_999 } as const;

export type Attributes = Readonly<Record<keyof typeof AttributeId, number>>;

/** Replaces a range of an object's base palette with the same range of another palette. */
export interface Recolouring {
  readonly palette: number;
  readonly first: number;
  readonly count: number;
}

export type EmoteAction =
  | { readonly type: "face" }
  | { readonly type: "tell" | "narrate"; readonly text: string }
  | { readonly type: "clearFlag"; readonly flag: PropertyName<"flag"> }
  | {
      readonly type: "ifFlag";
      readonly flag: PropertyName<"flag">;
      readonly actions: readonly EmoteAction[];
    };

/** What an object does to a player who uses it, passes through it, or sets it off. */
export type Emotes = Readonly<
  Partial<Record<"use" | "portal" | "activation", readonly EmoteAction[]>>
>;

/** The game's word for a class of object. */
export interface Weenie {
  readonly classId: number;
  readonly className: string;
  readonly type: keyof typeof WEENIE_TYPES;
  readonly properties: Properties & { readonly name: string; readonly setup: number };
  readonly destination?: Position;
  readonly attributes?: Attributes;
  readonly recolourings?: readonly Recolouring[];
  readonly emotes?: Emotes;
}

/** One object that stands in the world. */
export interface Instance {
  readonly id: number;
  readonly weenie: Weenie;
  readonly position: Position;
}

import { SkillId } from "../../../protocol/messages/constants/character.ts";

export interface SpellComponent {
  readonly id: number;
  readonly name: string;
  readonly kind: "scarab" | "herb" | "powder" | "potion" | "talisman";
  /** Its part of the incantation. */
  readonly syllable?: string;
  /** The motion that the caster makes. */
  readonly gesture?: number;
}

/** What a spell does. Only the server knows the figures; the DAT file has the type and duration. */
export type SpellEffect =
  | { readonly type: "vitae" }
  | { readonly type: "skill"; skill: number; amount: number; seconds: number }
  | { readonly type: "heal"; least: number; most: number };

export interface Spell {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly school: "life" | "creature";
  /** Enchantments of one category do not add up. */
  readonly category: number;
  readonly mana: number;
  readonly formula: readonly SpellComponent[];
  readonly effect: SpellEffect;
}

const HAND_TO_HEART = 0x4000002d;

// The game gives meaning to two ranges of ids: 1 to 6 set a spell's level, and from 49 up a
// talisman sets its target.
const scarab: SpellComponent = { id: 1, name: "Tin Scarab", kind: "scarab" };
const nettle: SpellComponent = { id: 7, name: "Nettle", kind: "herb", syllable: "Orra" };
const chalk: SpellComponent = { id: 25, name: "Ground Chalk", kind: "powder", syllable: "Vel" };
const flint: SpellComponent = { id: 26, name: "Ground Flint", kind: "powder", syllable: "Tas" };
const brine: SpellComponent = { id: 37, name: "Brine", kind: "potion", syllable: "ith" };
const talisman: SpellComponent = {
  id: 60,
  name: "Driftwood Talisman",
  kind: "talisman",
  gesture: HAND_TO_HEART,
};

export const SPELL_COMPONENTS: readonly SpellComponent[] = [
  scarab,
  nettle,
  chalk,
  flint,
  brine,
  talisman,
];

/** Ids and categories are the game's for spells of the same effect, since ACE knows some by id. */
export const SPELLS: readonly Spell[] = [
  {
    id: 6,
    name: "Mend",
    description: "Closes the caster's lesser wounds.",
    school: "life",
    category: 79,
    mana: 10,
    formula: [scarab, nettle, chalk, brine, talisman],
    effect: { type: "heal", least: 10, most: 20 },
  },
  {
    id: 666,
    name: "Vitae",
    description: "Death has left you weaker. Experience will make you whole.",
    school: "life",
    category: 204,
    mana: 0,
    formula: [scarab, nettle, chalk, brine, talisman],
    effect: { type: "vitae" },
  },
  {
    id: 982,
    name: "Fleet Foot",
    description: "Adds 50 to the caster's Run skill for half an hour.",
    school: "creature",
    category: 77,
    mana: 10,
    formula: [scarab, nettle, flint, brine, talisman],
    effect: { type: "skill", skill: SkillId.run, amount: 50, seconds: 1800 },
  },
];

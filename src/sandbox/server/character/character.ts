import type { Position } from "../../../geometry/position.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import type { Fitness } from "../../../motion/athletics.ts";
import { COIN_CLASS } from "../../../protocol/messages/constants/items.ts";
import { OPTIONS, type OptionName } from "../../../protocol/messages/constants/options.ts";
import type { NewCharacter } from "../../../protocol/messages/structures/new-character.ts";
import type { PlayerOptions } from "../../../protocol/messages/structures/player-options.ts";
import { SKILL } from "../../content/tables/skills.ts";
import { attributeLevel, type Being, skillLevel } from "./being.ts";
import { burdenOf, type Holder, type Item, withContents } from "./item.ts";

/** Someone whom a character does not hear. */
export interface Squelch {
  readonly id: number;
  readonly name: string;
  readonly wholeAccount: boolean;
  /** A bit for each ChatType. */
  readonly chatTypes: number;
}

/** What lasts from one login to the next. Dates are seconds since 1970. */
export interface Character extends Being, Holder {
  readonly name: string;
  readonly heritage: number;
  readonly gender: number;
  readonly profession: string;
  /** As chosen at creation. */
  readonly face: NewCharacter["face"];
  readonly shades: { readonly skin: number; readonly hair: number };
  readonly createdAt: Seconds;
  deleteAt?: Seconds | undefined;
  /** Its time in the world. */
  age: Seconds;
  logins: number;
  deaths: number;

  level: number;
  totalExperience: number;
  unspentExperience: number;
  skillCredits: number;
  /** Its level when it last died, and the experience earned since towards the next point of vitae. */
  deathLevel: number;
  vitaeExperience: number;
  readonly spells: Set<number>;
  readonly finishedQuests: Set<string>;
  readonly titles: Set<number>;
  shownTitle: number;

  /** Each has its `slot` property. */
  readonly equipment: Item[];
  position: Position;
  /** Where it recalls to, and wakes after death. */
  sanctuary: Position;
  lastOutdoorDeath?: Position | undefined;

  /** Replaced, never changed in place. */
  options: PlayerOptions;
  readonly friendIds: Set<number>;
  squelches: readonly Squelch[];
  /** A bit for each ChatType that it hears from nobody. */
  filters: number;
  patronId?: number | undefined;
}

/** All the characters that there are, in the world or not. */
export interface Census {
  everyone(): Character[];
  named(name: string): Character | undefined;
  accountOf(character: Character): { readonly name: string } | undefined;
  /** Stores one that has changed while out of the world. */
  keep(character: Character): void;
}

const CAPACITY_PER_STRENGTH = 150;
/** Nobody can take on more than this many full loads. */
const MOST_LOADS = 3;
const BITS_PER_WORD = 32;

export function possessions({ contents, equipment }: Character): Item[] {
  return [...withContents(contents), ...equipment];
}

export function weightCarried({ contents, equipment }: Character): number {
  return burdenOf(contents) + burdenOf(equipment);
}

function capacityOf(character: Character): number {
  return CAPACITY_PER_STRENGTH * attributeLevel(character, "strength");
}

export function canBear(character: Character, burden: number): boolean {
  return weightCarried(character) + burden <= MOST_LOADS * capacityOf(character);
}

/** Its stacks of one class, in packs only. */
export function stacksOf({ contents }: Character, classId: number): Item[] {
  return withContents(contents).filter(({ weenie }) => weenie.classId === classId);
}

export function coinsOf(character: Character): number {
  return stacksOf(character, COIN_CLASS).reduce((sum, { count }) => sum + count, 0);
}

export function fitnessOf(character: Character): Fitness {
  return {
    runSkill: skillLevel(character, SKILL.run),
    jumpSkill: skillLevel(character, SKILL.jump),
    burden: weightCarried(character) / capacityOf(character),
    stamina: character.vitals.stamina.current,
    fightingPlayers: false,
  };
}

function switchOf(name: OptionName): { word: "switches" | "moreSwitches"; mask: number } {
  const { bit } = OPTIONS[name];
  return { word: bit < BITS_PER_WORD ? "switches" : "moreSwitches", mask: 1 << bit };
}

export function hasOption({ options }: Character, name: OptionName): boolean {
  const { word, mask } = switchOf(name);
  return ((options[word] ?? 0) & mask) !== 0;
}

export function setOption(character: Character, name: OptionName, on: boolean): void {
  const { word, mask } = switchOf(name);
  const others = (character.options[word] ?? 0) & ~mask;
  character.options = { ...character.options, [word]: (on ? others | mask : others) >>> 0 };
}

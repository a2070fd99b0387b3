import { SkillId } from "../../../protocol/messages/constants/character.ts";
import type { Attributes } from "../objects/weenie.ts";

/** A ready-made way to spend a new character's credits. Skills are given by id. */
export interface Profession {
  readonly name: string;
  /** The game's number for the title, which ACE must know. */
  readonly title: number;
  readonly attributes: Attributes;
  readonly trained: readonly number[];
  readonly specialised: readonly number[];
}

export const ATTRIBUTE_CREDITS = 330;
export const SKILL_CREDITS = 52;

const { run, jump } = SkillId;
const MELEE_DEFENCE = 6;
const MANA_CONVERSION = 16;
const HEALING = 21;
const CREATURE_ENCHANTMENT = 31;
const LIFE_MAGIC = 33;
const WAR_MAGIC = 34;
const HEAVY_WEAPONS = 44;
const FINESSE_WEAPONS = 46;
const MISSILE_WEAPONS = 47;
const SHIELD = 48;

/** The first is what a character made without choices gets, so it is built to get about. */
export const PROFESSIONS: readonly [Profession, ...Profession[]] = [
  {
    name: "Rambler",
    title: 1,
    attributes: {
      strength: 60,
      endurance: 60,
      coordination: 80,
      quickness: 100,
      focus: 15,
      self: 15,
    },
    trained: [MELEE_DEFENCE, HEALING, FINESSE_WEAPONS, MISSILE_WEAPONS],
    specialised: [run, jump],
  },
  {
    name: "Shield-Bearer",
    title: 8,
    attributes: {
      strength: 100,
      endurance: 70,
      coordination: 80,
      quickness: 60,
      focus: 10,
      self: 10,
    },
    trained: [run, jump, HEALING, SHIELD],
    specialised: [MELEE_DEFENCE, HEAVY_WEAPONS],
  },
  {
    name: "Hedge Mage",
    title: 6,
    attributes: {
      strength: 30,
      endurance: 40,
      coordination: 20,
      quickness: 50,
      focus: 95,
      self: 95,
    },
    trained: [run, jump, CREATURE_ENCHANTMENT, LIFE_MAGIC, WAR_MAGIC],
    specialised: [MANA_CONVERSION],
  },
];

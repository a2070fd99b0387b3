import { EMBLEM_ICONS } from "../catalogue.ts";
import type { Attributes } from "../objects/weenie.ts";
import { SKILL } from "./skills.ts";

/** A ready-made way to spend a new character's credits. Skills are given by id. */
interface Profession {
  readonly name: string;
  /** The game's number for the title, which ACE must know. */
  readonly title: number;
  readonly icon: number;
  readonly attributes: Attributes;
  readonly trained: readonly number[];
  readonly specialised: readonly number[];
}

export const ATTRIBUTE_CREDITS = 330;
export const SKILL_CREDITS = 64;

const { run, jump, meleeDefence, healing } = SKILL;

/** The first is what a character made without choices gets, so it gets about and can try everything. */
export const PROFESSIONS: readonly [Profession, ...Profession[]] = [
  {
    name: "Rambler",
    title: 1,
    icon: EMBLEM_ICONS.adventurer,
    attributes: {
      strength: 60,
      endurance: 50,
      coordination: 80,
      quickness: 100,
      focus: 15,
      self: 25,
    },
    trained: [
      meleeDefence,
      healing,
      SKILL.finesseWeapons,
      SKILL.missileWeapons,
      SKILL.lifeMagic,
      SKILL.warMagic,
    ],
    specialised: [run, jump],
  },
  {
    name: "Shield-Bearer",
    title: 8,
    icon: EMBLEM_ICONS.soldier,
    attributes: {
      strength: 100,
      endurance: 70,
      coordination: 80,
      quickness: 60,
      focus: 10,
      self: 10,
    },
    trained: [run, jump, healing, SKILL.shield],
    specialised: [meleeDefence, SKILL.heavyWeapons],
  },
  {
    name: "Hedge Mage",
    title: 6,
    icon: EMBLEM_ICONS.mage,
    attributes: {
      strength: 30,
      endurance: 40,
      coordination: 20,
      quickness: 50,
      focus: 95,
      self: 95,
    },
    trained: [run, jump, SKILL.creatureMagic, SKILL.lifeMagic, SKILL.warMagic],
    specialised: [SKILL.manaConversion],
  },
];

/** Titles that are earned. */
export const TITLES = { barrowBreaker: { name: "Barrow-Breaker", title: 62 } } as const;

import type { Fitness } from "../../../motion/athletics.ts";
import { AttributeId, SkillId } from "../../../protocol/messages/constants/character.ts";
import type { Vital } from "../../../protocol/messages/structures/qualities.ts";
import { type ContextOf, eachOf, feature } from "../../feature.ts";
import type { IncomingOf } from "../../incoming.ts";
import {
  PROPERTY_MESSAGES,
  type PropertyMessage,
  PropertyTables,
  propertyChangeIn,
} from "../../objects/properties.ts";
import { ATTRIBUTE_NAMES, VITAL_NAMES, vitalNamed } from "../../trait-formulas.ts";
import { enchantments } from "../enchantments/feature.ts";
import { options } from "../options/feature.ts";
import { costToRaise, raise, showTitle, train } from "./advancement.ts";
import { burdenOf, skillOf } from "./sheet.ts";
import { slash } from "./slash.ts";
import { Character, NO_VITAL } from "./state.ts";

const needs = [enchantments, options];
export type Context = ContextOf<typeof needs, { character: Character }>;

export const character = feature({
  name: "character",
  needs,
  state: () => new Character(),
  hears: {
    PlayerDescription: describe,
    SetOwnAttribute: ({ character }, { key, value }) => character.attributes.set(key, value),
    SetOwnAttributeLevel: ({ character }, { key, value }) =>
      amend(character.attributes, key, { innate: value }),
    SetOwnSkill: ({ character }, { key, value }) => character.skills.set(key, value),
    SetOwnSkillLevel: ({ character }, { key, value }) =>
      amend(character.skills, key, { innate: value }),
    SetOwnSkillTraining: ({ character }, { key, value }) =>
      amend(character.skills, key, { training: value }),
    SetOwnVital: (game, { key, value }) => amendVital(game, key, value),
    SetOwnVitalLevel: (game, { key, value }) => amendVital(game, key, { current: value }),
    Titles({ character }, { titles, shown }) {
      character.titles = titles;
      character.shownTitle = shown;
    },
    TitleGained({ character }, { title, show }) {
      character.titles = [...new Set([...character.titles, title])];
      if (show) character.shownTitle = title;
    },
    Age: ({ tell }, { name, age }) =>
      tell(`${name ? `${name} has` : "You have"} played for ${age}.`),
    ...eachOf(PROPERTY_MESSAGES, amendProperty),
  },
  commands: { costToRaise, raise, train, showTitle },
  slash,
  facts: { fitness },
});

function describe(
  { character }: Context,
  { properties, abilities }: IncomingOf<"PlayerDescription">,
): void {
  character.properties = new PropertyTables(properties);
  character.skills = new Map(abilities.skills);
  for (const name of ATTRIBUTE_NAMES) {
    const attribute = abilities.attributes?.[name];
    if (attribute) character.attributes.set(AttributeId[name], attribute);
  }
  for (const name of VITAL_NAMES) character.vitals[name] = abilities.attributes?.[name] ?? NO_VITAL;
}

function amend<T>(table: Map<number, T>, key: number, change: Partial<T>): void {
  const known = table.get(key);
  if (known) table.set(key, { ...known, ...change });
}

function amendVital({ character: { vitals } }: Context, key: number, change: Partial<Vital>): void {
  const name = vitalNamed(key);
  if (name) vitals[name] = { ...vitals[name], ...change };
}

function amendProperty({ character, playerId }: Context, message: PropertyMessage): boolean {
  const change = propertyChangeIn(message);
  const isOwn = (change.objectId ?? playerId) === playerId;
  if (isOwn) character.properties.apply(change);
  return isOwn;
}

function fitness(game: Context): Fitness {
  const { stamina } = game.character.vitals;
  return {
    runSkill: skillOf(game, SkillId.run)?.level ?? 0,
    jumpSkill: skillOf(game, SkillId.jump)?.level ?? 0,
    burden: burdenOf(game).share,
    stamina: stamina === NO_VITAL ? 1 : stamina.current,
    fightingPlayers: game.facts.isFightingPlayers(),
  };
}

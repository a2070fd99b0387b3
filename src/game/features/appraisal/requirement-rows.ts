// What an item asks of whoever wields, activates or uses it, and whether the character has that.
import { capitalised } from "../../../common/text.ts";
import { SkillId, Training } from "../../../protocol/messages/constants/character.ts";
import { IntegerId } from "../../../protocol/messages/constants/properties.ts";
import { attributeNamed, vitalNamed } from "../../trait-formulas.ts";
import { attributeOf, skillOf, type Trait, vitalOf } from "../character/sheet.ts";
import { SOCIETIES, societyRank } from "../character/societies.ts";
import { isBeing } from "./being-rows.ts";
import {
  type NumberName,
  numeral,
  type Reading,
  type Row,
  row,
  type Subject,
  skillName,
} from "./rows.ts";
import { creatureTypeName, heritageName } from "./vocabulary.ts";

/** `which` is a skill, an attribute or the like, and `level` how much of it. */
type Requirement = (subject: Subject, which: number, level: number) => Reading;

type Measure = "level" | "base";

function atLeast(name: string, level: number, own: number | undefined): Reading {
  return { value: `${name} ${numeral(level)}`.trim(), unmet: own !== undefined && own < level };
}

function ofTrait(name: string, level: number, own: Trait | undefined, measure: Measure): Reading {
  return atLeast(measure === "base" ? `Base ${name}` : name, level, own?.[measure]);
}

function skill(measure: Measure): Requirement {
  return (subject, id, level) =>
    ofTrait(skillName(subject, id), level, skillOf(subject.game, id), measure);
}

function attribute(measure: Measure): Requirement {
  return ({ game }, id, level) => {
    const name = attributeNamed(id);
    return ofTrait(
      capitalised(name ?? "an attribute"),
      level,
      name && attributeOf(game, name),
      measure,
    );
  };
}

function vital(measure: Measure): Requirement {
  return ({ game }, id, level) => {
    const name = vitalNamed(id);
    return ofTrait(capitalised(name ?? "a vital"), level, name && vitalOf(game, name), measure);
  };
}

const characterLevel: Requirement = ({ game }, _, level) =>
  atLeast("Level", level, game.character.integer("level"));

const training: Requirement = (subject, id, level) => {
  const own = skillOf(subject.game, id);
  return {
    value: `${level > Training.trained ? "Specialised" : "Trained"} ${skillName(subject, id)}`,
    unmet: own && Training[own.training] < level,
  };
};

/** In the game's own content, this is always the standing in a society. */
const property: Requirement = ({ game }, id, level) => {
  const society = SOCIETIES.find(({ standing }) => IntegerId[standing] === id);
  const own = game.character.properties.integers.get(id) ?? 0;
  if (!society) return atLeast(`Property ${id} at`, level, undefined);
  return { ...atLeast(`${society.name} standing`, level, own), note: societyRank(level) };
};

const flag: Requirement = (_, id, level) => ({ value: `Property ${id} ${level ? "on" : "off"}` });

const creatureType: Requirement = ({ game }, _, type) => {
  const own = game.character.integer("creatureType");
  return { value: `To be ${creatureTypeName(type)}`, unmet: own !== 0 && own !== type };
};

const heritage: Requirement = ({ game }, _, wanted) => ({
  value: `${heritageName(wanted)} heritage`,
  unmet: game.character.integer("heritage") !== wanted,
});

/** By kind, from 1. */
// biome-ignore format: a table reads best as one
const WIELD_KINDS: readonly Requirement[] = [
  skill("level"), skill("base"), attribute("level"), attribute("base"), vital("level"), vital("base"),
  characterLevel, training, property, flag, creatureType, heritage,
];

const WIELD_PROPERTIES = [
  ["wieldKind", "wieldSubject", "wieldLevel"],
  ["secondWieldKind", "secondWieldSubject", "secondWieldLevel"],
  ["thirdWieldKind", "thirdWieldSubject", "thirdWieldLevel"],
  ["fourthWieldKind", "fourthWieldSubject", "fourthWieldLevel"],
] as const;

const WIELDING = "Needs";
const ACTIVATING = "Its magic needs";
const USING = "Using it needs";

function paired(
  label: string,
  requirement: Requirement,
  which: NumberName,
  level: NumberName,
): Row {
  return row(label, ({ [which]: id, [level]: least }, subject) => {
    return id && least && requirement(subject, id, least);
  });
}

function specialised(label: string, name: NumberName): Row {
  return row(label, ({ [name]: id }, subject) => id && training(subject, id, Training.specialised));
}

function owner(label: string, name: "wieldedByOwner" | "activatedByOwner"): Row {
  return row(label, ({ [name]: isBound, craftsman = "its first owner" }) => {
    return isBound && `To be ${craftsman}`;
  });
}

export const REQUIREMENTS: readonly Row[] = [
  ...WIELD_PROPERTIES.map((names) =>
    row(WIELDING, (properties, subject) => {
      const [kind, which, level] = names.map((name) => properties[name] ?? 0);
      return (
        kind && (WIELD_KINDS[kind - 1]?.(subject, which, level) ?? `Something of kind ${kind}`)
      );
    }),
  ),
  row(WIELDING, ({ heritageNeeded: wanted }, subject) => wanted && heritage(subject, 0, wanted)),
  owner(WIELDING, "wieldedByOwner"),

  row("Arcane Lore needed", ({ arcaneLoreNeeded: level }, { game }) => {
    return level && atLeast("", level, skillOf(game, SkillId.arcaneLore)?.level);
  }),
  row("Allegiance rank needed", ({ rankNeeded: rank }, { game }) => {
    return rank && atLeast("", rank, game.character.integer("allegianceRank"));
  }),
  row(ACTIVATING, ({ heritage: wanted }, subject) => {
    return !isBeing(subject) && wanted && heritage(subject, 0, wanted);
  }),
  paired(ACTIVATING, skill("level"), "activationSkill", "activationSkillLevel"),
  paired(ACTIVATING, attribute("level"), "activationAttribute", "activationAttributeLevel"),
  paired(ACTIVATING, vital("level"), "activationVital", "activationVitalLevel"),
  specialised(ACTIVATING, "activationSpecialisedSkill"),
  owner(ACTIVATING, "activatedByOwner"),

  row(USING, ({ useLevel }, subject) => useLevel && characterLevel(subject, 0, useLevel)),
  row(USING, ({ useSkill, useSpecialisedSkill, useSkillLevel: level }, subject) => {
    if (!level) return useSkill && training(subject, useSkill, Training.trained);
    const id = useSkill || useSpecialisedSkill;
    return id && skill("level")(subject, id, level);
  }),
  specialised(USING, "useSpecialisedSkill"),
  row(USING, ({ accountNeeded }) => accountNeeded && "Throne of Destiny"),
];

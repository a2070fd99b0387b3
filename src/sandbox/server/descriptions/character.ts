import { ModifierFlag } from "../../../protocol/messages/constants/magic.ts";
import { LongIntegerId, PositionId } from "../../../protocol/messages/constants/properties.ts";
import type { GameEvent } from "../../../protocol/messages/events.ts";
import type { Enchantment as WireEnchantment } from "../../../protocol/messages/structures/enchantments.ts";
import type { Abilities, Properties } from "../../../protocol/messages/structures/qualities.ts";
import { human } from "../../content/objects/people.ts";
import { numbered, PROPERTY_IDS } from "../../content/objects/properties.ts";
import { WEENIE_TYPES } from "../../content/objects/weenie.ts";
import { SPELLS_BY_NAME } from "../../content/tables/spells.ts";
import type { Enchantment } from "../character/being.ts";
import { type Character, coinsOf, weightCarried } from "../character/character.ts";
import { listContents } from "./objects.ts";

const NEVER_DEGRADES = -666;
const UNTIL_REMOVED = -1;
const KNOWN_SPELL = { likelihood: 2 };

export function describeEnchantment(
  { vitae }: Character,
  { spell, casterId, layer, age }: Enchantment,
): WireEnchantment {
  const { effect } = spell;
  const modifier =
    effect.type === "enchant"
      ? { ...effect.modifier, flags: effect.modifier.flags | ModifierFlag.beneficial }
      : { ...SPELLS_BY_NAME.vitae.effect.modifier, value: vitae };
  return {
    spellId: spell.id,
    category: spell.category,
    power: spell.power,
    layer,
    hasSpellSet: 1,
    startTime: 0 - age,
    duration: effect.type === "enchant" ? effect.seconds : UNTIL_REMOVED,
    casterId,
    degradeModifier: 0,
    degradeLimit: NEVER_DEGRADES,
    lastDegraded: 0,
    modifier,
    spellSet: 0,
  };
}

export function describeVitae(character: Character): WireEnchantment {
  return describeEnchantment(character, {
    spell: SPELLS_BY_NAME.vitae,
    casterId: character.id,
    layer: 0,
    age: 0,
  });
}

function propertiesOf(character: Character): Properties {
  const { containerCapacity, killerStatus, motionTable, combatTable } = human.properties;
  const { name, level, skillCredits, deaths, gender, heritage, createdAt, age } = character;
  const { deathLevel, vitaeExperience, lastOutdoorDeath } = character;
  return {
    weenieType: WEENIE_TYPES.creature,
    integers: numbered(PROPERTY_IDS.integer, {
      ...{ containerCapacity, killerStatus, level, skillCredits, deaths, gender, heritage },
      ...(deaths > 0 && { deathLevel, vitaeExperience }),
      createdAt,
      age,
      burden: weightCarried(character),
      coins: coinsOf(character),
      jackOfAllTrades: 1,
    }),
    longIntegers: new Map([
      [LongIntegerId.totalExperience, BigInt(character.totalExperience)],
      [LongIntegerId.unspentExperience, BigInt(character.unspentExperience)],
    ]),
    strings: numbered(PROPERTY_IDS.text, { name, template: character.profession }),
    recordIds: numbered(PROPERTY_IDS.record, { motionTable, combatTable }),
    positions: lastOutdoorDeath && new Map([[PositionId.lastOutdoorDeath, lastOutdoorDeath]]),
  };
}

function abilitiesOf(character: Character): Abilities {
  const { attributes, vitals, skills, spells, enchantments } = character;
  const adding = enchantments.map((each) => describeEnchantment(character, each));
  const vitae = character.vitae < 1 ? describeVitae(character) : undefined;
  return {
    hasHealth: true,
    attributes: { ...attributes, ...vitals },
    skills,
    spellbook: spells.size > 0 ? new Map([...spells].map((id) => [id, KNOWN_SPELL])) : undefined,
    enchantments:
      adding.length > 0 || vitae
        ? { adding: adding.length > 0 ? adding : undefined, vitae }
        : undefined,
  };
}

export function describeCharacter(character: Character): GameEvent {
  return {
    type: "PlayerDescription",
    properties: propertiesOf(character),
    abilities: abilitiesOf(character),
    options: character.options,
    inventory: listContents(character),
    equipment: character.equipment.map(({ id, properties }) => ({
      objectId: id,
      slot: properties.slot ?? 0,
      coverage: properties.coverage ?? 0,
    })),
  };
}

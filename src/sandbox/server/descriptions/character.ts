import type { GameEvent } from "../../../protocol/messages/events.ts";
import type { Enchantment } from "../../../protocol/messages/structures/enchantments.ts";
import type { PlayerOptions } from "../../../protocol/messages/structures/player-options.ts";
import type { Abilities, Properties } from "../../../protocol/messages/structures/qualities.ts";
import { human } from "../../content/objects/people.ts";
import { PROPERTY_IDS } from "../../content/objects/properties.ts";
import { WEENIE_TYPES } from "../../content/objects/weenie.ts";
import { type Character, weightCarried } from "../character/character.ts";

export const IntegerKey = {
  ...PROPERTY_IDS.integer,
  coins: 20,
  skillCredits: 24,
  combatMode: 40,
  deaths: 43,
  gender: 113,
  vitaePool: 129,
  deathLevel: 139,
  heritage: 188,
  jackOfAllTrades: 326,
} as const;
const LongIntegerKey = { totalExperience: 1, unspentExperience: 2 } as const;
const TextKey = { ...PROPERTY_IDS.text, profession: 5 } as const;

const SPELL_BARS = 8;
/** What ACE gives a new character. */
const DEFAULT_OPTIONS: PlayerOptions = {
  switches: 0x50c4_a54a,
  moreSwitches: 0x0294_8700,
  spellbookFilters: 0x3fff,
  spellBars: Array.from({ length: SPELL_BARS }, () => []),
};

const VITAE_SPELL = { spellId: 666, category: 204 };
const NEVER_DEGRADES = -666;
/** Multiplies every skill and vital. */
const VITAE_MODIFIER = 0x0080_6012;

export function describeVitae({ id, vitae }: Character): Enchantment {
  return {
    ...VITAE_SPELL,
    layer: 0,
    hasSpellSet: 1,
    power: 1,
    startTime: 0,
    duration: -1,
    casterId: id,
    degradeModifier: 0,
    degradeLimit: NEVER_DEGRADES,
    lastDegraded: 0,
    modifier: { flags: VITAE_MODIFIER, key: 0, value: vitae },
    spellSet: 0,
  };
}

function propertiesOf(character: Character): Properties {
  const { level, containerCapacity, killerStatus, motionTable, combatTable } = human.properties;
  return {
    weenieType: WEENIE_TYPES.creature,
    integers: new Map([
      [IntegerKey.burden, weightCarried(character)],
      [IntegerKey.containerCapacity, containerCapacity],
      [IntegerKey.coins, 0],
      [IntegerKey.skillCredits, character.skillCredits],
      [IntegerKey.level, level],
      [IntegerKey.deaths, character.deaths],
      [IntegerKey.gender, character.gender],
      [IntegerKey.killerStatus, killerStatus],
      [IntegerKey.heritage, character.heritage],
      [IntegerKey.jackOfAllTrades, 1],
    ]),
    longIntegers: new Map(Object.values(LongIntegerKey).map((key) => [key, 0n])),
    strings: new Map([
      [TextKey.name, character.name],
      [TextKey.profession, character.profession.name],
    ]),
    recordIds: new Map([
      [PROPERTY_IDS.record.motionTable, motionTable],
      [PROPERTY_IDS.record.combatTable, combatTable],
    ]),
  };
}

function abilitiesOf(character: Character): Abilities {
  const unraised = { ranks: 0, innate: 0, experience: 0 };
  return {
    hasHealth: true,
    attributes: Object.fromEntries([
      ...Object.entries(character.attributes).map(([name, innate]) => [
        name,
        { ...unraised, innate },
      ]),
      ...Object.entries(character.vitals).map(([name, current]) => [
        name,
        { ...unraised, current },
      ]),
    ]),
    skills: character.skills,
    enchantments: character.vitae < 1 ? { vitae: describeVitae(character) } : undefined,
  };
}

export function describeCharacter(character: Character): GameEvent {
  return {
    type: "PlayerDescription",
    properties: propertiesOf(character),
    abilities: abilitiesOf(character),
    options: DEFAULT_OPTIONS,
    inventory: [],
    equipment: character.worn.map(({ id, weenie: { properties } }) => ({
      objectId: id,
      slot: properties.validSlots ?? 0,
      coverage: properties.coverage ?? 0,
    })),
  };
}

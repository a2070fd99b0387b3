// An appraisal as data. report.ts puts it into words.
import {
  BooleanId,
  FloatId,
  IntegerId,
  LongIntegerId,
  RecordId,
  StringId,
} from "../../../protocol/messages/constants/properties.ts";
import type { Appraisal } from "../../../protocol/messages/structures/appraisal.ts";

function pick<Ids, const Name extends keyof Ids>(ids: Ids, names: Name[]): Pick<Ids, Name> {
  return Object.fromEntries(names.map((name) => [name, ids[name]])) as Pick<Ids, Name>;
}

/** The properties that ACE can send in an appraisal. Scripts rely on these names. */
// biome-ignore format: a table reads best as one
export const APPRAISED = {
  integers: pick(IntegerId, [
    "creatureType", "burden", "rareNumber", "value", "level", "accountNeeded", "armourLevel",
    "allegianceRank", "bonded", "followers", "magicResistance", "lockDifficulty", "deaths",
    "damageType", "attackType", "leastLevel", "greatestLevel", "boostedVital", "boost",
    "maximumUses", "usesLeft", "createdAt", "workmanship", "spellcraft", "mana", "maximumMana",
    "arcaneLoreNeeded", "rankNeeded", "portalRules", "gender", "attuned", "activationSkillLevel",
    "manaCost", "age", "material", "killerStatus", "wieldKind", "wieldSubject", "wieldLevel",
    "slays", "itemsInSalvage", "timesTinkered", "descriptionStyle", "lockpickChance", "pages",
    "pageLimit", "activationSkill", "gemCount", "gemMaterial", "imbues", "chessRank", "heritage",
    "fishing", "keyCount", "elementalDamage", "activationAttribute", "activationAttributeLevel",
    "activationVital", "activationVitalLevel", "shownTitle", "titleCount", "cleavedResistance",
    "set", "lifespan", "lifespanLeft", "secondWieldKind", "secondWieldSubject", "secondWieldLevel",
    "thirdWieldKind", "thirdWieldSubject", "thirdWieldLevel", "fourthWieldKind",
    "fourthWieldSubject", "fourthWieldLevel", "mostCarried", "cooldownId", "societies",
    "celestialHandStanding", "eldrytchWebStanding", "radiantBloodStanding", "cleaves",
    "secondImbues", "thirdImbues", "fourthImbues", "fifthImbues", "damageRating",
    "damageResistRating", "critRating", "critDamageRating", "critResistRating",
    "critDamageResistRating", "maximumItemLevel", "itemLevelling", "healingBoostRating",
    "heritageNeeded", "netherResistRating", "dotResistRating", "lifeResistRating", "cloakEffect",
    "weaponType", "useSkill", "useSkillLevel", "useSpecialisedSkill", "useLevel", "gearDamage",
    "gearDamageResist", "gearCrit", "gearCritResist", "gearCritDamage", "gearCritDamageResist",
    "gearHealingBoost", "gearNetherResist", "gearLifeResist", "gearHealth", "killerDamageRating",
    "killerDamageResistRating", "gearKillerDamage", "gearKillerDamageResist", "overpower",
    "overpowerResist", "gearOverpower", "gearOverpowerResist", "enlightenment",
  ]),
  longIntegers: pick(LongIntegerId, ["augmentationCost", "itemExperience", "itemBaseExperience"]),
  booleans: pick(BooleanId, [
    "open", "locked", "unlimitedUse", "sellable", "wieldedByOwner", "retained", "activatedByOwner",
    "ivoryable", "dyeable", "usesRareTimer", "wieldsLeft",
  ]),
  floats: pick(FloatId, [
    "manaRate", "meleeDefence", "efficiency", "healingKitBonus", "criticalMultiplier",
    "breakChance", "manaConversion", "criticalChance", "missileDefence", "magicDefence",
    "elementalSpellDamage", "armourCleaving", "resistanceCleaving", "magicAbsorbing", "cooldown",
  ]),
  strings: pick(StringId, [
    "template", "inscription", "scribe", "fellowship", "use", "shortDescription", "longDescription",
    "monarch", "scribeAccount", "craftsman", "patron", "destination", "tinkerer", "imbuer",
    "birthDate", "allegiance", "platingName",
  ]),
  recordIds: pick(RecordId, [
    "eyesTexture", "noseTexture", "mouthTexture", "hairPalette", "eyesPalette", "skinPalette",
    "activationSpecialisedSkill", "triggeredSpell",
  ]),
};

type Table = keyof typeof APPRAISED;
type ValueIn<Name extends Table> = Name extends "booleans"
  ? boolean
  : Name extends "strings"
    ? string
    : number;
type Named<Name extends Table> = {
  readonly [Property in keyof (typeof APPRAISED)[Name]]?: ValueIn<Name>;
};

export type Properties = Named<"integers"> &
  Named<"longIntegers"> &
  Named<"booleans"> &
  Named<"floats"> &
  Named<"strings"> &
  Named<"recordIds">;

type Profile = "weapon" | "protections" | "creature" | "armourLevels" | "hookedItem";

/** All as the server sent it, with what spells have added. */
export interface Findings extends Readonly<Pick<Appraisal, "succeeded" | Profile>> {
  readonly properties: Properties;
  /** The same by the game's numbers, with any that a server of its own has added. */
  readonly byId: { readonly [Name in Table]: Readonly<Record<number, ValueIn<Name> | undefined>> };
}

export function findingsOf(appraisal: Appraisal): Findings {
  const properties: Record<string, unknown> = {};
  const byId: Record<string, Record<number, unknown>> = {};
  for (const [table, ids] of Object.entries(APPRAISED)) {
    const values: Record<number, unknown> = {};
    for (const [id, value] of appraisal[table as Table] ?? []) {
      values[id] = typeof value === "bigint" ? Number(value) : value;
    }
    for (const [name, id] of Object.entries(ids)) if (id in values) properties[name] = values[id];
    byId[table] = values;
  }
  const { succeeded, weapon, protections, creature, armourLevels, hookedItem } = appraisal;
  const profiles = { weapon, protections, creature, armourLevels, hookedItem };
  return { succeeded, properties, byId: byId as Findings["byId"], ...profiles };
}

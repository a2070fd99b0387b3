import type { Appraisal } from "../../../protocol/messages/structures/appraisal.ts";
import {
  numbered,
  PROPERTY_IDS,
  type Properties,
  type PropertyKind,
  type PropertyName,
} from "../../content/objects/properties.ts";
import { pageLimit } from "../../content/objects/weenie.ts";
import {
  ATTRIBUTE_NAMES,
  attributeLevel,
  type Being,
  maximumVital,
  recordOf,
} from "../character/being.ts";
import { hasOption } from "../character/character.ts";
import type { Item } from "../character/item.ts";
import { Creature } from "../realm/creature.ts";
import type { Entity } from "../realm/entity.ts";
import { Player } from "../realm/player.ts";
import { armourOver, BODY_PARTS } from "../rules/combat/armour.ts";

const HAS_ATTRIBUTES = 0x8;
const BIRTH_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** The properties that examining a thing reveals. */
// biome-ignore format: a row for each kind
const SHOWN = {
  integer: [
    "creatureType", "burden", "value", "level", "armourLevel", "bonded", "attuned", "lockDifficulty",
    "damageType", "attackType", "weaponType", "boostedVital", "boost", "usesLeft", "maximumUses",
    "workmanship", "itemsInSalvage", "material", "pages", "pageLimit",
    "createdAt", "gender", "heritage", "killerStatus", "age", "deaths", "titleCount",
  ],
  flag: ["locked", "open"],
  real: ["meleeDefence", "healingKitBonus"],
  text: ["template", "inscription", "scribe", "fellowship", "use", "longDescription", "birthDate"],
} as const satisfies { [Kind in PropertyKind]?: readonly PropertyName<Kind>[] };

function shown<Value>(kind: keyof typeof SHOWN, properties: Properties) {
  const values = Object.fromEntries(SHOWN[kind].map((name) => [name, properties[name]]));
  const table = numbered<Value>(PROPERTY_IDS[kind], values);
  return table.size > 0 ? table : undefined;
}

function protectionsOf(properties: Properties): Appraisal["protections"] {
  if (properties.armourLevel === undefined) return undefined;
  return {
    slashing: properties.againstSlashing ?? 1,
    piercing: properties.againstPiercing ?? 1,
    bludgeoning: properties.againstBludgeoning ?? 1,
    cold: properties.againstCold ?? 1,
    fire: properties.againstFire ?? 1,
    acid: properties.againstAcid ?? 1,
    lightning: properties.againstLightning ?? 1,
    nether: 1,
  };
}

function weaponOf(properties: Properties): Appraisal["weapon"] {
  if (properties.damage === undefined) return undefined;
  return {
    damageType: properties.damageType ?? 0,
    speed: properties.weaponDelay ?? 0,
    skill: properties.weaponSkill ?? 0,
    damage: properties.damage,
    variance: properties.damageVariance ?? 0,
    damageModifier: properties.damageModifier ?? 1,
    length: 1,
    launchSpeed: properties.launchSpeed ?? 1,
    attackModifier: properties.attackModifier ?? 1,
    launchSpeedIsEstimate: 0,
  };
}

function profileOf(being: Being): Appraisal["creature"] {
  const { health, stamina, mana } = being.vitals;
  return {
    flags: HAS_ATTRIBUTES,
    health: health.current,
    maximumHealth: maximumVital(being, "health"),
    attributes: {
      ...recordOf(ATTRIBUTE_NAMES, (name) => attributeLevel(being, name)),
      stamina: stamina.current,
      mana: mana.current,
      maximumStamina: maximumVital(being, "stamina"),
      maximumMana: maximumVital(being, "mana"),
    },
  };
}

function appraise(properties: Properties): Appraisal {
  return {
    succeeded: true,
    integers: shown("integer", properties),
    booleans: shown("flag", properties),
    floats: shown("real", properties),
    strings: shown("text", properties),
    spells: properties.spell ? [{ spellId: properties.spell, layer: 0 }] : undefined,
    protections: protectionsOf(properties),
    weapon: weaponOf(properties),
  };
}

export function appraiseItem({ properties, pages, weenie }: Item): Appraisal {
  const paged = weenie.pages && { pages: pages.length, pageLimit: pageLimit(weenie.pages) };
  return appraise({ ...properties, ...paged });
}

function particularsOf({ character, fellowship }: Player): Properties {
  const { level, gender, heritage, createdAt, profession } = character;
  return {
    ...{ level, gender, heritage, createdAt, template: profession, fellowship: fellowship?.name },
    ...(hasOption(character, "showBirth") && { birthDate: BIRTH_DATE.format(1000 * createdAt) }),
    ...(hasOption(character, "showAge") && { age: character.age }),
    ...(hasOption(character, "showDeaths") && { deaths: character.deaths }),
    ...(hasOption(character, "showTitleCount") && { titleCount: character.titles.size }),
  };
}

/** Unlike ACE's, it never fails for want of skill. */
export function appraiseEntity(entity: Entity): Appraisal {
  const isPlayer = entity instanceof Player;
  const appraisal = appraise({ ...entity.properties, ...(isPlayer && particularsOf(entity)) });
  if (!(entity instanceof Creature)) return appraisal;
  const armourLevels = recordOf(BODY_PARTS, (part) => armourOver(entity, part));
  const isBeast = entity.properties.attackable && !isPlayer;
  return { ...appraisal, creature: profileOf(entity.being), ...(!isBeast && { armourLevels }) };
}

// What a report says of creatures and players.
import { capitalised } from "../../../common/text.ts";
import { AttributeId } from "../../../protocol/messages/constants/character.ts";
import { ItemType } from "../../../protocol/messages/constants/objects.ts";
import { ATTRIBUTE_NAMES } from "../../trait-formulas.ts";
import { SOCIETIES, societyRank } from "../character/societies.ts";
import {
  amount,
  count,
  duration,
  figureOf,
  listed,
  MORE,
  type NumberName,
  numeral,
  outOf,
  type Row,
  row,
  type Subject,
  signed,
} from "./rows.ts";
import { creatureTypeName, heritageName } from "./vocabulary.ts";

/** On anything else, a heritage is a requirement. */
export function isBeing({ appraisal, weenie }: Subject): boolean {
  return appraisal.creature !== undefined || (weenie.itemType & ItemType.creature) !== 0;
}

const GENDERS = ["Male", "Female"];

const KILLER_STATUSES: Readonly<Record<number, string>> = {
  1: "Protected",
  2: "Non-player killer",
  4: "Player killer",
  8: "Unprotected",
  16: "Cannot be attacked",
  32: "May fight anyone",
  64: "Player killer lite",
};

export const IDENTITY: readonly Row[] = [
  amount("Level", "level"),
  row("Title", ({ shownTitle, template }, { titles }) => {
    if (!shownTitle) return template;
    const value = titles.get(shownTitle) ?? `Title ${shownTitle}`;
    return { value, note: template === value ? undefined : template };
  }),
  row("Kind", ({ creatureType }) => creatureType && creatureTypeName(creatureType)),
  row(
    "Heritage",
    ({ heritage }, subject) => isBeing(subject) && heritage && heritageName(heritage),
  ),
  row("Gender", ({ gender }) => gender && GENDERS[gender - 1]),
  row("Status", ({ killerStatus: status }) => status && (KILLER_STATUSES[status] ?? `${status}`)),
  count("Enlightenment", "enlightenment"),
];

export const BODY: readonly Row[] = [
  row("Health", (_, { creature }) => outOf(creature?.health, creature?.maximumHealth), {
    mark: ["creature", 0x40],
  }),
  row(
    "Stamina",
    (_, { creature }) => outOf(creature?.attributes?.stamina, creature?.attributes?.maximumStamina),
    { mark: ["creature", 0x80] },
  ),
  row(
    "Mana",
    (_, { creature }) => outOf(creature?.attributes?.mana, creature?.attributes?.maximumMana),
    { mark: ["creature", 0x100] },
  ),
  ...ATTRIBUTE_NAMES.map((name) =>
    row(capitalised(name), (_, { creature }) => figureOf(creature?.attributes?.[name]), {
      mark: ["creature", 1 << (AttributeId[name] - 1)],
    }),
  ),
];

/** A server adds this to the level of a part whose armour takes no spells. */
const UNENCHANTABLE_MARK = 9999;

// biome-ignore format: a table reads best as one
const BODY_PARTS = [
  "head", "chest", "abdomen", "upperArm", "lowerArm", "hand", "upperLeg", "lowerLeg", "foot",
] as const;

export const WORN_ARMOUR: readonly Row[] = BODY_PARTS.map((part) =>
  row(`Armour, ${part.replace(/[A-Z]/, " $&").toLowerCase()}`, (_, { armourLevels }) => {
    const level = armourLevels?.[part] ?? 0;
    if (level >= UNENCHANTABLE_MARK) return figureOf(level - UNENCHANTABLE_MARK, "unenchantable");
    return level > 0 && figureOf(level);
  }),
);

/** A creature's or a summoning essence's own, and what an item gives to whoever wears it. */
const RATING_NAMES: Readonly<Record<string, readonly NumberName[]>> = {
  "Damage rating": ["damageRating", "gearDamage"],
  "Damage resistance": ["damageResistRating", "gearDamageResist"],
  "Critical rating": ["critRating", "gearCrit"],
  "Critical resistance": ["critResistRating", "gearCritResist"],
  "Critical damage": ["critDamageRating", "gearCritDamage"],
  "Critical damage resistance": ["critDamageResistRating", "gearCritDamageResist"],
  "Healing boost": ["healingBoostRating", "gearHealingBoost"],
  "Nether resistance": ["netherResistRating", "gearNetherResist"],
  "Life resistance": ["lifeResistRating", "gearLifeResist"],
  "Damage over time resistance": ["dotResistRating"],
  Vitality: ["gearHealth"],
  "Damage to players": ["killerDamageRating", "gearKillerDamage"],
  "Resistance to players": ["killerDamageResistRating", "gearKillerDamageResist"],
  Overpower: ["overpower", "gearOverpower"],
  "Overpower resistance": ["overpowerResist", "gearOverpowerResist"],
};

export const RATINGS: readonly Row[] = Object.entries(RATING_NAMES).map(([label, names]) =>
  row(
    label,
    (properties) => {
      // A creature's own rating counts its gear already.
      const [figure, gear] = names.flatMap((name) => properties[name] || []);
      const note = gear ? `${signed(gear)} from gear` : undefined;
      return figure !== undefined && { value: signed(figure), figure, note };
    },
    MORE,
  ),
);

export const COMPANY: readonly Row[] = [
  row("Allegiance", ({ allegiance }) => allegiance),
  count("Allegiance rank", "allegianceRank"),
  row("Monarch", ({ monarch }) => monarch),
  row("Patron", ({ patron }) => patron),
  amount("Followers", "followers"),
  row("Fellowship", ({ fellowship }) => fellowship),
  row("Society", ({ societies = 0 }) =>
    listed(...SOCIETIES.map(({ name }, bit) => (societies >> bit) % 2 === 1 && name)),
  ),
  ...SOCIETIES.map(({ name, standing }) =>
    row(`Rank, ${name}`, ({ [standing]: points }) => {
      return points && { value: societyRank(points), note: `standing ${numeral(points)}` };
    }),
  ),
];

export const LIFE: readonly Row[] = [
  row("Born", ({ birthDate }) => birthDate),
  row("Age", ({ age }) => age !== undefined && duration(age)),
  amount("Deaths", "deaths"),
  amount("Titles earned", "titleCount"),
  amount("Chess rank", "chessRank"),
  amount("Fishing skill", "fishing"),
];

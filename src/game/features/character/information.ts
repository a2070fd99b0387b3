// What the character's information page shows, besides its augmentations.
import { clamp, type Seconds } from "../../../geometry/scalar.ts";
import { AttributeId } from "../../../protocol/messages/constants/character.ts";
import { StringId } from "../../../protocol/messages/constants/properties.ts";
import { ATTRIBUTE_NAMES, type AttributeName } from "../../trait-formulas.ts";
import { attributeOf, type SheetSources } from "./sheet.ts";
import { SOCIETIES, societyRank } from "./societies.ts";
import type { Character } from "./state.ts";

export interface Society {
  readonly name: string;
  readonly rank: string;
  /** The ribbons that it has been given, which decide the rank. */
  readonly standing: number;
}

export interface Information {
  readonly born: Date | undefined;
  readonly secondsPlayed: Seconds;
  readonly deaths: number;
  /** The one that it was made with. */
  readonly profession: string;
  /** How often it has begun again from level 275. */
  readonly enlightenment: number;
  readonly society: Society | undefined;
  /** A weapon of its mastery adds 5 to the damage rating. Some essences need a mastery too. */
  readonly masteries: Readonly<Record<"melee" | "ranged" | "summoning", string | undefined>>;
  /** The slots for aetheria that it has opened. */
  readonly aetheria: readonly ("blue" | "yellow" | "red")[];
  /** As it was made, with its augmentations. */
  readonly innate: Readonly<Record<AttributeName, number>>;
  /** From 0 to 0.5: the share of damage and drains that Strength and Endurance turn aside. */
  readonly naturalResistance: number;
  /** From 0 to 1.1: how much faster they make health come back. */
  readonly regenerationBonus: number;
  readonly chessRank: number;
  readonly fishingSkill: number;
}

// biome-ignore format: a table reads best as one
const WEAPONS = [
  undefined, "Unarmed", "Swords", "Axes", "Maces", "Spears", "Daggers", "Staves", "Bows",
  "Crossbows", "Thrown weapons", "Two-handed weapons", "Magic",
];
const SUMMONERS = [undefined, "Primalist", "Necromancer", "Naturalist"];
const AETHERIA = ["blue", "yellow", "red"] as const;

const FIRST_CHESS_RANK = 1400;

function societyOf(character: Character): Society | undefined {
  const joined = SOCIETIES.find((_, bit) => character.integer("societies") & (1 << bit));
  if (!joined) return undefined;
  const standing = character.integer(joined.standing);
  return { name: joined.name, rank: societyRank(standing), standing };
}

export function informationOf(game: SheetSources): Information {
  const { character } = game;
  const createdAt = character.integer("createdAt");
  const strength = attributeOf(game, "strength").base;
  const endurance = attributeOf(game, "endurance").base;
  const innate = ATTRIBUTE_NAMES.map((name) => [
    name,
    character.attributes.get(AttributeId[name])?.innate ?? 0,
  ]);
  return {
    born: createdAt ? new Date(createdAt * 1000) : undefined,
    secondsPlayed: character.integer("age"),
    deaths: character.integer("deaths"),
    profession: character.properties.strings.get(StringId.template) ?? "",
    enlightenment: character.integer("enlightenment"),
    society: societyOf(character),
    masteries: {
      melee: WEAPONS[character.integer("meleeMastery")],
      ranged: WEAPONS[character.integer("rangedMastery")],
      summoning: SUMMONERS[character.integer("summoningMastery")],
    },
    aetheria: AETHERIA.filter((_, bit) => character.integer("aetheriaSlots") & (1 << bit)),
    innate: Object.fromEntries(innate),
    naturalResistance: clamp((strength + endurance - 200) / 600, 0, 0.5),
    regenerationBonus: clamp((strength + 2 * endurance - 200) / 600, 0, 1.1),
    chessRank: character.integer("chessRank") || FIRST_CHESS_RANK,
    fishingSkill: character.integer("fishing"),
  };
}

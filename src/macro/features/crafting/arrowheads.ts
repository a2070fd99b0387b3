// What fletching makes of each sort of arrowhead. The names and figures are those of ACE's world database.
import type { Item } from "../../../bot/index.ts";

export interface Arrowhead {
  /** As in "Deadly Fire". */
  readonly sort: string;
  /** Its bits, as in an appraisal. */
  readonly damageType: number;
  readonly damage: number;
  readonly difficulty: number;
  /** The least unbuffed Missile Weapons and Fletching with which the ammunition can be wielded. */
  readonly needs: {
    readonly missile: number;
    readonly fletching: number;
    readonly isForSpecialist: boolean;
  };
  /** The bit of UseSpecialAmmo that allows it, if it is costly. */
  readonly costBit: number;
}

const [SLASH, PIERCE, BLUDGEON, COLD, FIRE, ACID, LIGHTNING] = [1, 2, 4, 8, 0x10, 0x20, 0x40];
export const PRISMATIC = 0x1000_0000;
const [RAIDER, CURRENCY] = [1, 2];

/** For each grade that it has: the damage, and the difficulty of a bundle and of a wrapped one. */
type Grades = readonly (readonly [damage: number, loose: number, wrapped: number])[];

const GRADES = ["", "Greater", "Deadly", "Greater Deadly"];
const MISSILE_NEEDED = [0, 0, 230, 270];
// biome-ignore format: a table reads best as one
const ELEMENTAL: Grades = [[9, 60, 90], [14, 200, 230], [26, 225, 250]];
// biome-ignore format: as above
const KINDS: readonly (readonly [kind: string, damageType: number, grades: Grades])[] = [
  ["", PIERCE, [[9, 5, 35], [14, 120, 150], [26, 150, 175], [40, 260, 320]]],
  ["Blunt", BLUDGEON, [[9, 10, 40], [14, 140, 170], [26, 150, 180], [40, 260, 320]]],
  ["Broad", SLASH, [[9, 10, 40], [14, 140, 170], [26, 150, 180], [40, 260, 325]]],
  ["Armor Piercing", PIERCE, [[10, 20, 50], [15, 160, 190], [30, 175, 200], [40, 275, 325]]],
  ["Frog Crotch", SLASH, [[10, 20, 50], [15, 160, 190], [30, 175, 200], [40, 275, 325]]],
  ["Barbed", PIERCE, [[11, 20, 50], [16, 160, 190], [31, 175, 200]]],
  ["Acid", ACID, ELEMENTAL], ["Fire", FIRE, ELEMENTAL], ["Frost", COLD, ELEMENTAL], ["Lightning", LIGHTNING, ELEMENTAL],
  ["Prismatic", PRISMATIC, [[26, 250, 275], [36, 370, 375], [40, 385, 400]]],
];
const PRISMATIC_NEEDS = [
  { missile: 250, fletching: 250, isForSpecialist: false },
  { missile: 290, fletching: 350, isForSpecialist: false },
  { missile: 300, fletching: 375, isForSpecialist: true },
];
// biome-ignore format: as above
const COSTLY = [
  ["Raider Lightning", LIGHTNING, RAIDER], ["Olthoi Acid", ACID, CURRENCY],
  ["Gear Blade Slashing", SLASH, CURRENCY], ["Burning Sands", FIRE, CURRENCY],
] as const;
const COSTLY_FIGURES = { damage: 40, loose: 300, wrapped: 300, grade: 3 };
/** A rare that is never used up, and takes either sort of shafts. */
const INFINITE = { name: /^Infinite /, loose: 250 };

const needsOf = (grade: number): Arrowhead["needs"] => ({
  missile: MISSILE_NEEDED[grade],
  fletching: 0,
  isForSpecialist: false,
});

const SORTS = new Map(
  [
    ...KINDS.flatMap(([kind, damageType, grades]) =>
      grades.map(([damage, loose, wrapped], grade) => {
        const needs = damageType === PRISMATIC ? PRISMATIC_NEEDS[grade] : needsOf(grade);
        const sort = `${GRADES[grade]} ${kind}`.trim();
        return { sort, damageType, damage, loose, wrapped, needs, costBit: 0 };
      }),
    ),
    ...COSTLY.map(([sort, damageType, costBit]) => {
      const { grade, ...figures } = COSTLY_FIGURES;
      return { sort, damageType, ...figures, needs: needsOf(grade), costBit };
    }),
  ].map((row) => [row.sort, row]),
);

const HEADS = /^(?:(?:Wrapped )?Bundle of|Infinite) (.*?) ?Arrowheads$/;
const SHAFTS = /^(?:Wrapped )?Bundle of (Arrow|Quarrel|Atlatl Dart) ?shafts$/i;
/** By a launcher's `ammunitionType`. */
const SHAFT_TYPES: Readonly<Record<string, number>> = { arrow: 1, quarrel: 2, "atlatl dart": 4 };

const isWrapped = ({ name }: Item): boolean => name.startsWith("Wrapped ");

/** The `ammunitionType` that they make. Undefined if it is no bundle of shafts. */
export function typeOfShafts({ name }: Item): number | undefined {
  return SHAFT_TYPES[SHAFTS.exec(name)?.[1].toLowerCase() ?? ""];
}

/** Undefined if it is no known bundle of heads, or does not go on these shafts. */
export function arrowheadFor(heads: Item, shafts: Item): Arrowhead | undefined {
  const [, sort] = HEADS.exec(heads.name.replace("-", " ")) ?? [];
  const row = SORTS.get(sort);
  const isInfinite = INFINITE.name.test(heads.name);
  if (!row || (!isInfinite && isWrapped(heads) !== isWrapped(shafts))) return undefined;
  const loose = isInfinite ? INFINITE.loose : row.loose;
  return { ...row, difficulty: isWrapped(shafts) ? row.wrapped : loose };
}

// Retail's thirteen heritages and five starting towns, under the names that its files give them.
import { CHAR_GEN_ID, type Gender, type Heritage } from "../../../dat/records/tables/char-gen.ts";
import { CLOTHING, CREATURES, type GarmentName } from "../catalogue.ts";
import { spots } from "../places.ts";
import type { RecordSet } from "../record-set.ts";
import { denseSpots } from "./places.ts";

const TOWNS = [
  { name: "Holtburg", positions: [spots.town] },
  { name: "Shoushi", positions: [denseSpots.market] },
  { name: "Yaraq", positions: [denseSpots.outsideTower] },
  { name: "Sanamar", positions: [denseSpots.academy] },
  { name: "OlthoiLair", positions: [denseSpots.cornerDungeon] },
];
const OPEN_TOWNS = [0, 1, 2, 3];
const LAIR = 4;

/** What each of a Gear Knight's body styles is plated with. */
const PLATINGS: readonly GarmentName[][] = [
  ["helm", "mailShirt", "greaves", "gauntlets"],
  ["helm", "breastplate", "greaves"],
];

/** It has a Setup of its own, which no garment fits, and body styles in place of hair styles. */
function plated(records: RecordSet, gender: Gender): Gender {
  const [style] = gender.hairStyles;
  const hairStyles = PLATINGS.map((plating) => {
    const parts = plating
      .map((garment) => records.read("ClothingTable", CLOTHING[garment].clothingTable))
      .flatMap(({ bodies }) => bodies.get(gender.setup) ?? [])
      .map(({ part, gfxObj }) => ({ part, gfxObj }));
    const icon = CLOTHING[plating[1]].icon;
    return { ...style, icon, appearance: { ...style.appearance, parts } };
  });
  return {
    ...gender,
    hairStyles,
    setup: records.add("Setup", records.read("Setup", gender.setup)),
  };
}

/** It has no human part or motion at all, yet lists faces and garments as the others do. */
function insectile(_: RecordSet, gender: Gender): Gender {
  const [style] = gender.hairStyles;
  const { icon } = CREATURES.spider;
  const hairStyles = [{ ...style, icon, appearance: { ...style.appearance, parts: [] } }];
  return { ...gender, ...CREATURES.spider, hairStyles };
}

const sized =
  (scale: number) =>
  (_: RecordSet, gender: Gender): Gender => ({ ...gender, scale });

/** In the order of their ids, from 1. */
const HERITAGES: readonly [name: string, town: number, body?: typeof plated][] = [
  ["Aluvian", 0],
  ["Gharu'ndim", 2],
  ["Sho", 1],
  ["Viamontian", 3],
  ["Umbraen", 0],
  ["Gear", 2, plated],
  ["Tumerok", 1, sized(92)],
  ["Lugian", 0, sized(115)],
  ["Empyrean", 3, sized(110)],
  ["Penumbraen", 1],
  ["Undead", 2],
  ["Olthoi", LAIR, insectile],
  ["OlthoiAcid", LAIR, insectile],
];

export function addHeritages(records: RecordSet): void {
  records.revise("CharGen", CHAR_GEN_ID, (charGen) => {
    const [usual] = charGen.heritages.values();
    const heritages = HERITAGES.map(([name, town, body], index): [number, Heritage] => {
      const genders = [...usual.genders].map(
        ([id, gender]) => [id, body?.(records, gender) ?? gender] as const,
      );
      const heritage = {
        ...usual,
        name,
        setup: genders[0][1].setup,
        genders: new Map(genders),
        primaryAreas: [town],
        secondaryAreas: town === LAIR ? [] : OPEN_TOWNS.filter((other) => other !== town),
        professions: town === LAIR ? usual.professions.slice(0, 1) : usual.professions,
      };
      return [index + 1, heritage];
    });
    return { ...charGen, startingAreas: TOWNS, heritages: new Map(heritages) };
  });
}

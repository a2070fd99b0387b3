import { describe, expect, it } from "vitest";
import { decodeRecord } from "../../src/dat/record-types.ts";
import { hashText } from "../../src/dat/records/tables/spells.ts";
import { placeOf } from "../../src/geometry/position.ts";
import { addFigure } from "../../src/sandbox/content/figure/add-figure.ts";
import { addWardrobe } from "../../src/sandbox/content/figure/wardrobe.ts";
import { places } from "../../src/sandbox/content/places.ts";
import { RecordSet } from "../../src/sandbox/content/record-set.ts";
import { addTables } from "../../src/sandbox/content/tables/add-tables.ts";
import { aceWorld } from "../../src/sandbox/export/ace-world.ts";

const records = new RecordSet();
addTables(records);
addWardrobe(records, addFigure(records));
const read = (type, id, archive = "portal") =>
  decodeRecord(type, id, records.archives[archive].get(id));

const { weenies, spells: spellRows } = aceWorld();
const weenie = (classId) => weenies.find((each) => each.classId === classId);
const charGen = read("CharGen", 0x0e000002);
const [heritage] = charGen.heritages.values();
const { skills } = read("SkillTable", 0x0e000004);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe("character creation", () => {
  it("starts in the town", () => {
    const { cell, x, y, z } = places.town;
    expect(placeOf(charGen.startingAreas[0].positions[0])).toEqual({
      cell,
      x: Math.fround(x),
      y: Math.fround(y),
      z: Math.fround(z),
    });
  });

  it.each(heritage.professions)("lets a $name be made, who can run and jump", (profession) => {
    const { strength, endurance, coordination, quickness, focus, self } = profession;
    const attributes = [strength, endurance, coordination, quickness, focus, self];
    expect(attributes.filter((value) => value < 10 || value > 100)).toEqual([]);
    expect(sum(attributes)).toBe(heritage.attributeCredits);

    const { trainedSkills, specialisedSkills } = profession;
    const costs = [
      ...trainedSkills.map((id) => skills.get(id).trainedCost),
      ...specialisedSkills.map((id) => skills.get(id).specialisedCost),
    ];
    expect(sum(costs)).toBeLessThanOrEqual(heritage.skillCredits);
    expect([...trainedSkills, ...specialisedSkills]).toEqual(expect.arrayContaining([22, 24]));
  });

  it.each(heritage.professions)("has words for the title of a $name", ({ title, name }) => {
    const key = read("EnumMapper", 0x22000041).names.get(title);
    const { phrases } = read("StringTable", 0x2300000e, "language");
    expect(phrases.get(hashText(key)).pieces).toEqual([name]);
  });

  it.each([...heritage.genders.values()])("dresses a $name in every colour offered", (gender) => {
    for (const [offer] of [gender.shirts, gender.trousers, gender.footwear]) {
      expect(weenie(offer.weenie)).toMatchObject({
        type: "clothing",
        properties: { clothingTable: offer.clothingTable },
      });
      const { bodies, dyes } = read("ClothingTable", offer.clothingTable);
      expect(bodies.has(gender.setup)).toBe(true);
      for (const colour of gender.clothingColours) {
        const [{ paletteSet }] = dyes.get(colour).subPalettes;
        const [palette] = read("PaletteSet", paletteSet).palettes;
        expect(read("Palette", palette).colours).toHaveLength(2048);
      }
    }
  });
});

describe("advancement", () => {
  it("leaves out the retired skills, which ACE adds by itself", () => {
    expect([1, 2, 3, 4, 5, 9, 10, 11, 12, 13].filter((id) => skills.has(id))).toEqual([]);
  });

  it("makes each rank dearer than the last, from nothing", () => {
    const { skillCredits: _, levels, ...ranks } = read("ExperienceTable", 0x0e000018);
    for (const curve of [...Object.values(ranks), levels.slice(1).map(Number)]) {
      const steps = curve.slice(1).map((total, rank) => total - curve[rank]);
      expect(curve[0]).toBe(0);
      expect(steps.every((step, rank) => step > (steps[rank - 1] ?? 0))).toBe(true);
    }
  });
});

describe("magic", () => {
  const { spells } = read("SpellTable", 0x0e00000e);

  it("has each spell in both the DAT file and the database", () => {
    expect([...spells.keys()]).toEqual(spellRows.map(({ id }) => id));
  });

  it("runs each formula from a scarab to a talisman, through items that exist", () => {
    const { components } = read("SpellComponentTable", 0x0e00000f);
    const classes = read("DualEnumIdMap", 0x27000002).client.ids;
    for (const { formula } of spells.values()) {
      const ids = formula.filter((id) => id !== 0);
      expect(ids.map((id) => components.get(id).role)).toEqual([1, 2, 3, 4, 5]);
      expect(ids.map((id) => weenie(classes.get(id)).properties.spellComponent)).toEqual(ids);
    }
  });
});

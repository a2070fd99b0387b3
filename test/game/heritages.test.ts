import { beforeAll, expect, test } from "vitest";
import { Creator } from "../../src/game/login/creator.ts";
import { previewOf } from "../../src/game/login/preview.ts";
import { readyCharacter } from "../../src/game/login/ready-character.ts";
import { sandboxAssets as assets } from "../support/sandbox-assets.ts";

let creator;
// The sandbox's one heritage, under the ids and names of four of retail's.
beforeAll(async () => {
  const { charGen } = await Creator.load(assets);
  const [usual] = charGen.heritages.values();
  const names = { 1: "Aluvian", 6: "Gear", 12: "Olthoi", 13: "OlthoiAcid" };
  const heritages = Object.entries(names).map(([id, name]) => [Number(id), { ...usual, name }]);
  const [town] = charGen.startingAreas;
  const startingAreas = [town, { ...town, name: "OlthoiLair" }];
  creator = new Creator(
    { ...charGen, startingAreas, heritages: new Map(heritages) },
    assets.tables,
  );
});

const ready = (recipe) => readyCharacter(creator, "Ada", recipe);

test.each([
  ["gear knight", "Gear", 6],
  ["Olthoi Soldier", "Olthoi", 12],
  ["Olthoi Spitter", "olthoiacid", 13],
])("%s is also found by the files' name, %s", (readable, raw, heritage) => {
  expect(ready({ heritage: readable, town: "Olthoi Lair" })).toMatchObject({
    heritage,
    startArea: 1,
  });
  expect(ready({ heritage: raw, town: "OlthoiLair" })).toMatchObject({ heritage, startArea: 1 });
});

test("a wrong name is answered with the readable ones", () => {
  expect(() => ready({ heritage: "Drudge" })).toThrow(
    "There are: Aluvian, Gear Knight, Olthoi Soldier, Olthoi Spitter.",
  );
});

test("a body that is given no clothes shows none, nor their dyes", async () => {
  async function dyesOf(heritage) {
    const draft = ready({ heritage });
    const { appearance } = await previewOf(assets.records, creator.genderOf(draft), draft);
    return appearance.palettes.length;
  }
  const SKIN_HAIR_AND_EYES = 3;
  expect(await dyesOf("Aluvian")).toBeGreaterThan(SKIN_HAIR_AND_EYES);
  for (const each of ["Gear", "Olthoi"]) expect(await dyesOf(each)).toBe(SKIN_HAIR_AND_EYES);
});

test("attributes that an Olthoi cannot choose do not stand in its way", () => {
  function problemsOf(heritage) {
    const draft = ready({ heritage });
    return creator.problemsOf({ ...draft, attributes: { ...draft.attributes, strength: 350 } });
  }
  expect(problemsOf("Olthoi")).toEqual([]);
  expect(problemsOf("Gear")).not.toEqual([]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { compare } from "../../src/game/features/appraisal/comparison.ts";
import { APPRAISED } from "../../src/game/features/appraisal/findings.ts";
import { reportOf } from "../../src/game/features/appraisal/report.ts";
import { nameOf, nameOfStack } from "../../src/game/things.ts";
import { Slot } from "../../src/protocol/messages/constants/items.ts";
import { useRigs } from "../game/rig.ts";
import { create, event, PLAYER_ID } from "../game/server-words.ts";
import { capturedMessages } from "../support/captured-messages.ts";
import { audit } from "./shown.ts";

const newRig = useRigs();
let rig;
beforeAll(async () => {
  rig = await newRig().enter();
  rig.hear({ type: "SetOwnInteger", sequence: 1, key: 25, value: 150 });
  await rig.step();
});

function subjectWith(properties, profiles = {}) {
  const appraisal = { succeeded: true, ...profiles };
  for (const [table, ids] of Object.entries(APPRAISED)) {
    const given = Object.keys(ids).filter((name) => name in properties);
    appraisal[table] = new Map(given.map((name) => [ids[name], properties[name]]));
  }
  return { game: rig.game, weenie: { name: "Thing", itemType: 2 }, appraisal, titles: new Map() };
}

const factsOf = (...given) => reportOf(subjectWith(...given)).facts;

test("nothing goes unsaid of a player and her loot, as recorded from ACE", () => {
  const recorded = capturedMessages(join(import.meta.dirname, "ace-appraisals.pcap"));
  const weenies = new Map(recorded.all("CreateObject").map((each) => [each.objectId, each.weenie]));
  const audits = recorded
    .all("Appraisal")
    .map(({ objectId, appraisal }) => ({
      ...subjectWith({}),
      weenie: weenies.get(objectId),
      appraisal,
    }))
    .map(audit);
  expect(audits.length).toBeGreaterThan(20);
  expect(audits.flatMap(({ missing }) => missing)).toEqual([]);
});

test("every property that ACE can send is shown, but for those that retail hides", () => {
  const usual = {
    integers: 2,
    longIntegers: 5n,
    booleans: true,
    floats: 1.5,
    strings: "a",
    recordIds: 6,
  };
  const all = Object.entries(APPRAISED).flatMap(([table, ids]) =>
    Object.keys(ids).map((name) => [name, usual[table]]),
  );
  const imbues = { imbues: 1, secondImbues: 2, thirdImbues: 4, fourthImbues: 8, fifthImbues: 16 };
  const hookedItem = { flags: 2, validSlots: Slot.missileWeapon, ammunitionType: 1 };
  const properties = { ...Object.fromEntries(all), ...imbues, manaRate: -0.1 };
  const { missing, hidden } = audit(subjectWith(properties, { hookedItem }));
  // ACE marks 176, and adds a creature's nether resistance.
  expect(new Map(all).size).toBe(177);
  expect(missing).toEqual([]);
  expect(hidden.join(" ")).toBe(
    "createdAt cooldownId shortDescription eyesTexture noseTexture mouthTexture hairPalette eyesPalette skinPalette",
  );
});

test("the manual gives each property's name and number", () => {
  const manual = readFileSync(join(import.meta.dirname, "../../docs/appraisal.md"), "utf8");
  const all = Object.values(APPRAISED).flatMap(Object.entries);
  expect(manual.match(/`\w+` \d+/g)).toEqual(all.map(([name, id]) => `\`${name}\` ${id}`));
});

test("the audit finds a property that nothing prints", () => {
  const subject = subjectWith({});
  subject.appraisal.integers.set(9001, 1);
  expect(audit(subject).missing).toEqual(["integers 9001"]);
  expect(reportOf(subject).byId.integers[9001]).toBe(1);
});

test.each([
  [
    { workmanship: 87, itemsInSalvage: 10 },
    { label: "Workmanship", value: "8.7", note: "from 10 items" },
  ],
  [
    { imbues: 1, thirdImbues: -0x8000_0000 },
    { label: "Imbued with", value: "Critical Strike, Phantasmal" },
  ],
  [{ slays: 101 }, { label: "Slays", value: "A'nekshay" }],
  [{ set: 35 }, { label: "Set", value: "Sigil of Defence" }],
  [{ set: 88 }, { label: "Set", value: "Weave of Sneak Attack" }],
  [{ set: 113 }, { label: "Set", value: "Major Shivering Darkened Mind" }],
  [{ set: 140 }, { label: "Set", value: "Paragon Melee" }],
  [
    {
      maximumItemLevel: 5,
      itemLevelling: 2,
      itemBaseExperience: 10n ** 9n,
      itemExperience: 7n * 10n ** 9n,
    },
    { label: "Item level", value: "3 of 5" },
  ],
  [
    { wieldKind: 7, wieldLevel: 150 },
    { label: "Needs", value: "Level 150" },
  ],
  [
    { secondWieldKind: 7, secondWieldLevel: 180 },
    { label: "Needs", value: "Level 180", unmet: true },
  ],
  [
    { wieldKind: 9, wieldSubject: 288, wieldLevel: 301 },
    { label: "Needs", value: "Eldrytch Web standing 301", note: "Knight", unmet: true },
  ],
  [
    { bonded: -2, magicResistance: 9999 },
    { label: "Properties", value: "destroyed on death, unenchantable" },
  ],
  [{ age: 90_061 }, { label: "Age", value: "1 day 1 hour" }],
])("a fact is put into words: %#", (properties, fact) => {
  expect(factsOf(properties)).toContainEqual(fact);
});

test("9,999 on a part of the body is a mark, and no armour", () => {
  expect(factsOf({}, { armourLevels: { head: 10_479, chest: 300, foot: 0 } })).toEqual([
    { label: "Armour, head", value: "480", note: "unenchantable" },
    { label: "Armour, chest", value: "300" },
  ]);
});

test("a comparison judges figures, unless a spell has changed one", () => {
  const lines = compare([
    subjectWith({ armourLevel: 300, burden: 900, gearCrit: 2 }),
    subjectWith({ armourLevel: 250, burden: 400 }),
    subjectWith(
      { armourLevel: 500, gearCrit: 3 },
      { armourHighlights: { changed: 1, improved: 1 } },
    ),
  ]);
  const judged = ({ difference, verdict }) => [difference, verdict].join(" ").trim();
  expect(lines.map(({ label, cells }) => [label, ...cells.slice(1).map(judged)])).toEqual([
    ["Armour level", "+50 better", "-200"],
    ["Critical rating", "+2 better", "-1 worse"],
    ["Burden", "+500 worse", ""],
  ]);
});

test("a spell on the armour level marks the protections, unless one has its own", () => {
  const protections = { slashing: 1, fire: 0.5 };
  const armourHighlights = { changed: 0x21, improved: 0x1 };
  const facts = factsOf({ armourLevel: 300 }, { protections, armourHighlights });
  const changeOf = (harm) => facts.find(({ label }) => label === `Against ${harm}`).change;
  expect([changeOf("slashing"), changeOf("fire")]).toEqual(["better", "worse"]);
});

test("an item is compared with what it would replace", async () => {
  const worn = {
    Shirt: [Slot.chest, 0x8],
    Breastplate: [Slot.chestArmour, 0x400],
    Girth: [Slot.abdomenArmour, 0x800],
    Ring: [Slot.leftFinger],
    Wand: [Slot.caster],
    Shield: [Slot.shield],
  };
  let id = 0x8000_0000;
  function add(name, validSlots, coverage) {
    rig.hear(create(++id, undefined, { weenie: { name, itemType: 2, validSlots, coverage } }));
    return id;
  }
  for (const [name, [slot, coverage]] of Object.entries(worn))
    rig.hear(event({ type: "ItemWielded", objectId: add(name, slot, coverage), slot }));
  const loot = [
    add("Cuirass", Slot.chestArmour | Slot.abdomenArmour, 0xc00),
    add("Band", Slot.leftFinger | Slot.rightFinger),
    add("Sword", Slot.meleeWeapon),
  ];
  await rig.step();
  const rivals = (each) => rig.game.appraisal.rivalsOf(each).map(({ weenie }) => weenie.name);
  expect(loot.map(rivals)).toEqual([["Breastplate", "Girth"], ["Ring"], ["Wand"]]);
});

test("a name carries its material once", () => {
  const [IRON, OAK, RUBY] = [61, 75, 38];
  expect(nameOf({ name: "Cloak", material: OAK })).toBe("Oak Cloak");
  expect(nameOf({ name: "Salvaged Iron", material: IRON })).toBe("Salvaged Iron");
  expect(nameOfStack({ name: "Ruby", pluralName: "Rubies", material: RUBY }, 2)).toBe("2 Rubies");
  expect(nameOfStack({ name: "Dart", material: IRON }, 2)).toBe("2 Iron Darts");
});

test("a bot's name filter chooses what it chose before names had materials", async () => {
  const objectId = 0x8000_1000;
  rig.hear(
    create(objectId, undefined, { weenie: { name: "Mace", itemType: 1, material: 61 } }),
    event({ type: "ItemContained", objectId, containerId: PLAYER_ID, index: 0, kind: 0 }),
  );
  await rig.step();
  const bot = new Bot({ game: rig.game });
  const filters = [
    { name: "mace" },
    { name: /Iron/ },
    { fullName: "iron mace" },
    { material: "Iron" },
  ];
  expect(filters.map((filter) => bot.items(filter).length)).toEqual([1, 0, 1, 1]);
});

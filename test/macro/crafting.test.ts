import { describe, expect, test } from "vitest";
import { GameError, SLOTS } from "../../src/bot/index.ts";
import { crafting } from "../../src/macro/features/crafting/feature.ts";
import { Settings } from "../../src/macro/features/settings/state.ts";
import { field, monster } from "./combat/field.ts";

const [FLETCHING, MISSILE_WEAPONS, HEALING] = [37, 47, 21];
let lastId = 100;
const thing = (name, more) => ({ id: ++lastId, classId: lastId, name, amount: 1, ...more });
const component = (name, amount) => thing(name, { amount, objectClass: "SpellComponent" });

/** `make` gives what comes of a tool and a target, each of which lasts. */
async function workshop({ items, make, level = 300, listed = [], ...more }) {
  const rig = await field({ monsters: [], items, features: [crafting], ...more });
  const { bot, macro, announce } = rig;
  const uses = [];
  const skill = (id) => ({ id, level, base: level, training: "trained" });
  Object.assign(bot, {
    skills: () => [FLETCHING, MISSILE_WEAPONS, HEALING].map(skill),
    roomIn: () => 10,
    setCombatMode: async (mode) => Object.assign(bot, { combatMode: mode }),
    crafting: {
      async apply(tool, target) {
        if (bot.combatMode !== "peace") throw new GameError("Not now.");
        uses.push(`${tool.name} + ${target.name}`);
        const made = [make(tool, target) ?? []].flat();
        items.push(...made);
        for (const item of made) announce("itemAdded", item);
        return { made };
      },
    },
  });
  const settings = macro.stateOf(Settings);
  settings.lists = {
    ...settings.lists,
    consumables: listed.map(([name, kind]) => ({ name, kind })),
  };
  await rig.pass(10);
  return uses;
}

describe("peas", () => {
  const carried = () => [
    thing("Splitting Tool"),
    ...["Pyreal Pea", "Prismatic Pea"].map((name) => component(name, 5)),
    component("Prismatic Taper", 19),
    thing("Pyreal", { amount: 9000, objectClass: "Money" }),
  ];
  const make = (_, { name }) =>
    component(name === "Pyreal Pea" ? "Pyreal Scarab" : "Prismatic Taper", 20);

  test.each([
    [[], [], []],
    [[["Prismatic Pea", "pea"]], [], ["Prismatic Pea"]],
    [[["Pyreal Scarab", "pea"]], [], ["Pyreal Pea"]],
    [[["[All Peas]", "all peas"]], [], ["Pyreal Pea", "Prismatic Pea"]],
    [[["[All Peas]", "all peas"]], ["/vt opt set SplitPeas false"], []],
  ])("with %j listed and %j, it splits %j", async (listed, commands, split) => {
    const uses = await workshop({ items: carried(), make, listed, commands });
    expect(uses).toEqual(split.map((name) => `Splitting Tool + ${name}`));
  });

  test("when nothing comes of one, the rest are spared", async () => {
    const listed = [["Pyreal Pea", "pea"]];
    expect(await workshop({ items: carried(), make: () => undefined, listed })).toHaveLength(1);
  });
});

test("a listed kit is made up to its count, by way of its part", async () => {
  const items = ["Soft Bandages", "Treated Mandrake", "Treated Hyssop"].map((name) => thing(name));
  const make = ({ name }) =>
    thing(name === "Soft Bandages" ? "Plentiful Healing Kit" : "Combined Hyssop and Mandrake");
  const uses = await workshop({ items, make, listed: [["Plentiful Healing Kit", "health kit"]] });
  const last = "Soft Bandages + Combined Hyssop and Mandrake";
  expect(uses).toEqual(["Treated Mandrake + Treated Hyssop", last, last]);
});

describe("an archer", () => {
  const arrows = (damageType) =>
    thing("Arrow", {
      ...{ validSlots: SLOTS.ammunition, ammunitionType: 1, stackLimit: 1000, equipped: true },
      weapon: { damage: 9, variance: 0, damageType },
    });
  const bundles = [
    ...["Fire", "Deadly Fire", "Raider Lightning", "Blunt"].map(
      (sort) => `Wrapped Bundle of ${sort} Arrowheads`,
    ),
    "Bundle of Greater Fire Arrowheads",
    "Wrapped Bundle of Quarrelshafts",
    "Wrapped Bundle of Arrowshafts",
  ];

  test.each([
    ["the best of the rule's element", "fire", 300, [], "Deadly Fire"],
    ["what its skill allows", "fire", 255, [], "Fire"],
    ["none of an element that it has", "fire", 300, [arrows(0x10)], undefined],
    ["none that is costly", "lightning", 400, [arrows(0x10), arrows(0x4)], undefined],
  ])("makes %s", async (_, element, level, stock, sort) => {
    const bow = thing("Bow", {
      ...{ validSlots: SLOTS.missileWeapon, wornSlots: SLOTS.missileWeapon, equipped: true },
      ...{ ammunitionType: 1, weapon: { skill: MISSILE_WEAPONS } },
    });
    const uses = await workshop({
      items: [bow, ...stock, ...bundles.map((name) => thing(name))],
      monsters: [monster(1, 0, 4)],
      commands: [`/vt monster set <default>: damage ${element}`],
      make: () => arrows(0x10),
      level,
    });
    const made = `Wrapped Bundle of ${sort} Arrowheads + Wrapped Bundle of Arrowshafts`;
    expect(uses).toEqual(sort ? [made] : []);
  });
});

import { expect, test } from "vitest";
import { settings } from "../../../src/macro/features/settings/feature.ts";
import { DEFAULT_LISTS } from "../../../src/macro/features/settings/lists.ts";
import { readTables } from "../../../src/macro/files/typed-values.ts";
import { memoryHost } from "../../../src/macro/memory-host.ts";
import { settingsOn } from "./rig.ts";

/** Each bar ends a line. Its list of monsters has an older file's few columns. */
const HUNTER = `7
AntiExtraBuffSpells|1|ExemplarId|n|1|i|2
AssistItems|2|Object|Type|n|n|2|s|Treated Healing Kit|i|0|s|Iron Phial of Imperil|i|7
BuffedItems|2|Object|Spell|n|n|2|i|-2147483357|i|35|i|-2147483356|i|-1
ExtraBuffSpells|1|ExemplarId|n|1|i|898
GemFoodItems|2|Name|Spell|n|n|1|s|Apothecary Zongo's Stout|i|3864
MyMonsters|7|MonsterName|AttackPriority|DamageType|WeaponToUse|Imperil|Attack|SecondaryEquip|y|n|n|n|n|n|n|2
s|Olthoi Slasher|i|4|i|1|i|-2147483357|b|True|b|True|i|1
s|<DEFAULT>|i|-1|i|8|i|-1|b|False|b|True|i|0
Settings|2|Setting|Value|y|n|4|s|EnableLooting|b|True|s|AttackDistance|d|0.0625|s|UseArcs|i|3
s|RechargeHandlerSet|TABLE|5|Vital|HandlerString|MinPercent|MaxPercent|Stance|n|n|n|n|n|1|i|3|s|Kit Recharge|i|0|i|40|i|2
`.replace(/[|\n]/g, "\r\n");

const CHOSEN = { EnableLooting: true, AttackDistance: 0.0625, UseArcs: 3 };
const check = (text) => settings.files[0].check(text);

test.each([
  ["as written", HUNTER],
  ["with a Unix's line ends", HUNTER.replaceAll("\r", "")],
  [
    "with a byte-order mark, a decimal comma and no last line end",
    `\uFEFF${HUNTER.replace("0.06", "0,06").trim()}`,
  ],
])("a settings file is read whole: %s", async (_, text) => {
  const { say, options, lists } = await settingsOn(memoryHost({ "Hunter.usd": text }));
  await say("/vt opt set EnableNav true");
  expect(await say("/vt settings load hunter")).toBe("Loaded the settings hunter.usd.");
  expect(options.chosen).toEqual(CHOSEN);
  expect(lists()).toMatchObject({
    monsters: [
      { name: "<DEFAULT>", priority: -1, damage: "auto", weapon: "auto", switches: ["attack"] },
      {
        priority: 4,
        damage: "bludgeoning",
        weapon: 0x8000_0123,
        offHand: "shield",
        switches: ["imperil", "attack"],
      },
    ],
    buffedItems: [
      { id: 0x8000_0123, spellId: 35 },
      { id: 0x8000_0124, spellId: undefined },
    ],
    consumables: [{ name: "Treated Healing Kit", kind: "health kit" }, { kind: "grenade" }],
    buffFoods: [{ name: "Apothecary Zongo's Stout", spellId: 3864 }],
    extraBuffs: [898],
    excludedBuffs: [2],
    rechargeHandlers: [{ vital: "mana", way: "Kit Recharge", least: 0, most: 40, stance: "other" }],
  });
  expect(check(text)).toEqual({ count: 2, unsupported: [] });
});

test("a saved file has VirindiTank's tables, columns and types, and loads as it was", async () => {
  const host = memoryHost({ "Hunter.usd": HUNTER });
  const { say, options, lists } = await settingsOn(host);
  await say("/vt settings load Hunter.usd");
  const before = lists();
  await expect(say("/vt settings save ../up")).rejects.toMatchObject({
    name: "GameError",
    message: expect.stringMatching(/^..\/up.usd was not saved. A name cannot lead outside/),
  });
  await say("/vt settings savechar night");
  const text = await host.files.read("--Aldana_Morningthaw_night.usd");
  const tables = readTables(text);
  expect([...tables.keys()]).toEqual([...tables.keys()].sort());
  expect(
    tables
      .get("MyMonsters")
      .columns.map(({ name }) => name)
      .join(" "),
  ).toBe(
    "MonsterName AttackPriority DamageType WeaponToUse Imperil Vuln Yield GravityW Attack Ring Broadside Fester " +
      "WeakeningCurse FesteringCurse Corruption DestructiveCurse Corrosion Streak SecondaryVuln SecondaryEquip PetDamageType",
  );
  expect(tables.get("Settings").rows).toHaveLength(137);
  expect(text).toContain("s\r\nApproachDistance\r\nd\r\n0\r\n");
  expect(text).toContain("i\r\n-2147483357\r\n");
  await say("/vt monster remove Olthoi Slasher");
  await say("/vt opt setinall UseArcs 1");
  await say("/vt settings loadchar night");
  expect(lists()).toEqual(before);
  expect(options.chosen).toMatchObject({ ...CHOSEN, UseArcs: 1 });
});

test("so is one with descriptions and tables of its own, and a number past a limit", async () => {
  const text = `3
Settings|4|Setting|Value|Description|SettingType|y|n|n|n|3
s|Recharge-Norm-Mana|i|150|s||i|3|s|BlacklistedSpellComps|s||s|Some words.|i|5
s|RechargeHandlerSet|TABLE|5|Vital|HandlerString|MinPercent|MaxPercent|Stance|n|n|n|n|n|0|s||i|7
SettingsCategories|2|Setting|Categories|y|n|1|s|Recharge-Norm-Mana|i|2
SettingsEnumInfo|3|Setting|Value|EnumValue|n|n|n|1|s|UseArcs|i|1|s|No
`.replaceAll("|", "\n");
  const { say, options } = await settingsOn(memoryHost({ "a.usd": text }));
  expect(await say("/vt settings load a")).toBe("Loaded the settings a.usd.");
  expect(options.chosen).toEqual({ "Recharge-Norm-Mana": 100, BlacklistedSpellComps: "" });
});

test("a character with nothing stored takes up its own file", async () => {
  const { options } = await settingsOn(memoryHost({ "--aldana_Morningthaw.usd": HUNTER }));
  expect(options.chosen).toEqual(CHOSEN);
});

test.each([
  ["UseArcs\r\ni\r\n3", "UseArcs\r\ni\r\n9", 1, "UseArcs takes one of"],
  ["Slasher\r\ni\r\n4", "Slasher\r\ns\r\nhigh", 1, "AttackPriority should be a number"],
  ["d\r\n0.0625", "d\r\nfar", 1, "a value"],
])(
  "a damaged file names its line, and changes nothing: %j",
  async (sound, damaged, offset, cause) => {
    const line = HUNTER.slice(0, HUNTER.indexOf(sound)).split("\n").length + offset;
    const { say, options, lists } = await settingsOn(
      memoryHost({ "a.usd": HUNTER.replace(sound, damaged) }),
    );
    await expect(say("/vt settings load a")).rejects.toThrow(
      new RegExp(`^a.usd: line ${line}\\b.*${cause}`, "i"),
    );
    expect([options.chosen, lists()]).toEqual([{}, DEFAULT_LISTS]);
  },
);

test("what a file asks for in vain is named", () => {
  const text = HUNTER.replace("EnableLooting", "EnableFlying")
    .replace("UseArcs", "UseDispelDrum")
    .replace("Olthoi Slasher", "name#(a");
  expect(check(text).unsupported).toEqual([
    "option EnableFlying",
    'the monster rule "name#(a": a bracket is not closed',
    "option UseDispelDrum (the macro dispels only its own character)",
  ]);
  expect(() => check("1\nCondAct\n1\nState\nn\n0\n")).toThrow("no settings file");
});

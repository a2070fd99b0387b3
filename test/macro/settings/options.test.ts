import { expect, test } from "vitest";
import { memoryHost } from "../../../src/macro/memory-host.ts";
import { Options } from "../../../src/macro/options/options.ts";
import { OPTIONS } from "../../../src/macro/options/table.ts";
import { valueFor } from "../../../src/macro/options/typed.ts";
import { settingsOn, settle } from "./rig.ts";

test.each([
  ["enablelooting", "True", true],
  ["ENABLECOMBAT", "false", false],
  ["EnableCombat", "0", false],
  ["EnableNav", 1, true],
  ["EnableNav", " on ", true],
  ["attackdistance", "0,0625", 0.0625],
  ["attackdistance", ".05", 0.05],
  ["attackdistance", "2E-02", 0.02],
  ["attackdistance", "12 m", 0.05],
  ["recharge-norm-hitp", "70.0", 70],
  ["DoorLockpickDiffExcessThreshold", "-20", -20],
  ["UseArcs", "at range", 2],
  ["PetRangeMode", true, 1],
  ["BuffProfile-Prots", "BPS", "BPS"],
  ["SwitchWandToDebuff", "true", true],
])("%s takes %j", (name, typed, value) => {
  const options = new Options();
  options.setTyped(name, typed);
  expect(options.getTyped(name)).toBe(value);
});

test.each([
  ["EnableCombat maybe", 'EnableCombat takes true or false, and not "maybe".'],
  ["EnableCombat", 'EnableCombat takes true or false, and not "".'],
  ["AttackDistance 1e999", /takes a range in map units/],
  ["AttackDistance 0x10", /takes a range in map units/],
  ["MinimumRingTargets four", /takes a number/],
  ["AttackDistance -3m", /^AttackDistance takes a range in map units of 240 m from 0 to 1, or/],
  ["AttackDistance 20", /or in metres as in 12m, and not "20"/],
  ["Recharge-Norm-HitP 500", 'Recharge-Norm-HitP takes a number from 0 to 100, and not "500".'],
  ["RebuffTimeRemainingSeconds -1", /takes a number from 0 up/],
  ["BlacklistMonsterAttemptCount 0", /takes a number from 1 up/],
  ["UseArcs 7", /one of 1 \(No\), 2 \(At Range\), 3 \(Yes\)/],
  ["constructor 1", "There is no option constructor."],
])("/vt opt set %s is refused", async (rest, message) => {
  const { say, options } = await settingsOn(memoryHost());
  await expect(say(`/vt opt set ${rest}`)).rejects.toThrow(message);
  expect(options.chosen).toEqual({});
});

test("a meta's number past a limit counts as that limit, and every default is within its own", async () => {
  const { macro, options } = await settingsOn(memoryHost());
  for (const rest of ["Recharge-NoTarg-Mana 101", "ApproachDistance -1"])
    await macro.onBehalfOf({ isMeta: true }, () => macro.obey(`/vt opt set ${rest}`));
  expect(options.chosen).toEqual({ "Recharge-NoTarg-Mana": 100, ApproachDistance: 0 });
  for (const [name, { initial }] of Object.entries(OPTIONS))
    expect(valueFor(name, initial)).toBe(initial);
});

test("options are shown with their units, and say when they do nothing", async () => {
  const { say, macro, options } = await settingsOn(memoryHost());
  expect(await say("/vt opt get attackdistance")).toBe(
    "Option AttackDistance = 0.0208333333333333 (5 m)",
  );
  expect(await say("/vt opt set usedispeldrum true")).toMatch(
    "no effect: the macro dispels only its own character",
  );
  expect(await say("/vt opt list arcrange")).toMatch(/^ArcRange = .* - With At Range/);
  expect((await say("/vt opt list")).split(", ")).toHaveLength(136);
  await say("/vt opt reset usedispeldrum");
  expect(options.chosen).toEqual({});
  const lacks = (rest) => macro.commands.lacksFor(`/vt opt ${rest}`);
  expect(
    ["set UseDispelDrum 0", "set FastCastBuffs 1", "get UseDispelDrum"].flatMap(lacks),
  ).toEqual([]);
  expect(["set UseDispelDrum 1", "set Flying 1", "set UseArcs 9"].flatMap(lacks)).toEqual([
    "option UseDispelDrum (the macro dispels only its own character)",
    "option Flying",
    "option UseArcs set to 9",
  ]);
});

test("options and monsters are as they were after a restart, with few writes for a meta's many changes", async () => {
  const host = memoryHost();
  const { save } = host.store;
  let writes = 0;
  host.store.save = (...all) => {
    writes++;
    return save(...all);
  };
  const first = await settingsOn(host);
  await first.say("/vt monster set Drudge Slinker: priority 3, weapon Iron Sword, imperil");
  for (let count = 0; count < 600; count++) {
    first.options.set("MinimumRingTargets", count);
    first.tick(0.1);
  }
  expect(writes).toBeGreaterThan(1);
  expect(writes).toBeLessThan(8);
  first.macro.leave();
  await settle();
  const second = await settingsOn(host);
  expect(second.options.chosen).toEqual({ MinimumRingTargets: 599 });
  expect(second.lists()).toEqual(first.lists());
});

test.each([
  [{ version: 2 }, "A later release"],
  [{ version: 1, settings: "1\nSettings\nx", inEveryFile: "" }, "ine 3"],
  ["nonsense", "damaged"],
  [null, "cannot be read"],
])("stored settings that cannot be read are left as they are: %j", async (stored, cause) => {
  const host = memoryHost();
  await host.store.save("character", "macro-settings", stored);
  const { told, say, tick } = await settingsOn(host);
  expect(told[0]).toMatch(cause);
  await say("/vt opt set EnableNav true");
  tick(1);
  expect(await host.store.load("character", "macro-settings")).toEqual(stored);
});

test("monsters' rules are edited by commands, and a slip changes nothing", async () => {
  const { say, lists } = await settingsOn(memoryHost());
  await say("/vt monster set <default>: streak off, damage Fire");
  await say("/vt monster set range>5 && species==drudge: priority -1, offhand none");
  const before = lists();
  await expect(say("/vt monster set Rat: priority 2, damage jam")).rejects.toThrow(
    "Choose from: piercing",
  );
  await expect(say("/vt monster set Rat: weapon Axe")).rejects.toThrow('You carry no "Axe"');
  await expect(say("/vt monster set range>: priority 2")).rejects.toThrow("a value is missing");
  await expect(say("/vt monster set Rat")).rejects.toThrow("Write it as");
  await expect(say("/vt monster remove <DEFAULT>")).rejects.toThrow("has to stay");
  expect(lists()).toBe(before);
  expect((await say("/vt monster list")).split("\n")).toEqual([
    "<DEFAULT>: priority 1, damage fire, attack",
    "range>5 && species==drudge: priority -1, offHand none, damage fire, attack",
  ]);
  await say("/vt monster remove RANGE>5 && species==drudge");
  expect(lists().monsters).toHaveLength(1);
});

import { describe, expect, it } from "vitest";
import { aceWorld } from "../../src/sandbox/export/ace-world.ts";
import { emoteTables } from "../../src/sandbox/export/emote-rows.ts";
import { inserts, literal } from "../../src/sandbox/export/sql.ts";
import { weenieTables } from "../../src/sandbox/export/weenie-rows.ts";
import { worldSql } from "../../src/sandbox/export/world-sql.ts";

describe("SQL", () => {
  it.each([
    ["it's", "'it''s'"],
    ["ends in \\", "'ends in \\\\'"],
    ["\\'); DROP TABLE weenie; --", "'\\\\''); DROP TABLE weenie; --'"],
    ["a\0b\r\nc\x1a", "'a\\0b\\r\\nc\\Z'"],
    ['café "£5"', `'café "£5"'`],
    [0xa9b40019, "2847146009"],
    [-1e-7, "-1e-7"],
    [false, "FALSE"],
  ])("writes %j as a literal", (value, expected) => {
    expect(literal(value)).toBe(expected);
  });

  it("refuses a number that is not finite", () => {
    expect(() => literal(Number.NaN)).toThrow("NaN");
  });

  it("leaves a missing column to its default, and an empty table out", () => {
    expect(inserts({ none: [], spell: [{ id: 1 }, { id: 2, order: 3 }] })).toEqual([
      "INSERT INTO `spell` (`id`, `order`) VALUES\n  (1, DEFAULT),\n  (2, 3);",
    ]);
  });
});

describe("a weenie's rows", () => {
  it("sort its properties into ACE's tables, by ACE's numbers", () => {
    const properties = { name: "Gate", setup: 0x02000005, stuck: false, useRadius: 0.5, level: 0 };
    const tables = weenieTables([{ classId: 7, className: "gate", type: "door", properties }]);
    expect(tables).toMatchObject({
      weenie: [{ class_Id: 7, class_Name: "gate", type: 19 }],
      weenie_properties_int: [{ object_Id: 7, type: 25, value: 0 }],
      weenie_properties_bool: [{ object_Id: 7, type: 1, value: false }],
      weenie_properties_float: [{ object_Id: 7, type: 54, value: 0.5 }],
      weenie_properties_string: [{ object_Id: 7, type: 1, value: "Gate" }],
      weenie_properties_d_i_d: [{ object_Id: 7, type: 1, value: 0x02000005 }],
    });
  });

  it("turn a branch into an emote of its own, which its test names", () => {
    const branch = { type: "ifFlag", flag: "stuck", actions: [{ type: "tell", text: "Stuck." }] };
    const tables = emoteTables([{ classId: 7, emotes: { use: [branch, { type: "face" }] } }]);
    const [used, passed] = tables.weenie_properties_emote;
    const actionsOf = ({ id }) =>
      tables.weenie_properties_emote_action.filter((action) => action.emote_Id === id);
    expect([used.category, passed.category]).toEqual([7, 22]);
    expect(actionsOf(used)).toMatchObject([
      { order: 0, type: 35, stat: 1, message: passed.quest },
      { order: 1, type: 12 },
    ]);
    expect(actionsOf(passed)).toMatchObject([{ order: 0, type: 10, message: "Stuck." }]);
  });
});

describe("the world for ACE", () => {
  const world = aceWorld();
  const distinct = (items, key) => new Set(items.map((item) => item[key])).size;

  it("repeats no key", () => {
    expect(distinct(world.weenies, "classId")).toBe(world.weenies.length);
    expect(distinct(world.weenies, "className")).toBe(world.weenies.length);
    expect(distinct(world.instances, "id")).toBe(world.instances.length);
  });

  it("has the classes and the spell without which ACE stops", () => {
    const classNames = Object.fromEntries(
      world.weenies.map((each) => [each.classId, each.className]),
    );
    expect(classNames).toMatchObject({ 1: "human", 21: "corpse" });
    expect(world.spells.map(({ id }) => id)).toContain(666);
  });

  it("gives each fixed object an id in its landblock's range", () => {
    for (const { id, position } of world.instances) {
      expect(id >>> 12).toBe(0x70000 + (position.cell >>> 16));
    }
  });

  it("deletes each class before it adds it, so that it can be imported again", () => {
    const deletion = /DELETE FROM `weenie` WHERE .* BETWEEN (\d+) AND (\d+) OR .* IN \((.*?)\)/;
    const [, first, last, listed] = worldSql(world).match(deletion);
    const spared = world.weenies.filter(
      ({ classId }) =>
        (classId < first || classId > last) && !listed.split(", ").includes(`${classId}`),
    );
    expect(spared).toEqual([]);
  });
});

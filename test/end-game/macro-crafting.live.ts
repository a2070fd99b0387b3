import { describe, expect } from "vitest";
import { Buffs } from "../../src/macro/features/buffs/state.ts";
import { Settings } from "../../src/macro/features/settings/state.ts";
import { fighterOf } from "../macro/combat/rig.ts";
import { macroOf } from "../macro/rig.ts";
import { amountOf, conjure } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";
import { muster, veteran } from "./fighters.ts";

const ITEMS = {
  splittingTool: 8283,
  prismaticPea: 20963,
  pyrealPea: 8330,
  softBandages: 22445,
  hyssopAndMandrake: 22446,
  longbow: 306,
  wand: 2472,
  arrow: 300,
  wrappedDeadlyFireHeads: 15426,
  wrappedShafts: 9377,
};
const TUSKER_GUARD = 1629;

describe.concurrent("the macro's crafts and arms", { timeout: 240_000 }, () => {
  scenario("it splits the listed pea, and makes the listed kits", async ({ join }) => {
    const ann = await veteran(join, "41.2n 30.7e");
    await conjure(ann, ITEMS.splittingTool);
    for (const name of ["prismaticPea", "pyrealPea", "softBandages", "hyssopAndMandrake"])
      await conjure(ann, ITEMS[name], 3);
    await ann.setCombatMode("melee");
    const { macro } = await fighterOf(ann);
    const settings = macro.stateOf(Settings);
    const consumables = [
      { name: "Prismatic Pea", kind: "pea" },
      { name: "Plentiful Healing Kit", kind: "health kit" },
    ];
    settings.lists = { ...settings.lists, consumables };
    macro.start();
    await ann.until(() => amountOf(ann, "Plentiful Healing Kit") === 2);
    await ann.wait(4);
    const names = ["Prismatic Taper", "Prismatic Pea", "Pyreal Pea", "Plentiful Healing Kit"];
    expect(names.map((name) => amountOf(ann, name))).toEqual([50, 2, 3, 2]);
  });

  scenario("an archer whose last arrow has flown makes more, and fights on", async ({ join }) => {
    const ann = await veteran(join, "41.2n 31.0e");
    await ann.equip(await conjure(ann, ITEMS.longbow));
    await ann.equip(await conjure(ann, ITEMS.arrow, 1));
    await muster(ann, TUSKER_GUARD, { metres: 6 });
    const { deeds, kill } = await fighterOf(ann);
    const killing = kill(1, 120);
    await ann.until(() => !ann.wornOn("ammunition"));
    for (const name of ["wrappedDeadlyFireHeads", "wrappedShafts"])
      await conjure(ann, ITEMS[name], 2);
    await killing;
    expect(deeds().filter((doing) => doing.startsWith("Fletching"))).toHaveLength(1);
    expect(ann.wornOn("ammunition").name).toBe("Deadly Fire Arrow");
  });

  scenario("changing between a wand and a bow never loses the stance", async ({ join }) => {
    const ann = await veteran(join, "41.2n 31.3e");
    const [wand, bow] = [await conjure(ann, ITEMS.wand), await conjure(ann, ITEMS.longbow)];
    await ann.equip(await conjure(ann, ITEMS.arrow, 10));
    await ann.equip(wand);
    await ann.setCombatMode("magic");
    const modes = [];
    for (let change = 0; change < 30; change++) {
      await ann.equip(change % 2 ? wand : bow);
      await ann.wait(2);
      modes.push(ann.combatMode);
      await ann.setCombatMode(change % 2 ? "magic" : "missile");
    }
    expect(modes.filter((mode) => mode === "peace")).toEqual([]);
  });

  scenario("banes are not cast again after a restart", async ({ join }) => {
    const ann = await veteran(join, "41.2n 31.6e");
    await ann.equip(await conjure(ann, ITEMS.wand));
    const macro = await macroOf(ann);
    macro.start();
    await ann.hears(/Gelidite's Bane|Frost Bane/, 200);
    await ann.until(() => !macro.stateOf(Buffs).isNeeded);
    await ann.logOut();
    const again = await join(ann.login);
    await again.until(() => again.spells().length > 1000 && again.wornOn("caster"));
    const restarted = await macroOf(again, {}, macro.host);
    expect(restarted.stateOf(Buffs).isNeeded).toBe(false);
  });
});

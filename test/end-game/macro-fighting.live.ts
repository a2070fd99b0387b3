import { describe, expect } from "vitest";
import { Settings } from "../../src/macro/features/settings/state.ts";
import { fighterOf } from "../macro/combat/rig.ts";
import { conjure } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";
import { muster, veteran } from "./fighters.ts";
import { setProperties } from "./grooming.ts";

const ITEMS = {
  sword: 351,
  mace: 331,
  buckler: 44,
  longbow: 306,
  arrow: 300,
  fireArrow: 1437,
  wand: 2472,
  phial: 35642,
  essence: 48886,
  spirit: 49485,
};
const FIRE_RINGS = 226;
const MONSTERS = { skulker: 7, olthoiSoldier: 214, tuskerGuard: 1629 };

const castsIn = (deeds) =>
  deeds().flatMap((doing) => /^Casting (.*?)( at |$)/.exec(doing)?.[1] ?? []);
const heard = (player, pattern) => player.lines.filter(({ text }) => pattern.test(text));

describe.concurrent("the macro against real monsters", { timeout: 180_000 }, () => {
  scenario(
    "a warrior debuffs, takes up the rule's weapon and shield, and goes by priority",
    async ({ join }) => {
      const ann = await veteran(join, "41.6n 30.7e");
      const [sword, mace, buckler] = [
        await conjure(ann, ITEMS.sword),
        await conjure(ann, ITEMS.mace),
        await conjure(ann, ITEMS.buckler),
      ];
      await conjure(ann, ITEMS.wand);
      await ann.equip(sword);
      await ann.equip(buckler);
      await muster(ann, MONSTERS.skulker, { count: 2, health: 100 });
      await muster(ann, MONSTERS.olthoiSoldier, { health: 300, metres: 8 });
      const fighter = await fighterOf(
        ann,
        "/vt monster set species==olthoi: priority 3, damage bludgeoning, imperil, vulnerability",
      );
      await fighter.kill(1);
      expect(ann.received("Killed")[0].text).toMatch("Olthoi");
      expect([ann.wornOn("meleeWeapon").id, ann.wornOn("offHand").id]).toEqual([
        mace.id,
        buckler.id,
      ]);
      await fighter.kill(2);
      expect(ann.wornOn("meleeWeapon").id).toBe(sword.id);
      expect(
        heard(ann, /^You cast .*(Imperil|Bludgeoning Vulnerability).* on Olthoi/),
      ).toHaveLength(2);
      expect(fighter.idleShare()).toBeLessThan(0.05);
    },
  );

  scenario(
    "an archer shoots what the species fears, and changes quivers when that is spent",
    async ({ join }) => {
      const ann = await veteran(join, "41.0n 30.7e");
      await ann.equip(await conjure(ann, ITEMS.longbow));
      await conjure(ann, ITEMS.arrow, 200);
      await conjure(ann, ITEMS.fireArrow, 2);
      await muster(ann, MONSTERS.tuskerGuard, { metres: 10 });
      const fighter = await fighterOf(ann);
      await fighter.kill(1);
      const shot = fighter
        .deeds()
        .flatMap((doing) => /^Attacking .* and (.*)/.exec(doing)?.[1] ?? []);
      expect([...new Set(shot)]).toEqual(["Fire Arrow", "Arrow"]);
      expect(fighter.idleShare()).toBeLessThan(0.05);
    },
  );

  scenario(
    "a war mage rings a crowd, and casts the vulnerability and the arc of what a species fears",
    async ({ join }) => {
      const ann = await veteran(join, "42.2n 30.7e");
      await ann.equip(await conjure(ann, ITEMS.wand));
      const fighter = await fighterOf(
        ann,
        "/vt monster set Drudge Skulker: ring, damage fire",
        "/vt monster set Tusker Guard: yield, vulnerability",
        "/vt opt set UseArcs Yes",
        "/vt opt set RingDistance 8m",
      );
      await muster(ann, MONSTERS.skulker, { count: 4, health: 3000 });
      await ann.walkTo(ann.objects({ kind: "monster" })[0]);
      await fighter.kill(4);
      await ann.command("/vt stop");
      expect(castsIn(fighter.deeds).map((name) => ann.spell(name).family)).toContain(FIRE_RINGS);
      await muster(ann, MONSTERS.tuskerGuard, { health: 2500, metres: 10 });
      const before = castsIn(fighter.deeds).length;
      await ann.command("/vt opt set DoJiggle true");
      await fighter.kill(1);
      expect(castsIn(fighter.deeds).slice(before, before + 3)).toEqual([
        "Incantation of Magic Yield Other",
        "Incantation of Piercing Vulnerability Other",
        "Incantation of Force Arc",
      ]);
      expect(fighter.idleShare()).toBeLessThan(0.05);
    },
  );

  scenario(
    "a listed phial is thrown for its debuff, and blows go on without repeated attacks",
    async ({ join }) => {
      const ann = await veteran(join, "43.4n 30.5e");
      ann.setOption("repeatAttacks", false);
      await ann.equip(await conjure(ann, ITEMS.sword));
      const { name } = await conjure(ann, ITEMS.phial, 20);
      await muster(ann, MONSTERS.tuskerGuard, { metres: 4 });
      const fighter = await fighterOf(ann, "/vt monster set <DEFAULT>: imperil");
      const settings = fighter.macro.stateOf(Settings);
      settings.lists = { ...settings.lists, consumables: [{ name, kind: "grenade" }] };
      await fighter.kill(1);
      expect(heard(ann, /cast Imperil Other VI on Tusker Guard/)).toHaveLength(1);
      expect(ann.items({ name })[0].amount).toBeGreaterThan(15);
      expect(fighter.deeds().at(-1)).toBe("Attacking Tusker Guard with Long Sword");
      expect(fighter.idleShare()).toBeLessThan(0.05);
    },
  );

  scenario("a void mage keeps its curses up, with a pet beside it", async ({ join }) => {
    const ann = await veteran(join, "42.8n 30.5e");
    await ann.equip(await conjure(ann, ITEMS.wand));
    const essence = await conjure(ann, ITEMS.essence);
    await setProperties(ann, essence, { "PropertyInt.Structure": 1 });
    await conjure(ann, ITEMS.spirit);
    await muster(ann, MONSTERS.tuskerGuard, { health: 30_000, metres: 6 });
    const fighter = await fighterOf(
      ann,
      "/vt monster set <DEFAULT>: damage nether, weakeningCurse, destructiveCurse",
    );
    await fighter.kill(1, 70);
    expect(heard(ann, /^You cast .*Weakening Curse on/).length).toBeGreaterThan(1);
    expect(heard(ann, /^You cast .*Destructive Curse on/).length).toBeGreaterThan(0);
    expect(heard(ann, /Destructive Curse on .*refreshing/)).toEqual([]);
    expect(heard(ann, /points with .*Nether Bolt/).length).toBeGreaterThan(0);
    expect(ann.pet).toBeDefined();
    expect(ann.items({ id: essence.id })[0].usesLeft).toBeGreaterThan(40);
    expect(fighter.idleShare()).toBeLessThan(0.05);
  });
});

import { describe, expect } from "vitest";
import { STANCE } from "../../src/motion/commands.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { castSurely, conjure, itemNamed, mageAt, summon } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";
import { command, setProperties } from "./grooming.ts";

const RAT = "sandbox-barrow-rat-tame";
const WAND_OF_FLAME = 8747;
const MUD_GOLEM_ESSENCE = 48886;
const SHORTBOW = 307;
const FROST_BLAST = 107;
const COLD_BLASTS = 134;
const SUMMONING = 54;

describe.concurrent("magic and arms", { timeout: 180_000 }, () => {
  scenario("a wand casts its own spell, with its own mana", async ({ join }) => {
    const ann = await join({ at: spots.pillaredHall });
    const wand = await conjure(ann, WAND_OF_FLAME);
    const rat = await summon(ann, RAT);
    await expect(ann.use(wand, { on: rat })).rejects.toThrow(/^Wield .* to cast its spell/);
    await ann.equip(wand);
    expect(ann.wandSpell).toMatchObject({ id: 81, needsTarget: true });
    const mana = ann.mana.current;
    await Promise.all([ann.hears(rat.name), ann.castWandSpell({ on: rat })]);
    expect([ann.combatMode, ann.mana.current]).toEqual(["magic", mana]);
    await setProperties(ann, wand, { "PropertyInt.ItemCurMana": 0 });
    const next = await summon(ann, RAT);
    await expect(ann.use(wand, { on: next })).rejects.toThrow(/mana/);
    ann.game.selection.select(next.id);
    await command(ann, next, "@delete");
  });

  scenario("a server may waive components, and a blast is aimed", async ({ join }) => {
    const ann = await mageAt(join, spots.tomb);
    // Retail's entry names no kind of target, and the stand-in for it does.
    const { spells } = ann.game.assets.tables;
    spells.set(FROST_BLAST, { ...spells.get(FROST_BLAST), targetTypes: 0, category: COLD_BLASTS });
    await command(ann, ann, `@addspell ${FROST_BLAST}`, "@god");
    for (const item of ann.items({ type: "spellComponent" })) await command(ann, item, "@delete");
    const blast = () => ann.spells({ id: FROST_BLAST })[0];
    const rat = await summon(ann, RAT);
    expect(blast().missingComponents).not.toEqual([]);
    await expect(ann.cast(FROST_BLAST, { on: rat })).rejects.toThrow(/component/);
    ann.say("@requirecomps off");
    await ann.until(() => !ann.needsComponents);
    expect(blast()).toMatchObject({ needsTarget: true, missingComponents: [] });
    await ann.hold({ turn: 1 }, 1.5);
    await Promise.all([ann.waitForEvent("killed"), castSurely(ann, FROST_BLAST, { on: rat })]);
    expect(ann.sent("CastAt").at(-1)).toMatchObject({ spellId: FROST_BLAST, targetId: rat.id });
  });

  scenario("an essence summons, and again when its cooldown is over", async ({ join }) => {
    const ann = await join({ at: spots.beforeTombDoor });
    const essence = await conjure(ann, MUD_GOLEM_ESSENCE);
    await expect(ann.summon(essence)).rejects.toThrow(/Summoning/);
    await setProperties(ann, ann, { "PropertyInt.AvailableSkillCredits": 8 });
    await ann.train(SUMMONING);
    await command(ann, ann, "@modifyskill Summoning 100");
    await setProperties(ann, essence, { "PropertyInt.SummoningMastery": 2 });
    await expect(ann.use(essence)).rejects.toThrow(/must be a Necromancer/);
    await setProperties(ann, ann, { "PropertyInt.SummoningMastery": 2 });
    const golem = await ann.summon(essence);
    expect(ann.pet).toMatchObject({ id: golem.id, kind: "npc" });
    expect(ann.cooldownOf(essence)).toBeGreaterThan(40);
    await expect(ann.summon(essence)).rejects.toThrow(/can be used again in 4\d s/);
    await ann.until(() => ann.cooldownOf(essence) === 0 && !ann.pet, 70);
    await setProperties(ann, essence, { "PropertyInt.Structure": 1 });
    expect((await ann.summon(essence)).id).not.toBe(golem.id);
    await expect(ann.summon(essence)).rejects.toThrow(/no uses left/);
  });

  scenario("two blades fight together, change hands, and give way to a bow", async ({ join }) => {
    const ann = await join({ at: spots.dungeon });
    const [first, second] = [itemNamed(ann, "Dagger"), await conjure(ann, "sandbox-dagger")];
    const hands = () => ["meleeWeapon", "offHand"].map((slot) => ann.wornOn(slot)?.id);
    await ann.equip(first);
    await ann.equip(second, { slot: "offHand" });
    expect(hands()).toEqual([first.id, second.id]);
    await ann.attack(await summon(ann, RAT));
    expect(ann.game.combat.stance).toBe(STANCE.dualWield);
    await ann.equip(first, { slot: "offHand" });
    expect(hands()).toEqual([undefined, first.id]);
    await ann.equip(second);
    expect(hands()).toEqual([second.id, first.id]);
    const places = () =>
      ann.game.player.object.children.map(({ attachment }) => attachment.location);
    await ann.until(() => new Set(places()).size === 2);
    await ann.setCombatMode("peace");
    await ann.equip(await conjure(ann, SHORTBOW));
    expect(hands()).toEqual([undefined, undefined]);
  });

  scenario("a shortcut to oneself is kept by the server", async ({ join }) => {
    const ann = await join();
    ann.shortcuts.set(3, ann);
    await ann.logOut();
    const again = await join(ann.login);
    expect(again.shortcuts.all[3]).toBe(again.id);
  });
});

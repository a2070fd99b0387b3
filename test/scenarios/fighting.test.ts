import { describe, expect } from "vitest";
import { VitalId } from "../../src/protocol/messages/constants/character.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { amountOf, castSurely, corpseAfter, itemNamed, mageAt, summon } from "./rig/props.ts";
import { scenario } from "./rig/scenario.ts";

const RAT = "sandbox-barrow-rat-tame";

describe.concurrent("fighting", { timeout: 180_000 }, () => {
  scenario("a blade kills, the target's health falls, and the corpse opens", async ({ join }) => {
    const ann = await join({ at: spots.guardRoom });
    await ann.equip(itemNamed(ann, "Dagger"));
    const rat = await summon(ann, RAT);
    const blows = [];
    ann.on("blow", (blow) => blows.push(blow));
    const corpse = await corpseAfter(ann, rat, () =>
      ann.attack(rat, { height: "low", power: 0.3 }),
    );

    expect(ann.sent("MeleeAttack")[0]).toMatchObject({ targetId: rat.id, height: 3 });
    expect(ann.combatMode).toBe("melee");
    expect(ann.received("Health").map(({ fraction }) => fraction)).toContain(1);
    expect(ann.received("Killed")).toHaveLength(1);
    expect(ann.standing.experience).toBeGreaterThan(0);
    expect(blows.every(({ opponent }) => opponent === rat.name)).toBe(true);
    const loot = await ann.open(corpse);
    await Promise.all(loot.map((item) => ann.take(item)));
    expect(await ann.open(corpse).catch(() => [])).toEqual([]);
    for (const { name, amount } of loot) expect(amountOf(ann, name)).toBeGreaterThanOrEqual(amount);
  });

  scenario(
    "a selection tells a creature's health, and its corpse can be shut",
    async ({ join }) => {
      const ann = await join({ at: spots.pitBottom });
      await ann.equip(itemNamed(ann, "Dagger"));
      const rat = await summon(ann, RAT);
      ann.select(rat);
      await ann.until(() => ann.selected.health === 1);
      ann.select();
      expect(ann.selected).toBeUndefined();

      const corpse = await corpseAfter(ann, rat, () => ann.attack(rat, { height: "low" }));
      await ann.open(corpse);
      ann.closeContainer();
      await ann.until(() => ann.received("ContainerClosed").length > 0);
    },
  );

  scenario("archery spends an arrow a shot, and kills", async ({ join }) => {
    const ann = await join({ at: spots.wilderness });
    const rat = await summon(ann, RAT);
    await ann.equip(itemNamed(ann, "Shortbow"));
    await expect(ann.attack(rat)).rejects.toThrow("Equip ammunition");
    await ann.equip(itemNamed(ann, "Arrow"));
    // In town she may have seen arrows fall that others dropped.
    const seenBefore = ann.received("CreateObject").length;
    await corpseAfter(ann, rat, () => ann.attack(rat, { power: 0.6 }));
    expect(ann.combatMode).toBe("missile");
    const shots = ann
      .received("CreateObject")
      .slice(seenBefore)
      .filter(({ weenie, physics }) => weenie.name === "Arrow" && physics.velocity);
    expect(shots.length).toBeGreaterThan(0);
    expect(amountOf(ann, "Arrow")).toBe(100 - shots.length);
  });

  scenario("a war spell flies, costs mana and kills", async ({ join }) => {
    const ann = await mageAt(join, spots.undercroft);
    const rat = await summon(ann, RAT);
    await expect(ann.cast("Flame Bolt")).rejects.toThrow("Choose a target");
    expect(ann.spells({ name: "Flame Bolt" })).toMatchObject([
      { school: "war", needsTarget: true, missingComponents: [] },
    ]);
    await castSurely(ann, "Flame Bolt", { on: rat });
    // By now it may have come back.
    const levels = ann.received("SetOwnVitalLevel").filter(({ key }) => key === VitalId.mana);
    expect(Math.min(...levels.map(({ value }) => value))).toBeLessThan(ann.mana.maximum);
    expect(ann.received("CreateObject").map(({ weenie }) => weenie.name)).toContain("Flame Bolt");
    for (let casts = 0; casts < 8 && ann.objects({ id: rat.id, dead: false })[0]; casts++) {
      await castSurely(ann, "Flame Bolt", { on: rat }).catch((error) =>
        expect(error.reason).toBe("gone"),
      );
    }
    expect(ann.received("Killed")).toHaveLength(1);
  });

  scenario(
    "buffs of two kinds add up, the stronger of one kind wins, and they last",
    async ({ join }) => {
      const ann = await mageAt(join, spots.beach);
      const { base } = ann.attribute("strength");
      const gain = () => ann.attribute("strength").level - base;
      await castSurely(ann, "Vigour");
      expect(gain()).toBe(10);
      await castSurely(ann, "Oxheart");
      expect(gain()).toBe(15);
      ann.say("@addspell 1328");
      await ann.until(() => ann.spells({ name: "Greater Vigour" })[0]);
      await castSurely(ann, "Greater Vigour");
      expect(gain()).toBe(25);
      expect(
        ann
          .enchantments()
          .map(({ name }) => name)
          .sort(),
      ).toEqual(["Greater Vigour", "Oxheart"]);
      expect((await ann.appraise(ann)).facts).toContainEqual(
        expect.objectContaining({ label: "Strength", value: `${base + 25}` }),
      );

      const { runRate } = ann.game.player.pilot.mover;
      await castSurely(ann, "Fleet Foot");
      expect(ann.game.player.pilot.mover.runRate).toBeGreaterThan(runRate);
      await ann.logOut();
      await ann.reconnect();
      expect(gain()).toBe(25);
      expect(ann.enchantments({ name: "Oxheart" })[0].secondsLeft).toBeGreaterThan(0);
    },
  );

  scenario("a spell without its components is refused, as the client foresaw", async ({ join }) => {
    const ann = await mageAt(join, spots.stairHead);
    ann.say("@requirecomps on");
    const [scarab] = ann.items({ name: /Scarab/ });
    await ann.drop(scarab);
    expect(ann.spells({ name: "Vigour" })[0].missingComponents).toEqual([scarab.name]);
    await expect(ann.cast("Vigour")).rejects.toThrow(/lack some of this spell's components/);
    await ann.take(await ann.waitForObject({ id: scarab.id }));
  });

  scenario(
    "death ends the buffs and leaves vitae, which the sheet shows as the server does",
    async ({ join }) => {
      const ann = await mageAt(join, spots.stairFoot);
      // A novice loses less than the usual 5%.
      ann.say("@grantxp 20000");
      await ann.until(() => ann.standing.level > 2);
      await castSurely(ann, "Vigour");
      const [{ maximum }, run] = [ann.health, ann.skill("Run").level];
      ann.say("/die");
      await ann.waitForEvent("died");
      expect(ann.dead).toBe(true);
      await ann.until(() => ann.health.current === 0);
      await ann.ready();
      await ann.until(() => ann.health.current > 0);
      expect(ann.vitae).toBeCloseTo(0.95);
      expect(ann.enchantments()).toEqual([]);
      expect(ann.health.maximum).toBe(Math.round(maximum * ann.vitae));
      expect(ann.skill("Run").level).toBeLessThan(run);
      expect((await ann.appraise(ann)).facts.find(({ label }) => label === "Health").value).toMatch(
        ` of ${ann.health.maximum}`,
      );
      ann.say("@grantxp 5000");
      await ann.hears("Your vitae is restored");
      expect([ann.vitae, ann.health.maximum]).toEqual([1, maximum]);
    },
  );
});

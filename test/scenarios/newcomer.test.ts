import { describe, expect } from "vitest";
import { Creator } from "../../src/game/login/creator.ts";
import { readyCharacter } from "../../src/game/login/ready-character.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { SPELLS } from "../../src/sandbox/content/tables/spells.ts";
import { castSurely, itemNamed, summon } from "./rig/props.ts";
import { scenario } from "./rig/scenario.ts";

describe.concurrent("a ready character", { timeout: 120_000 }, () => {
  scenario(
    "has the vitals that creation showed, and no rank costs more than the next",
    async ({ join }) => {
      const ann = await join();
      const creator = await Creator.load(ann.game.assets);
      const draft = readyCharacter(creator, ann.login.character);
      for (const vital of ["health", "stamina", "mana"]) {
        expect(ann[vital].maximum).toBe(creator.vitalOf(draft, vital));
      }
      ann.say("@grantxp 5000");
      await ann.until(() => ann.standing.experience >= 5000);
      for (const name of ["Healing", "Run"]) {
        const before = ann.skill(name);
        await ann.raise(name);
        expect(ann.skill(name).ranks).toBe(before.ranks + 1);
        expect(ann.skill(name).nextCost).toBeGreaterThan(before.nextCost);
      }
    },
  );

  scenario("can ward itself and throw a bolt with what it starts with", async ({ join }) => {
    // The rat may live on, so it is kept from where others summon theirs.
    const ann = await join({ at: spots.millHill });
    await ann.equip(itemNamed(ann, "Hazel Wand"));
    await castSurely(ann, "Ward");
    expect(ann.enchantments()).toMatchObject([{ name: "Ward" }]);
    const rat = await summon(ann, "sandbox-barrow-rat-tame");
    await castSurely(ann, "Flame Bolt", { on: rat });
    expect(ann.received("CreateObject").map(({ weenie }) => weenie.name)).toContain("Flame Bolt");
  });

  scenario("can be taught the gifts, of which the highest rank counts", async ({ join }) => {
    const ann = await join({ at: spots.beach, create: { profession: "Hedge Mage" } });
    for (const { id } of SPELLS.filter(({ name }) => name.startsWith("Gift of")))
      ann.say(`@addspell ${id}`);
    await ann.until(() => ann.spells(({ name }) => name.startsWith("Gift of")).length === 352);
    await ann.equip(itemNamed(ann, "Hazel Wand"));
    for (const name of ["Cooking Self IV", "Cooking Self I", "Focus Self II"])
      await castSurely(ann, `Gift of ${name}`);
    const gain = ({ level, base }) => level - base;
    expect(gain(ann.attribute("focus"))).toBe(15);
    expect(gain(ann.skill("Cooking"))).toBeGreaterThanOrEqual(25);
    expect(gain(ann.skill("Cooking"))).toBeLessThan(35);
  });
});

import { describe, expect } from "vitest";
import { Creator } from "../../src/game/login/creator.ts";
import { readyCharacter } from "../../src/game/login/ready-character.ts";
import { spots } from "../../src/sandbox/content/places.ts";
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
    const ann = await join({ at: spots.wilderness });
    await ann.equip(itemNamed(ann, "Hazel Wand"));
    await castSurely(ann, "Ward");
    expect(ann.enchantments()).toMatchObject([{ name: "Ward" }]);
    const rat = await summon(ann, "sandbox-barrow-rat-tame");
    await castSurely(ann, "Flame Bolt", { on: rat });
    expect(ann.received("CreateObject").map(({ weenie }) => weenie.name)).toContain("Flame Bolt");
  });
});

import { describe, expect } from "vitest";
import { SkillId } from "../../src/protocol/messages/constants/character.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { conjure, itemNamed, summon } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";
import {
  agreeToAll,
  command,
  handOver,
  reachTopLevel,
  setProperties,
  withCreature,
} from "./grooming.ts";
import { recording } from "./recording.ts";
import { figuresIn, figuresOf } from "./showstats.ts";

const NALICANA = 43398;
const TOKEN_OF_VALOR = 43500;
const BARBER = 42720;
const TRADE_NOTE = 20630;
const WISP_HUNTER = 51860;
const WISP_CONTRACT = 51870;
const FONT_OF_ENLIGHTENMENT = 53412;
const BRACELET_OF_CONSTITUTION = 53411;
const GEMS = {
  "Reinforcement of the Lugians": 29294,
  "Shadow of the Seventh Mule": 29282,
  "Might of the Seventh Mule": 29268,
  "Infused War Magic": 41475,
  "Master of the Steel Circle": 41477,
  "Master of the Focused Eye": 41490,
  "Master of the Five Fold Path": 41476,
  "Frenzy of the Slayer": 41478,
};
const ALL_AURAS = {
  DamageRating: 5,
  DamageReductionRating: 10,
  CritDamageRating: 5,
  CritReductionRating: 5,
  SurgeChanceRating: 5,
  ItemManaUsage: 5,
  ItemManaGain: 5,
  HealingRating: 5,
  SkilledCraft: 5,
  SkilledSpec: 5,
  AllSkills: 10,
};

const grantAuras = (player) =>
  setProperties(
    player,
    player,
    Object.fromEntries(
      Object.entries(ALL_AURAS).map(([name, count]) => [`PropertyInt.LumAug${name}`, count]),
    ),
  );

async function expectServersFigures(player) {
  const said = player.hears(/^Strength: /);
  await command(player, player, "@showstats");
  const theirs = figuresIn((await said).text);
  expect(Object.keys(theirs).length).toBeGreaterThan(25);
  expect(figuresOf(player)).toEqual(theirs);
}

describe.concurrent("the character", { timeout: 240_000 }, () => {
  scenario("a contract is taken, counted, finished and abandoned", async ({ join }) => {
    const ann = await join({ at: spots.guardRoom, ...recording("ace-contract") });
    const contract = async () => (await ann.contracts.list())[0];
    async function reaches(wanted) {
      while (!wanted(await contract())) await changed();
    }
    const changed = () => ann.waitForEvent("contract");
    await setProperties(ann, ann, { "PropertyInt.Level": 180 });
    await command(ann, ann, "@modifyattr Strength 500", "@modifyskill FinesseWeapons 300");
    await ann.equip(itemNamed(ann, "Dagger"));
    await withCreature(ann, WISP_HUNTER, async (hunter) => {
      await ann.use(hunter);
      const paper = await ann.until(() => ann.items({ classId: WISP_CONTRACT })[0]);
      await Promise.all([changed(), ann.use(paper)]);
      await reaches(({ id, progress }) => id === 304 && progress === "0/3 Wisps");
    });
    for (const count of [1, 2, 3]) {
      const rat = await summon(ann, "sandbox-barrow-rat-tame");
      await setProperties(ann, rat, { "PropertyString.KillQuest": "KillTaskRynthidWisps0813" });
      await Promise.all([changed(), ann.attack(rat)]);
      expect(await contract()).toMatchObject({ count, progress: `${count}/3 Wisps` });
      await ann.goTo(spots.guardRoom);
    }
    await withCreature(ann, WISP_HUNTER, async (hunter) => {
      await ann.use(hunter);
      await reaches(({ stage }) => stage === "done");
    });
    expect((await contract()).secondsUntilRepeat / 3600).toBeCloseTo(20, 1);
    await ann.contracts.abandon(await contract());
    expect(await ann.contracts.list()).toEqual([]);
  });

  scenario("luminance buys an aura, which raises a rating", async ({ join }) => {
    const ann = await join({ at: spots.pitEdge, ...recording("ace-luminance") });
    agreeToAll(ann);
    await setProperties(ann, ann, { "PropertyInt64.MaximumLuminance": 1_500_000 });
    await command(
      ann,
      ann,
      "@qst bestow OracleLuminanceRewardsAccess_1110",
      "@grantluminance 130000",
    );
    await ann.until(() => ann.luminance.available === 130_000);
    expect((await ann.ratings()).damage).toBe(0);
    await withCreature(ann, NALICANA, (oracle) =>
      handOver(ann, TOKEN_OF_VALOR, oracle, () => ann.augmentations({ kind: "aura" })[0]),
    );
    expect(ann.luminance).toEqual({ available: 30_000, maximum: 1_500_000 });
    expect(ann.augmentations({ kind: "aura" })).toMatchObject([
      { name: "Aura of Valor", count: 1 },
    ]);
    expect((await ann.ratings()).damage).toBe(1);
  });

  scenario("a barber only looks at the fee, and then does as he is told", async ({ join }) => {
    const ann = await join({ at: spots.stairHead, ...recording("ace-barber") });
    agreeToAll(ann);
    await expect(ann.barber.restyle({ nose: 1 })).rejects.toThrow("Pay a barber first.");
    await withCreature(ann, BARBER, async (barber) => {
      expect(await ann.give(await conjure(ann, TRADE_NOTE), barber)).toBe(0);
      await ann.until(() => ann.barber.waiting);
    });
    const [before, counts] = [await ann.barber.style(), await ann.barber.choices()];
    const changes = Object.fromEntries(
      Object.entries(counts).map(([part, count]) => [part, (before[part] + 1) % count]),
    );
    await expect(ann.barber.restyle({ nose: 99 })).rejects.toThrow("nose must be from 0");
    await ann.barber.restyle(changes);
    expect(ann.barber.waiting).toBe(false);
    ann.say("@barbershop");
    await ann.until(() => ann.barber.waiting);
    expect(await ann.barber.style()).toMatchObject({ ...changes, skinShade: before.skinShade });
    for (let hairStyle = 0; hairStyle < counts.hairStyle; hairStyle++) {
      await ann.barber.restyle({ hairStyle });
      ann.say("@barbershop");
      await ann.until(() => ann.barber.waiting);
      expect(await ann.barber.style()).toMatchObject({ ...changes, hairStyle });
    }
  });

  scenario("an augmented, enlightened character's figures are the server's", async ({ join }) => {
    const create = { profession: "Hedge Mage" };
    const ann = await join({ at: spots.pitBottom, create, ...recording("ace-veteran") });
    agreeToAll(ann);
    await reachTopLevel(ann);
    const packs = () => ann.game.inventory.roomIn(ann.id, true);
    const components = () => ann.spells({ school: "war" })[0].missingComponents;
    const [room, strength] = [packs(), ann.attribute("strength").level];
    expect(components()).toEqual([]);
    expect(ann.augmentations()).toMatchObject([{ name: "Jack of All Trades" }]);
    for (const [name, classId] of Object.entries(GEMS)) {
      await ann.use(await conjure(ann, classId));
      await ann.until(() => ann.augmentations({ name })[0]);
    }
    expect([packs(), ann.burden.capacity]).toEqual([room + 1, 180 * (strength + 5)]);
    // The prismatic taper, which the sandbox's files have no name for.
    expect(components()).toEqual(["Component 188"]);

    await grantAuras(ann);
    await expectServersFigures(ann);
    const quests = ["OracleLuminanceRewardsAccess_1110", "LoyalToShadeOfLadyAdja"];
    await command(ann, ann, "@faction ch 5", ...quests.map((name) => `@qst bestow ${name}`));
    expect(ann.information.society).toMatchObject({ name: "Celestial Hand", rank: "Master" });
    await withCreature(ann, FONT_OF_ENLIGHTENMENT, async (font) => {
      await ann.use(font);
      await ann.until(() => ann.information.enlightenment === 1, 60);
    });
    expect(ann.standing.level).toBe(1);
    expect([ann.information.society, ...ann.augmentations({ kind: "aura" })]).toEqual([undefined]);
    await expectServersFigures(ann);

    await reachTopLevel(ann);
    await grantAuras(ann);
    await ann.train(SkillId.warMagic);
    await ann.raise(SkillId.warMagic, { ranks: 50 });
    await ann.raise("endurance", { ranks: 77 });
    await ann.equip(await conjure(ann, BRACELET_OF_CONSTITUTION));
    expect(await ann.ratings()).toMatchObject({ damage: 8, damageResistance: 10, vitality: 5 });
    await expectServersFigures(ann);

    // Strength, Endurance, Focus, War Magic, a blessing that multiplies health, and slowness.
    const spells = [1332, 1354, 1426, 634, 4024, 1420];
    await command(ann, ann, ...spells.map((id) => `@castspell ${id}`));
    await ann.until(() => ann.enchantments().length >= 5);
    await expectServersFigures(ann);
    await ann.travel(() => ann.say(`@smite ${ann.login.character}`), 60);
    await ann.until(() => !ann.dead && ann.vitae < 1);
    await command(ann, ann, ...spells.map((id) => `@castspell ${id}`));
    await expectServersFigures(ann);
  });
});

import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { audit } from "../appraisal/shown.ts";
import { beside } from "../game/rig.ts";
import { conjure } from "../scenarios/rig/props.ts";
import { scenario } from "../scenarios/rig/scenario.ts";

const spot = (index) => beside(spots.wilderness, -62, -45 + 15 * index);
const EACH_TIER = 63;

/** Of ACE's world. They were chosen to have as many different properties as they can. */
// biome-ignore format: a table reads best as one
const QUEST_ITEMS = [
  258, 291, 510, 625, 1549, 5906, 8156, 9032, 11019, 12465, 20227, 22315, 22449, 23045, 27453,
  27651, 29266, 29571, 30181, 30254, 30350, 30376, 30732, 31304, 33622, 35557, 35982, 38463, 40489,
  41927, 43489, 43956, 47068, 47227, 48956, 51785, 51867, 53484,
];
// biome-ignore format: a table reads best as one
const STANDING = [
  278, 4401, 10934, 26453, 28711, 31013, 32547, 34041, 37176, 38233, 38575, 43480, 46499, 46559,
  46700, 49515, 52962,
];

const factOf = ({ facts }, label) => facts.find((fact) => fact.label === label);

/** Gives a line for each thing of which something goes unsaid. */
async function unsaidOf(player, things) {
  const subjects = await Promise.all(things.map(({ id }) => player.game.appraisal.examine(id)));
  expect(subjects.filter(({ appraisal }) => !appraisal.integers)).toEqual([]);
  return subjects.flatMap((subject) => {
    const { missing } = audit(subject);
    return missing.length > 0 ? `${subject.weenie.name} ${subject.weenie.classId}: ${missing}` : [];
  });
}

async function arrivalsAfter(player, lines, count) {
  const arrivals = player.game.inventory.watchForNew();
  for (const line of lines) player.say(line);
  await player.until(() => arrivals().length >= count);
  return arrivals();
}

describe.concurrent("appraisal", { timeout: 180_000 }, () => {
  scenario("nothing goes unsaid of 504 items from the loot generator", async ({ join }) => {
    const ann = await join({ at: spot(0) });
    ann.say("@god");
    const unsaid = [];
    for (let tier = 1; tier <= 8; tier++) {
      const loot = await arrivalsAfter(ann, [`@ciloot ${tier} ${EACH_TIER}`], EACH_TIER);
      unsaid.push(...(await unsaidOf(ann, loot)));
      for (const { id } of loot) {
        // ACE deletes what was last examined.
        ann.game.act({ type: "Appraise", objectId: id });
        ann.say("@delete");
      }
      await ann.until(() => !loot.some(({ id }) => ann.game.inventory.has(id)));
    }
    expect(unsaid).toEqual([]);
  });

  scenario("nor of quest items, creatures, a portal and a chest", async ({ join }) => {
    const ann = await join({ at: spot(1) });
    ann.say("@god");
    ann.say("@attackable off");
    const lines = QUEST_ITEMS.map((classId) => `@ci ${classId}`);
    const unsaid = await unsaidOf(ann, await arrivalsAfter(ann, lines, lines.length));
    for (const classId of STANDING) {
      ann.say(`@create ${classId}`);
      const thing = await ann.waitForObject({ classId });
      unsaid.push(...(await unsaidOf(ann, [thing])));
      ann.say("@delete");
      await ann.until(() => !ann.game.objects.get(thing.id));
    }
    expect(unsaid).toEqual([]);
  });

  scenario("nor of a player, in enchanted and unenchantable armour", async ({ join }) => {
    const [ann, bob] = await Promise.all([join({ at: spot(3) }), join({ at: spot(3) })]);
    for (const shown of ["Birth", "Age", "Deaths", "TitleCount", "ChessRank", "Fishing"])
      bob.setOption(`show${shown}`, true);
    bob.say("@faction ew 3");
    await bob.fellowship.create("Appraisers");
    const [helm, greaves] = [
      await conjure(bob, "sandbox-helm"),
      await conjure(bob, "sandbox-greaves"),
    ];
    const set = async (thing, ...lines) => {
      await bob.appraise(thing);
      for (const line of lines) bob.say(line);
      await bob.wait(1);
    };
    await set(
      helm,
      "@setproperty PropertyInt.ResistMagic 9999",
      "@setproperty PropertyInt.ArmorLevel 480",
    );
    await set(greaves, "@castspell 1486", "@castspell 1552");
    await set(
      bob,
      "@castspell 1337",
      "@castspell 1372",
      "@setproperty PropertyInt.DamageRating 12",
    );
    await bob.equip(helm);
    await bob.equip(greaves);
    await ann.sees(bob);
    expect([
      ...(await unsaidOf(ann, [bob, ann])),
      ...(await unsaidOf(bob, [helm, greaves])),
    ]).toEqual([]);

    const report = await ann.appraise(bob);
    expect(factOf(report, "Armour, head")).toMatchObject({ value: "480", note: "unenchantable" });
    expect(factOf(report, "Strength").change).toBe("better");
    expect(factOf(report, "Endurance").change).toBe("worse");
    expect(factOf(report, "Rank, Eldrytch Web").value).toBe("Knight");
    expect(report.properties).toMatchObject({ fellowship: "Appraisers", damageRating: 12 });
    expect(factOf(await bob.appraise(greaves), "Armour level").change).toBe("better");
  });
});

import { describe, expect, test } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { aimOf } from "../../src/game/features/casting/requirements.ts";
import { ItemType } from "../../src/protocol/messages/constants/objects.ts";
import { useRigs } from "./rig.ts";
import { create, event, PLAYER_ID } from "./server-words.ts";

const newRig = useRigs();

const ITEM = { id: 0x80000001 };
const OTHER = { id: 0x80000002 };
const PONG = event({ type: "Pong" });
const DONE = event({ type: "UseDone", code: 0 });

/** A character who carries one item, beside one other being. */
async function carrying(weenie) {
  const rig = await newRig().enter();
  const item = { name: "Thing", itemType: ItemType.miscellaneous, containerId: PLAYER_ID };
  rig.hear(
    create(ITEM.id, undefined, { weenie: { ...item, ...weenie } }),
    event({ type: "ItemContained", objectId: ITEM.id, containerId: PLAYER_ID, index: 0, kind: 0 }),
    create(OTHER.id, rig.position),
  );
  await rig.run(0.2);
  /** Gives the call's result or its error's words, once the server has said `answer`. */
  async function answered(call, ...answer) {
    let outcome;
    call.then(
      (value) => (outcome = { value }),
      ({ message }) => (outcome = message),
    );
    await rig.step();
    await rig.step();
    if (!outcome) rig.hear(PONG, ...answer);
    await rig.runUntil(() => outcome);
    return outcome;
  }
  return { rig, bot: new Bot({ game: rig.game }), answered };
}

const enchanted = (spellId, more) =>
  event({
    type: "SetEnchantment",
    enchantment: {
      ...{ spellId, layer: 1, category: 1, hasSpellSet: 0, power: 1, startTime: 0, duration: -1 },
      ...{ casterId: 0, degradeModifier: 0, degradeLimit: 0, lastDegraded: 0 },
      modifier: { flags: 0, key: 0, value: 0 },
      ...more,
    },
  });

describe("a spell whose entry names no kind of target", () => {
  const spell = { flags: 0, targetTypes: 0, kind: 2, school: 1, category: 0, formula: [3, 58, 0] };
  test.for([
    ["a blast", { category: 134 }, "target"],
    ["one with a creature's talisman", { formula: [3, 7, 55, 0] }, "target"],
    ["a ring", { category: 224 }, "none"],
    ["a wall", { category: 231 }, "none"],
    ["an item spell", { school: 3, formula: [3, 55] }, "none"],
  ])("%s is aimed as ACE needs", ([, more, aim]) => expect(aimOf({ ...spell, ...more })).toBe(aim));
});

test.for([
  ["the better spell of a set", [4733, 4730], 4733],
  ["a set's spell", [4730, 2059], 4730],
  ["one's own aura", [4395, 4733], 4395],
  ["the later of two others", [2059, 2058], 2058],
])("a tie goes to %s", async ([, cast, winner]) => {
  const rig = await newRig().enter();
  const { assets } = rig.game;
  assets.tables = { ...assets.tables, setSpells: new Set([2059, 4730, 4733]) };
  for (const spellId of cast) {
    rig.hear(enchanted(spellId));
    await rig.step();
  }
  expect(rig.game.enchantments.inEffect).toMatchObject([{ spellId: winner }]);
});

test("an essence summons, and its cooldown lasts until the server ends it", async () => {
  const { rig, bot, answered } = await carrying({ cooldownId: 213, usability: 8 });
  const words = { type: "SystemChat", text: "Not your mastery.", chatType: 0 };
  expect(await answered(bot.use(ITEM), words, PONG, DONE)).toBe("Not your mastery.");
  const cooldown = { spellId: 0x8000 + 213, layer: 1 };
  const golem = create(0x80000003, rig.position, { weenie: { petOwnerId: PLAYER_ID } });
  const started = enchanted(cooldown.spellId, { duration: 2 });
  const { value } = await answered(bot.summon(ITEM), started, PONG, DONE, golem);
  expect([value.id, bot.pet.id]).toEqual([golem.objectId, golem.objectId]);
  expect(await answered(bot.use(ITEM))).toBe("Thing can be used again in 2 s.");
  await rig.step(0.1, 3);
  expect(bot.cooldownOf(ITEM)).toBe(1);
  rig.hear(event({ type: "EnchantmentExpired", ...cooldown }));
  await rig.step();
  expect(bot.cooldownOf(ITEM)).toBe(0);
});

test("a wand's spell is cast by using it on the target, from the hand and in the stance", async () => {
  const { rig, bot, answered } = await carrying({ spellId: 27, usability: 0x600004 });
  expect(await answered(bot.use(ITEM, { on: OTHER }))).toBe("Wield Thing to cast its spell.");
  rig.hear(event({ type: "ItemWielded", objectId: ITEM.id, slot: 0x100_0000 }), {
    type: "SetOwnInteger",
    sequence: 1,
    key: 40,
    value: 8,
  });
  await rig.step();
  expect(bot.wandSpell).toMatchObject({ id: 27, needsTarget: true });
  expect(await answered(bot.castWandSpell({ on: OTHER }), PONG, DONE)).toEqual({});
  expect(rig.take()).toContainEqual({ type: "UseOn", objectId: ITEM.id, targetId: OTHER.id });
});

test("no components are missing where the server waives them", async () => {
  const { rig, bot } = await carrying();
  rig.hear(event({ type: "SpellLearned", spellId: 27, layer: 0 }));
  await rig.step();
  expect(bot.spells()[0].missingComponents).not.toEqual([]);
  rig.hear({ type: "SetOwnBoolean", sequence: 1, key: 68, value: false });
  await rig.step();
  expect([bot.needsComponents, bot.spells()[0].missingComponents]).toEqual([false, []]);
});

test("a gift that is only looked at has succeeded, and none is taken", async () => {
  const { bot, answered } = await carrying();
  const refused = (code) => event({ type: "ItemMoveRefused", objectId: ITEM.id, code });
  expect(await answered(bot.give(ITEM, OTHER), refused(0x04cd), PONG)).toEqual({ value: 0 });
  expect(await answered(bot.give(ITEM, OTHER), refused(0), PONG)).toMatch(/refused/);
});

test("a shortcut may be to oneself, and not to another", async () => {
  const { rig, bot } = await carrying();
  bot.shortcuts.set(2, bot);
  expect(() => bot.shortcuts.set(3, OTHER)).toThrow("Only you, and what you carry");
  await rig.step();
  expect(rig.take()).toMatchObject([{ type: "AddShortcut", index: 2, objectId: PLAYER_ID }]);
  expect(bot.shortcuts.all.slice(1, 4)).toEqual([undefined, PLAYER_ID, undefined]);
});

test("a stance that the server ignores is asked for again by way of peace", async () => {
  const { rig, bot } = await carrying();
  const declared = (sequence, value) => ({ type: "SetOwnInteger", sequence, key: 40, value });
  const asked = [];
  const hasAsked = (count) => () =>
    asked.push(...rig.take().flatMap(({ mode }) => mode ?? [])) >= count;
  const changing = bot.setCombatMode("melee");
  await rig.runUntil(hasAsked(1));
  rig.hear(PONG, PONG);
  await rig.runUntil(hasAsked(2), 5);
  rig.hear(PONG, declared(1, 1), PONG);
  await rig.runUntil(hasAsked(3), 1);
  rig.hear(PONG, declared(2, 2), PONG);
  await rig.step();
  await changing;
  expect([asked, bot.combatMode]).toEqual([[2, 1, 2], "melee"]);
});

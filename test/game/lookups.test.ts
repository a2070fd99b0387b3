// What is kept to make a veteran's lookups quick must follow every change.
import { expect, test } from "vitest";
import { Bot } from "../../src/bot/bot.ts";
import { ModifierFlag } from "../../src/protocol/messages/constants/magic.ts";
import { SPELLS_BY_NAME } from "../../src/sandbox/content/tables/spells.ts";
import { useRigs } from "./rig.ts";
import { about, create, event, PLAYER_ID } from "./server-words.ts";
import { skillSpell } from "./veteran.ts";

const newRig = useRigs();

async function entered() {
  const rig = await newRig().enter();
  async function hear(...messages) {
    rig.hear(...messages);
    await rig.step();
  }
  return { game: rig.game, hear };
}

test("a spell is found by name from when it is learned until it is forgotten", async () => {
  const { game, hear } = await entered();
  const { id } = SPELLS_BY_NAME.vigourOther;
  const bot = new Bot({ game });
  await expect(bot.cast("Vigour Other")).rejects.toThrow("You have not learned Vigour Other.");
  await hear(event({ type: "SpellLearned", spellId: id, layer: 0 }));
  expect(game.spellbook.named(" vigour OTHER").id).toBe(id);
  expect(game.spellbook.spells).toBe(game.spellbook.spells);
  expect(bot.spells({ name: /other/i, chance: 0 })).toMatchObject([{ id }]);
  expect(bot.spells({ id, chance: 1 })).toEqual([]);
  await hear(event({ type: "SpellForgotten", spellId: id, layer: 0 }));
  expect([game.spellbook.named("Vigour Other"), bot.spells()]).toEqual([undefined, []]);
});

test("what is carried follows descriptions, stack sizes and moves", async () => {
  const { game, hear } = await entered();
  const { inventory } = game;
  const [id, classId] = [0x80000001, 77];
  const described = (stackSize, instance) =>
    create(id, undefined, {
      weenie: { classId, stackSize, containerId: PLAYER_ID },
      sequences: { instance },
    });
  expect(inventory.count(classId)).toBe(0);
  await hear(described(5, 1));
  expect(inventory.count(classId)).toBe(5);
  expect(inventory.carried).toBe(inventory.carried);
  await hear(about("SetStackSize", id, { sequence: 1, size: 3, value: 0 }));
  expect(inventory.count(classId)).toBe(3);
  await hear(described(9, 2));
  expect(inventory.count(classId)).toBe(9);
  await hear(event({ type: "ItemWielded", objectId: id, slot: 1 }));
  expect([inventory.count(classId), inventory.carried]).toEqual([0, []]);
});

test("a spell's effect on a skill comes and goes with it", async () => {
  const { game, hear } = await entered();
  const bonus = () => game.enchantments.effectOn(ModifierFlag.skill, 6).bonus;
  expect(bonus()).toBe(0);
  await hear(event({ type: "SetEnchantment", enchantment: skillSpell(2, 6) }));
  expect([bonus(), game.enchantments.effectOn(ModifierFlag.skill, 7).bonus]).toEqual([10, 0]);
  await hear(event({ type: "EnchantmentsPurged" }));
  expect(bonus()).toBe(0);
});

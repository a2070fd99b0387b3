import { expect, test } from "vitest";
import { Training } from "../../src/protocol/messages/constants/character.ts";
import { CombatMode } from "../../src/protocol/messages/constants/combat.ts";
import { Slot } from "../../src/protocol/messages/constants/items.ts";
import { PROFESSIONS } from "../../src/sandbox/content/tables/professions.ts";
import { SKILL } from "../../src/sandbox/content/tables/skills.ts";
import { SPELLS_BY_NAME } from "../../src/sandbox/content/tables/spells.ts";
import { attributeLevel } from "../../src/sandbox/server/character/being.ts";
import { Code } from "../../src/sandbox/server/rules/codes.ts";
import { eastOf, NOWHERE, only, Practice } from "./practice.ts";

const { vigour, vigourOther, greaterVigour, oxheart } = SPELLS_BY_NAME;

function mage() {
  const practice = new Practice();
  const ada = practice.logIn("ada");
  const skills = Array(55).fill(Training.inactive).with(SKILL.creatureMagic, Training.specialised);
  practice.create(ada, "Ada", { attributes: PROFESSIONS[2].attributes, skills });
  practice.enter(ada);
  practice.teleport(ada, NOWHERE);
  practice.ask(ada, "Wield", { objectId: ada.idOf("Hazel Wand"), slot: Slot.caster });
  practice.ask(ada, "SetCombatMode", { mode: CombatMode.magic });
  const cast = ({ id: spellId }, target = ada) =>
    practice.ask(ada, "CastAt", { spellId, targetId: target.id });
  return { practice, ada, cast };
}

test("of the enchantments in a category only one counts, and each runs out by itself", () => {
  const { practice, ada, cast } = mage();
  const strength = () => attributeLevel(practice.server.register.named("Ada"), "strength");
  ada.say(`@addspell ${greaterVigour.id}`);
  const levels = [greaterVigour, vigour, vigourOther, oxheart].map(
    (spell) => cast(spell) && strength(),
  );
  expect(levels).toEqual([50, 50, 50, 55]);
  practice.run(1783);
  expect(ada.take("EnchantmentExpired")).toMatchObject([{ spellId: greaterVigour.id, layer: 1 }]);
  expect(strength()).toBe(45);
});

test("a friend within range is enchanted, and knows by whom", () => {
  const { practice, ada, cast } = mage();
  const bea = practice.player("Bea", eastOf(NOWHERE, 25));
  expect(only("UseDone", cast(vigourOther, bea))).toMatchObject([{ code: Code.outOfRange }]);
  bea.standAt(eastOf(NOWHERE, 15));
  practice.run();
  expect(only("Notice", cast(vigour, bea))).toMatchObject([
    { text: "Vigour cannot be cast on Bea." },
  ]);
  cast(vigourOther, bea);
  expect(bea.take("SetEnchantment")).toMatchObject([
    { enchantment: { spellId: vigourOther.id, casterId: ada.id } },
  ]);
});

test("experience lifts the weakness of death even at the highest level", () => {
  const practice = new Practice();
  const ada = practice.player("Ada");
  const earn = () => practice.ask(ada, "Talk", { text: "@grantxp 999999999999" }, 0.2);
  earn();
  practice.ask(ada, "Talk", { text: "@smite Ada" }, 10);
  expect(only("EnchantmentExpired", earn())).toMatchObject([{ spellId: SPELLS_BY_NAME.vitae.id }]);
});

test("a spell whose target has gone by the end of its gestures costs nothing", () => {
  const { practice, ada } = mage();
  const bea = practice.player("Bea");
  practice.ask(ada, "CastAt", { spellId: vigourOther.id, targetId: bea.id }, 0.1);
  bea.connection.close();
  practice.run(5);
  expect(ada.take("WeenieError", "UseDone", "SetOwnVitalLevel")).toMatchObject([
    { type: "WeenieError", code: Code.noTarget },
    { type: "UseDone", code: Code.none },
  ]);
});

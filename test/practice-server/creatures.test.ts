import { describe, expect, test } from "vitest";
import { distanceBetween } from "../../src/geometry/position.ts";
import { commandIndex, STATE } from "../../src/motion/commands.ts";
import { AttackHeight, CombatMode } from "../../src/protocol/messages/constants/combat.ts";
import { Slot } from "../../src/protocol/messages/constants/items.ts";
import { RESPAWN_SECONDS, TAME_BEASTS } from "../../src/sandbox/content/objects/creatures.ts";
import { ARMS } from "../../src/sandbox/content/objects/items/arms.ts";
import { spots } from "../../src/sandbox/content/places.ts";
import { SPELLS_BY_NAME } from "../../src/sandbox/content/tables/spells.ts";
import { Code } from "../../src/sandbox/server/rules/codes.ts";
import { eastOf, facts, fixtureNamed, only, Practice, typesOf } from "./practice.ts";

/** A world with one creature, which strolls only if it `roams`, and a player so far east of it. */
function meet(name, metres, roams = false) {
  const { kind, position: home, ...rest } = fixtureNamed(name);
  const weenie = roams ? kind.weenie : { ...kind.weenie, haunts: undefined };
  const practice = new Practice({
    fixtures: [{ ...rest, position: home, kind: { ...kind, weenie } }],
  });
  const ada = practice.player("Ada", eastOf(home, metres));
  const id = ada.idOf(name);
  const newsOf = (messages) => messages.filter(({ objectId }) => objectId === id);
  const watch = (seconds) => {
    practice.run(seconds);
    return newsOf(ada.take());
  };
  return { practice, ada, home, id, watch, newsOf };
}

const orders = (news) => only("UpdateMotion", news).map(({ movement }) => movement);
const whereabouts = (news) => only("UpdatePosition", news).map(({ report }) => report.position);

describe("strolling", () => {
  test.each([
    ["Wild Boar", 5],
    ["Miller", 1.5],
  ])("takes a %s about, within %d m of home", (name, roam) => {
    const { home, watch } = meet(name, 20, true);
    const news = watch(60);
    expect(new Set(typesOf(orders(news)))).toEqual(new Set(["MoveToPosition"]));
    const distances = whereabouts(news).map((position) => distanceBetween(position, home));
    expect(Math.max(...distances)).toBeGreaterThan(roam / 2);
    expect(Math.max(...distances)).toBeLessThan(roam + 0.5);
  });

  test("keeps most of a crowd of tame beasts on the move", () => {
    const { position } = fixtureNamed("Wild Boar");
    const fixtures = TAME_BEASTS.map((weenie, index) => ({
      weenie,
      kind: facts.kinds.get(weenie.classId),
      position: eastOf(position, -4 * index),
    }));
    const practice = new Practice({ fixtures });
    const ada = practice.player("Ada", position);
    practice.run(60);
    const share = ada.take("UpdatePosition").length / (fixtures.length * 60 * 5);
    expect(share).toBeGreaterThan(0.8);
  });

  test("stops when nobody is near", () => {
    const { id, watch } = meet("Wild Boar", -105, true);
    expect([id > 0, watch(30)]).toEqual([true, []]);
  });
});

describe("a wolf", () => {
  test("leaves alone a player whom it has not noticed, and so does a boar one beside it", () => {
    expect(meet("Grey Wolf", 12).watch(20)).toEqual([]);
    expect(meet("Wild Boar", 2).watch(20)).toEqual([]);
  });

  test("chases with one order, and says where it is five times a second", () => {
    const { ada, home, watch } = meet("Grey Wolf", 12);
    ada.standAt(eastOf(home, 7));
    watch(0.3);
    ada.standAt(eastOf(home, 33));
    expect(orders(watch(2)).at(-1)).toMatchObject({ type: "MoveToObject", targetId: ada.id });
    expect(typesOf(watch(1))).toEqual(Array(5).fill("UpdatePosition"));
  });

  test("is put exactly where it first strikes from, and then sticks to its target in silence", () => {
    const { practice, ada, home, newsOf } = meet("Grey Wolf", 12);
    const spot = eastOf(home, 7);
    ada.standAt(spot);
    practice.run(20);
    const heard = ada.take();
    const news = newsOf(heard);
    const struck = news.findIndex(({ sequences }) => sequences?.teleport === 1);
    expect(distanceBetween(news[struck].report.position, spot)).toBeLessThan(2.5);
    expect(whereabouts(news.slice(struck + 1))).toEqual([]);
    expect(orders(news.slice(struck)).length).toBeGreaterThan(3);
    expect([...only("DamageTaken", heard), ...only("Evaded", heard)].length).toBeGreaterThan(3);
  });

  test.each([
    ["runs too far", (_, ada, home) => ada.standAt(eastOf(home, 55))],
    ["teleports", (practice, ada, home) => practice.teleport(ada, eastOf(home, 110))],
  ])("goes home when its quarry %s", (_, flee) => {
    const { practice, ada, home, watch } = meet("Grey Wolf", 7);
    watch(4);
    flee(practice, ada, home);
    const news = watch(60);
    expect(orders(news).slice(-2)).toMatchObject([{ type: "MoveToPosition" }, { stance: 0x3d }]);
    expect(distanceBetween(whereabouts(news).at(-1), home)).toBeLessThan(1);
  });
});

test("the king does not notice a player outside the tomb's door", () => {
  const practice = new Practice();
  const ada = practice.player("Ada", spots.beforeTombDoor);
  practice.run(20);
  expect(ada.take("UpdateMotion", "DamageTaken", "Evaded")).toEqual([]);
});

describe("a fight", () => {
  const blow = (targetId) => ({ targetId, height: AttackHeight.medium, power: 0.5 });

  function arm(practice, ada, weapon, slot, mode) {
    practice.ask(ada, "Wield", { objectId: practice.conjure(ada, weapon), slot }, 0.2);
    return practice.ask(ada, "SetCombatMode", { mode }, 3);
  }

  test("leaves experience and a corpse with the loot, and another beast comes later", () => {
    const { practice, ada, id, newsOf } = meet("Wild Boar", 2);
    arm(practice, ada, ARMS.dagger, Slot.meleeWeapon, CombatMode.melee);
    const heard = practice.ask(ada, "MeleeAttack", blow(id), 20);
    expect(only("Killed", heard)).toHaveLength(1);
    expect(only("AttackDone", heard).at(-1).code).toBe(Code.cancelled);
    expect(only("SetOwnLongInteger", heard).at(-1).value).toBe(700n);
    expect(orders(newsOf(heard)).at(-1).state.forward).toBe(commandIndex(STATE.dead));
    expect(newsOf(heard).at(-1).type).toBe("DeleteObject");

    const opened = practice.ask(ada, "Use", { objectId: ada.idOf("Corpse of Wild Boar") });
    const loot = only("CreateObject", opened).map(({ weenie }) => weenie.name);
    expect(loot.sort()).toEqual(["Boar Steak", "Boar Tusk"]);
    expect(ada.idOf("Wild Boar")).toBe(id);
    practice.run(RESPAWN_SECONDS);
    expect(ada.idOf("Wild Boar")).not.toBe(id);
  });

  test("stops after the blow that is under way when it is called off", () => {
    const { practice, ada, id } = meet("Wild Boar", 2);
    arm(practice, ada, ARMS.dagger, Slot.meleeWeapon, CombatMode.melee);
    ada.act("MeleeAttack", blow(id));
    const hasSwung = () => {
      practice.run(0.05);
      return ada.take("UpdateMotion").some(({ movement }) => movement.stickToId === id);
    };
    expect(Array.from({ length: 100 }).some(hasSwung)).toBe(true);
    const heard = typesOf(practice.ask(ada, "CancelAttack", {}, 10));
    expect(heard.filter((type) => /DamageDealt|Missed|AttackDone|AttackBegun/.test(type))).toEqual([
      expect.stringMatching(/DamageDealt|Missed/),
      "AttackDone",
    ]);
  });

  test.each([
    ["Wild Boar", CombatMode.peace, /not ready/],
    ["Town Greeter", CombatMode.melee, /cannot attack/],
  ])("with a %s in mode %i is refused, and ended", (name, mode, words) => {
    const { practice, ada, id } = meet(name, 2);
    practice.ask(ada, "SetCombatMode", { mode });
    expect(practice.ask(ada, "MeleeAttack", blow(id))).toMatchObject([
      { text: expect.stringMatching(words) },
      { type: "AttackDone" },
    ]);
  });

  test("with a bow ends at the last arrow", () => {
    const { practice, ada, id } = meet("Wild Boar", 15);
    const arrow = practice.conjure(ada, ARMS.arrow);
    practice.ask(ada, "Wield", { objectId: arrow, slot: Slot.ammunition });
    arm(practice, ada, ARMS.bow, Slot.missileWeapon, CombatMode.missile);
    const heard = practice.ask(ada, "MissileAttack", { ...blow(id), accuracy: 1 }, 6);
    expect(only("CreateObject", heard)).toMatchObject([{ physics: { velocity: {} } }]);
    expect(only("DeleteObject", heard).map(({ objectId }) => objectId)).toContain(arrow);
    expect(only("Notice", heard)).toMatchObject([{ text: "You are out of ammunition!" }]);
    expect([...only("DamageDealt", heard), ...only("Missed", heard)]).toHaveLength(1);
  });

  test("by magic needs the spell, and then its components", () => {
    const { practice, ada, id } = meet("Wild Boar", 10);
    const spellId = SPELLS_BY_NAME.flameBolt.id;
    const cast = () => only("UseDone", practice.ask(ada, "CastAt", { spellId, targetId: id }));
    arm(practice, ada, ARMS.wand, Slot.caster, CombatMode.magic);
    expect(cast()).toMatchObject([{ code: Code.unknownSpell }]);
    ada.say(`@addspell ${spellId}`);
    expect(cast()).toMatchObject([{ code: Code.lacksComponents }]);
  });
});

test("every creature of the world finds a floor where it is placed", () => {
  const practice = new Practice({ fixtures: facts.fixtures });
  const ada = practice.player("Ada");
  for (const { weenie, position } of facts.fixtures.filter(({ weenie }) => weenie.attributes)) {
    practice.teleport(ada, position);
    const distances = [...ada.described.values()]
      .filter((each) => each.weenie.classId === weenie.classId)
      .map(({ physics }) => Math.abs(physics.position.origin.z - position.origin.z));
    expect(Math.min(...distances), weenie.className).toBeLessThan(0.3);
  }
});

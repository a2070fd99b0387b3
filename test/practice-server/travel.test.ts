import { describe, expect, test } from "vitest";
import { distanceBetween, positionAt } from "../../src/geometry/position.ts";
import { commandIndex, STATE } from "../../src/motion/commands.ts";
import { VitalId } from "../../src/protocol/messages/constants/character.ts";
import { PhysicsState } from "../../src/protocol/messages/constants/objects.ts";
import { MARKETPLACE } from "../../src/sandbox/content/objects/instances.ts";
import { places, spots } from "../../src/sandbox/content/places.ts";
import { Code } from "../../src/sandbox/server/rules/codes.ts";
import { eastOf, fixture, NOWHERE, Practice, typesOf } from "./practice.ts";

/** How far from `place` the one teleport among the messages ends. */
function missedBy(messages, place) {
  const types = typesOf(messages);
  expect(types.filter((type) => type === "PlayerTeleport")).toHaveLength(1);
  const { report } = messages[types.indexOf("UpdatePosition", types.indexOf("PlayerTeleport"))];
  return distanceBetween(report.position, place);
}

const codes = (client) => client.take("WeenieError").map(({ code }) => code);

test("a teleport hides the player, whose positions are ignored until LoginComplete", () => {
  const practice = new Practice();
  const ada = practice.player("Ada");
  ada.say("@teleloc 0x2020001C 80 90 5");
  ada.standAt(eastOf(positionAt({ cell: 0x2020001c, x: 80, y: 90, z: 5 }), 1));
  practice.run(2);
  const arrival = { report: { position: { cell: 0x2020001c } }, sequences: { teleport: 2 } };
  const heard = ada.take();
  expect(heard).toMatchObject([
    { type: "PlayerTeleport", sequences: { teleport: 2 } },
    arrival,
    { type: "SetState" },
    arrival,
  ]);
  expect(heard[2].state & PhysicsState.hidden).toBeTruthy();
});

test("@telepoi and @teletome move a player to a named place and to another", () => {
  const practice = new Practice();
  const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
  ada.say("@telepoi Dungeon");
  ada.say("@teletome Bea");
  practice.run();
  for (const client of [ada, bea]) {
    expect(missedBy(client.take(), positionAt(places.dungeon))).toBeLessThan(0.02);
  }
});

describe("a portal", () => {
  const portal = fixture("portal");

  test("takes a player who ran through it between two reports", () => {
    const practice = new Practice();
    const ada = practice.player("Ada", eastOf(portal.position, -4));
    ada.standAt(eastOf(portal.position, 4));
    practice.run();
    const heard = ada.take();
    expect(missedBy(heard, portal.weenie.destination)).toBeLessThan(0.01);
    expect(heard).toContainEqual({ type: "WeenieError", code: Code.teleported });
  });

  test.each([
    ["stops short of it", eastOf(portal.position, -4), eastOf(portal.position, -3)],
    ["passes over it", eastOf(portal.position, -4, 8), eastOf(portal.position, 4, 8)],
  ])("leaves alone a player who %s", (_, from, to) => {
    const practice = new Practice();
    const ada = practice.player("Ada", from);
    ada.standAt(to);
    practice.run();
    expect(typesOf(ada.take())).toEqual(["UpdatePosition"]);
  });

  test("refuses for 3.5 s from the last arrival by portal, and says so once", () => {
    const practice = new Practice();
    const ada = practice.player("Ada", portal.position);
    ada.standAt(portal.position);
    practice.run(10);
    ada.act("LoginComplete");
    practice.teleport(ada, portal.position);
    ada.standAt(portal.position);
    ada.standAt(portal.position);
    practice.run(2.5);
    ada.standAt(portal.position);
    practice.run();
    expect(codes(ada)).toEqual([Code.teleported, Code.teleportedTooRecently, Code.teleported]);
  });
});

describe("a recall", () => {
  test.each([
    ["RecallToLifestone", "Ada is recalling to the lifestone.", spots.town],
    ["RecallToMarketplace", "Ada is recalling to the marketplace.", MARKETPLACE],
  ])("%s is announced, acted out and then made", (action, text, destination) => {
    const practice = new Practice();
    const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
    ada.act(action);
    ada.act(action);
    practice.run(1);
    expect(bea.take()).toMatchObject([{ text }, { movement: { state: { actions: [{}] } } }]);
    expect(ada.take("WeenieError", "PlayerTeleport")).toMatchObject([{ code: Code.busy }]);
    practice.run(20);
    expect(missedBy(ada.take(), destination)).toBeLessThan(0.01);
  });

  test("fails if the player strays over 8 m", () => {
    const practice = new Practice();
    const ada = practice.player("Ada");
    ada.act("RecallToLifestone");
    ada.standAt(eastOf(NOWHERE, 9));
    practice.run(20);
    expect(ada.take("WeenieError", "PlayerTeleport")).toMatchObject([{ code: Code.movedTooFar }]);
  });

  test.each([
    ["RecallToHouse", 0x47f],
    ["RecallToMansion", 0x414],
    ["RecallToHometown", 0x414],
    ["RecallToPlayerKillerArena", 0x55f],
    ["RecallToPlayerKillerLiteArena", 0x560],
  ])("%s gets ACE's refusal", (action, code) => {
    const practice = new Practice();
    const ada = practice.player("Ada");
    ada.act(action);
    practice.run();
    expect(codes(ada)).toEqual([code]);
  });
});

describe("death", () => {
  const healthIn = (messages) =>
    messages
      .filter(({ type, key }) => type === "SetOwnVitalLevel" && key === VitalId.health)
      .map(({ value }) => value);

  test("leaves a corpse, and wakes the player at the lifestone, weaker", () => {
    const practice = new Practice();
    const [ada, bea] = [practice.player("Ada"), practice.player("Bea")];
    bea.say("@smite Ada");
    practice.run(25);
    const heard = ada.take();
    expect(missedBy(heard, spots.town)).toBeLessThan(0.01);
    expect([...new Set(healthIn(heard))].slice(0, 2)).toEqual([0, 38]);
    const { enchantment } = heard.find(({ type }) => type === "SetEnchantment");
    expect(enchantment).toMatchObject({ spellId: 666, modifier: { value: expect.closeTo(0.99) } });

    const seen = bea.take("PlayerKilled", "UpdateMotion", "CreateObject", "DeleteObject");
    expect(seen.slice(0, 3)).toMatchObject([
      { victimId: ada.id },
      { movement: { state: { forward: commandIndex(STATE.dead) } } },
      { weenie: { name: "Corpse of Ada" } },
    ]);
    expect(seen.at(-1)).toMatchObject({ type: "DeleteObject", objectId: seen[2].objectId });
  });

  test.each([
    ["the action", (client) => client.act("Die")],
    ["@die", (client) => client.say("@die")],
  ])("by %s comes after fifteen seconds of last words", (_, giveUp) => {
    const practice = new Practice();
    const ada = practice.player("Ada");
    giveUp(ada);
    practice.run(14.5);
    expect(typesOf(ada.take())).toEqual(Array(5).fill("HearSpeech"));
    practice.run(1.5);
    expect(codes(ada)).toEqual([Code.killedYourself]);
  });

  test("calls off a recall", () => {
    const practice = new Practice();
    const ada = practice.player("Ada");
    ada.act("RecallToMarketplace");
    ada.say("@smite Ada");
    practice.run(30);
    expect(missedBy(ada.take(), spots.town)).toBeLessThan(0.01);
  });

  test("is finished for a player who disconnects in the middle of it", () => {
    const practice = new Practice();
    const ada = practice.player("Ada");
    ada.say("@smite Ada");
    ada.connection.close();
    const again = practice.logIn("Ada");
    again.id = ada.id;
    practice.enter(again);
    const [{ abilities }, { physics }] = again.take("PlayerDescription", "CreateObject");
    expect(abilities.attributes.health.current).toBe(38);
    expect(abilities.enchantments.vitae.spellId).toBe(666);
    expect(distanceBetween(physics.position, spots.town)).toBeLessThan(0.01);
  });
});
